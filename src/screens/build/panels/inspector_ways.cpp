// `Inspector`: the buttons under the level's navigation profile.
#include "screens/build/panels/inspector.hpp"
#include "screens/build/tools/place_tool.hpp"
#include "screens/build/ways/span_tool.hpp"

namespace romp::build {

void Inspector::add_ways(Rect& sheet) {
    add_button_row(sheet, "Show",
                   {.kind = ui::Control::Kind::check,
                    .id = "navigation.show",
                    .hint = "Shows where creatures can walk",
                    .lit = bench_.shows_walkable,
                    .click = [this] { bench_.shows_walkable = !bench_.shows_walkable; }});
    const auto add = [&](std::string_view what, ui::Icon icon, const char* hint, const auto& make) {
        add_button_row(sheet, "",
                       {.kind = ui::Control::Kind::button,
                        .id = fmt::format("navigation.{}", what),
                        .text = fmt::format("Add a {}", what),
                        .icon = icon,
                        .hint = hint,
                        .click = [this, make] {
                            bench_.shows_walkable = true;
                            bench_.take_up(make());
                        }});
    };
    add("jump", ui::Icon::hill, "A way over a gap or a fence",
        [this] { return std::make_unique<SpanTool>(bench_, NavLink::Kind::jump); });
    add("climb", ui::Icon::up, "A way up a wall",
        [this] { return std::make_unique<SpanTool>(bench_, NavLink::Kind::climb); });
    add("volume", ui::Icon::cube, "Once there are any, creatures keep inside them", [this] {
        return std::make_unique<PlaceTool>(
            bench_, "volume",
            Placement{.block = std::string(marker_id), .nav_volume = NavVolume{}});
    });
}

} // namespace romp::build
