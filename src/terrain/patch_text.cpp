#include "terrain/patch_text.hpp"

#include "terrain/tiles.hpp"

#include <vector>

namespace romp {
namespace {

/// Each letter holds five bits of a number, lowest first. Those of the second half say more follow.
constexpr std::string_view patch_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";

/// What the three before it would make it, if they all lay in one plane.
int expected_at(const auto& values, std::size_t index) {
    const bool has_left = index % Patch::side > 0;
    const bool has_above = index >= Patch::side;
    return (has_left ? values[index - 1] : 0) + (has_above ? values[index - Patch::side] : 0) -
           (has_left && has_above ? values[index - Patch::side - 1] : 0);
}

void write_number(std::string& text, std::uint32_t number) {
    for (; number >= 32; number >>= 5) {
        text += patch_letters[32 + (number & 31)];
    }
    text += patch_letters[number];
}

std::optional<std::uint32_t> read_number(std::string_view& rest) {
    std::uint32_t number = 0;
    for (int shift = 0; !rest.empty() && shift < 25; shift += 5) {
        const std::size_t letter = patch_letters.find(rest.front());
        rest.remove_prefix(1);
        if (letter == std::string_view::npos) {
            break;
        }
        number |= static_cast<std::uint32_t>(letter & 31) << shift;
        if (letter < 32) {
            return number;
        }
    }
    return std::nullopt;
}

/// A 0 and a count stand for a run of values that are as expected.
void write_plane(std::string& text, const auto& values) {
    for (std::size_t index = 0; index < Patch::area;) {
        const int miss = values[index] - expected_at(values, index);
        write_number(text, miss > 0 ? 2 * miss - 1 : -2 * miss);
        const std::size_t first = index++;
        while (miss == 0 && index < Patch::area && values[index] == expected_at(values, index)) {
            ++index;
        }
        if (miss == 0) {
            write_number(text, static_cast<std::uint32_t>(index - first - 1));
        }
    }
}

template <class T>
bool read_plane(std::string_view& rest, std::array<T, Patch::area>& values, int low, int high) {
    for (std::size_t index = 0; index < Patch::area;) {
        const std::optional<std::uint32_t> code = read_number(rest);
        const std::optional<std::uint32_t> more = code == 0U ? read_number(rest) : 0;
        if (!code || !more || index + *more >= Patch::area) {
            return false;
        }
        const int miss = static_cast<int>((*code + 1) / 2) * (*code % 2 == 1 ? 1 : -1);
        for (const std::size_t last = index + *more; index <= last; ++index) {
            const int value = expected_at(values, index) + miss;
            if (value < low || value > high) {
                return false;
            }
            values[index] = static_cast<T>(value);
        }
    }
    return true;
}

} // namespace

std::string patch_to_text(const Patch& patch) {
    std::string text;
    write_plane(text, patch.heights);
    write_plane(text, patch.tiles);
    return text;
}

std::optional<Patch> patch_from_text(std::string_view text) {
    using Limits = std::numeric_limits<Height>;
    Patch patch;
    const bool is_whole = read_plane(text, patch.heights, Limits::min(), Limits::max()) &&
                          read_plane(text, patch.tiles, 0, tiles::most - 1) && text.empty();
    return is_whole ? std::optional(patch) : std::nullopt;
}

} // namespace romp
