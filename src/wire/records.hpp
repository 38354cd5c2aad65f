// TCP's stream as records: two bytes of length, and then that many.
#pragma once

#include "wire/packing.hpp"

#include <optional>

namespace romp::wire {

inline constexpr std::size_t record_header_size = 2;

/// Bytes that are added at one end and taken from the other.
class Stream {
public:
    View waiting() const { return View(bytes_).subspan(taken_); }
    void take(std::size_t size) { taken_ += size; }

    /// For adding to. It makes earlier views stale.
    Bytes& end() {
        if (taken_ >= bytes_.size() / 2) {
            bytes_.erase(bytes_.begin(), bytes_.begin() + std::exchange(taken_, 0));
        }
        return bytes_;
    }

    /// The length of the first record, which may not all be here.
    std::optional<std::size_t> next_length() const {
        Unpacker in(waiting());
        const std::size_t length = in.number<std::uint16_t>();
        return in.is_sound() ? std::optional(length) : std::nullopt;
    }

    /// With its header.
    std::optional<View> take_record() {
        const std::size_t size = record_header_size + next_length().value_or(0);
        if (waiting().size() < size) {
            return std::nullopt;
        }
        const View record = waiting().first(size);
        take(size);
        return record;
    }

    /// Gives where it starts.
    std::size_t begin_record(std::size_t length) {
        Bytes& bytes = end();
        bytes.push_back(static_cast<std::byte>(length));
        bytes.push_back(static_cast<std::byte>(length >> 8));
        return bytes.size() - record_header_size;
    }

    void add_record(View body) {
        begin_record(body.size());
        bytes_.append_range(body);
    }

    /// As `end`, but nothing moves.
    Bytes& open_record() { return bytes_; }

private:
    Bytes bytes_;
    std::size_t taken_ = 0;
};

} // namespace romp::wire
