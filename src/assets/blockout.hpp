// Plain shapes for roughing out a level: a form in a cage of eight corners that can be pulled.
#pragma once

#include "assets/model.hpp"
#include "base/field.hpp"

namespace romp {

struct Blockout {
    /// A ramp and stairs rise toward -Z. An arch is walked through along Z.
    enum class Form : std::uint8_t { box, ramp, stairs, cylinder, arch };
    static constexpr auto form_names =
        std::to_array<std::string_view>({"box", "ramp", "stairs", "cylinder", "arch"});
    static constexpr float thinnest = 0.05f;
    static constexpr float longest = 500;

    Form form = Form::box;
    /// Of the cage, whose bottom centre is the origin.
    Vec3 size{2};
    std::uint32_t steps = 8; ///< Of stairs.
    /// How far each corner has been pulled. Bits 0, 1 and 2 of its index are set at high X, Y and
    /// Z.
    std::array<Vec3, 8> pulls{};

    Vec3 corner(int index) const {
        const Vec3 side(index & 1, (index >> 1) & 1, (index >> 2) & 1);
        return (side - Vec3(0.5f, 0, 0.5f)) * size + pulls.at(index);
    }

    bool operator==(const Blockout&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{.key = "form", .label = "Form", .choices = form_names}, self.form);
        field(Field{"size", "Size", thinnest, longest, 0.25f}, self.size);
        field(Field{"steps", "Steps", 2, 64, 1}, self.steps);
        field(Field{"pulls", "Pulls", -longest, longest}, self.pulls);
    }
};

/// The corners of each convex lump that it is made of.
std::vector<std::vector<Vec3>> lumps_of(const Blockout& blockout);
ModelRef model_of(const Blockout& blockout);

} // namespace romp
