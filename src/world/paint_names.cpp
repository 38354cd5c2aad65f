#include "world/paint_names.hpp"

#include "assets/toys/paints.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace romp {

std::optional<Vec3> paint_named(std::string_view name) {
    constexpr std::array<std::uint32_t, paint_names.size()> tins{
        paints::red, paints::orange, paints::yellow, paints::green, paints::blue,
        0x9a5be0,    paints::pink,   paints::walnut, paints::cream, 0x9aa0a8,
        0x2e2a33,    0xf2b52b,       0xffd596};
    if (name.size() == 7 && name[0] == '#') {
        std::uint32_t hex = 0;
        const char* end = std::to_address(name.end());
        const auto read = std::from_chars(&name[1], end, hex, 16);
        return read.ptr == end ? std::optional(rgb(hex)) : std::nullopt;
    }
    const std::string plain = lower_case(name.substr(0, 16));
    const auto* found = std::ranges::find(paint_names, plain == "gray" ? "grey" : plain);
    return found == paint_names.end() ? std::nullopt
                                      : std::optional(rgb(tins.at(found - paint_names.begin())));
}

std::string name_of_paint(Vec3 colour) {
    // A thing keeps its paint to three decimals.
    constexpr float rounding = 0.001f;
    for (const std::string_view name : paint_names) {
        if (glm::distance(*paint_named(name), colour) < rounding) {
            return std::string(name);
        }
    }
    const auto byte = [](float linear) { return std::lround(srgb_from_linear(linear) * 255); };
    return fmt::format("#{:02x}{:02x}{:02x}", byte(colour.x), byte(colour.y), byte(colour.z));
}

} // namespace romp
