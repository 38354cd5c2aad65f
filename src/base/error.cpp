#include "base/error.hpp"

#include <algorithm>

namespace romp {

Place Place::of(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
    return {.line = 1 + static_cast<int>(std::ranges::count(before, '\n')),
            .column = 1 + static_cast<int>(std::ranges::count_if(line, starts_character))};
}

std::string Error::headline() const {
    std::string where = source;
    if (place.line > 0) {
        where += ':' + std::to_string(place.line);
        if (place.column > 0) {
            where += ':' + std::to_string(place.column);
        }
    }
    return where.empty() ? sentence : where + ": " + sentence;
}

std::string Error::describe() const {
    return detail.empty() ? headline() : headline() + "\n    " + detail;
}

} // namespace romp
