// The few fixed layouts of this layer, little-endian. Unpacking is safe on any bytes at all.
#pragma once

#include "base/snapshot.hpp"

#include <algorithm>
#include <array>

namespace romp::wire {

using View = std::span<const std::byte>;

class Packer {
public:
    explicit Packer(Bytes start = {}) : bytes_(std::move(start)) {}

    template <std::unsigned_integral T>
    Packer& number(T value) {
        for (std::size_t at = 0; at < sizeof value; ++at) {
            bytes_.push_back(static_cast<std::byte>(value >> (8 * at)));
        }
        return *this;
    }

    Packer& raw(View bytes) {
        bytes_.append_range(bytes);
        return *this;
    }

    /// Cut to `longest` bytes, which is under 256.
    Packer& words(std::string_view text, std::size_t longest);

    Bytes done() { return std::move(bytes_); }

private:
    Bytes bytes_;
};

/// Past the end it gives zeroes, and is no longer sound.
class Unpacker {
public:
    explicit Unpacker(View bytes) : rest_(bytes) {}

    template <std::unsigned_integral T>
    T number() {
        std::uint64_t value = 0;
        for (const std::byte byte : take(sizeof(T)) | std::views::reverse) {
            value = value << 8 | std::to_integer<std::uint64_t>(byte);
        }
        return static_cast<T>(value);
    }

    template <std::size_t Size>
    void raw(std::array<std::byte, Size>& bytes) {
        std::ranges::copy(take(Size), bytes.begin());
    }

    /// At most `longest` bytes of printable UTF-8, whatever was sent.
    std::string words(std::size_t longest);

    View rest() const { return rest_; }
    bool is_sound() const { return is_sound_; }

private:
    View take(std::size_t size);

    View rest_;
    bool is_sound_ = true;
};

} // namespace romp::wire
