// A widget with its values filled in and its lists written out: what there is to show just now.
#pragma once

#include "game/widgets/widget.hpp"

#include <functional>

namespace romp::widgets {

struct Element {
    static constexpr std::size_t most = 3000;

    const Widget* widget = nullptr;
    Style style;                ///< With all that it inherits.
    std::uint64_t identity = 0; ///< The same from frame to frame.
    int index = 0;              ///< In the nearest list, from 1.
    PooledList<Element> children;
};

/// The value of that name, or null.
using Values = std::function<const Datum*(std::string_view name)>;

/// Nothing if it isn't shown. A value is never searched for "{…}" itself, so whatever a player
/// types stays just what they typed.
std::optional<Element> fill_in(const Widget& root, const Values& values);

} // namespace romp::widgets
