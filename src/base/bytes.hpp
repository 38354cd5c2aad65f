// A run of bytes. Short ones, such as a network's messages, are pooled.
#pragma once

#include "base/pool.hpp"

#include <span>

namespace romp {

/// A vector with any allocator but the standard one copies byte by byte, which is thirty times
/// slower. So this does its own copying.
class Bytes final : public PooledList<std::byte> {
public:
    using View = std::span<const std::byte>;

    using PooledList<std::byte>::vector;
    Bytes() = default;
    Bytes(const Bytes& other) : Bytes() { append_range(other); }
    Bytes(Bytes&&) = default;
    Bytes& operator=(const Bytes& other);
    Bytes& operator=(Bytes&&) = default;
    ~Bytes() = default;

    /// What is added is zero.
    void resize(std::size_t count);
    // Neither may be given a part of these same bytes.
    void append_range(View more);
    void assign_range(View others);
};

} // namespace romp
