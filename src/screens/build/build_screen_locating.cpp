// `BuildScreen`: finding what a replay wants to point at.
#include "base/text.hpp"
#include "screens/build/build_screen.hpp"
#include "screens/build/gizmo.hpp"

namespace romp {
namespace {

constexpr std::string_view id_prefix = "build.";
constexpr std::string_view handle_prefix = "handle:";

} // namespace

Result<Vec2> BuildScreen::locate_picture(std::string_view id) {
    const bool is_ours = id.starts_with(id_prefix);
    if (!is_open()) {
        return fail({.sentence = "Build isn't open.", .detail = is_ours ? "F2 opens it." : ""});
    }
    ui::Form& form = desk_->form;
    std::string name(is_ours ? id.substr(id_prefix.size()) : id);
    for (const build::Handle& handle : handles_of(desk_->bench, aim_at({}))) {
        if (name == std::string(handle_prefix) + handle.id()) {
            return handle.grip();
        }
    }
    if (const std::optional<Vec2> key =
            name.starts_with("key:") ? form.keyboard().locate(name.substr(4)) : std::nullopt) {
        return *key;
    }
    form.list_all_rows(true);
    lay_out();
    // Play's names for the toys, and for the way here and back, mean the same in Build.
    if (form.find(name) == nullptr && !is_ours) {
        name = id == "build" ? "play" : "model:" + std::string(block_id_of(id));
    }
    // On a phone it may be on another of the panels.
    const std::optional<build::Panes::Pane> was_showing = desk_->panes.only;
    using enum build::Panes::Pane;
    for (const auto pane :
         std::array<decltype(desk_->panes.only), 4>{browser, side, outliner, was_showing}) {
        if (form.find(name) == nullptr) {
            desk_->panes.only = pane;
            lay_out();
        }
    }
    if (const ui::Control* found = form.find(name)) {
        form.reveal(*found);
    }
    form.list_all_rows(false);
    lay_out();
    if (const ui::Control* found = form.find(name)) {
        return found->rect.centre();
    }
    return fail({.sentence = "Nothing called " + in_quotes(id) + " is showing in Build.",
                 .detail = "docs/build.md lists the names."});
}

Result<Vec2> BuildScreen::locate_world(Vec3 point) {
    const std::optional<Vec2> pixel = is_open() ? aim_at({}).pixel_of(point) : std::nullopt;
    if (!pixel) {
        return fail({.sentence = "That point is behind the camera."});
    }
    return *pixel;
}

} // namespace romp
