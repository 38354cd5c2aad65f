// Reads the numbers in binary files, which may be cut short anywhere.
#pragma once

#include <cstring>
#include <string_view>

namespace romp {

/// Little-endian, and 0 past the end.
template <class Number>
Number number_at(std::string_view bytes, std::size_t at) {
    Number number{};
    if (at <= bytes.size() && sizeof number <= bytes.size() - at) {
        std::memcpy(&number, &bytes[at], sizeof number);
    }
    return number;
}

} // namespace romp
