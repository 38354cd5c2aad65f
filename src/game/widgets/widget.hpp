// A game's screen as its script describes it: a tree of widgets, some of whose traits follow
// values.
#pragma once

#include "game/widgets/style.hpp"

namespace romp::widgets {

struct TraitValue {
    const Trait* trait = nullptr;
    Datum value;
};

struct Widget {
    enum class Kind : std::uint8_t { box, text, button, picture, bar, slider, check, field, map };
    static constexpr auto kind_names = std::to_array<std::string_view>(
        {"box", "text", "button", "picture", "bar", "slider", "check", "field", "map"});

    Kind kind = Kind::box;
    std::string id;
    std::string each; ///< A list. It is there once for each item.
    std::string bind; ///< The value that a slider, a check or a field shows and changes.
    Style style;
    /// Texts with "{…}" in them, which are filled in whenever it is shown.
    std::vector<TraitValue> bound;
    /// What changes while it is on, pointed at, pressed, or offered something that it takes.
    std::vector<TraitValue> lit;
    std::vector<TraitValue> hover;
    std::vector<TraitValue> pressed;
    std::vector<Widget> children;

    /// The first at any depth, or null.
    const Widget* find(std::string_view wanted) const;
};

struct Sheet {
    static constexpr std::size_t most_widgets = 1000;

    Widget root;
    /// It has the controls while it is open.
    bool modal = false;
    /// Esc and B close it, and don't open the pause menu.
    bool closes = false;
    Vec4 veil{}; ///< Over all that is behind it.

    /// From what `ui.define` was given. Throws `Failure`.
    static Sheet from(const Datum& table, const std::string& name);
};

void apply(std::span<const TraitValue> changes, Style& style);

} // namespace romp::widgets
