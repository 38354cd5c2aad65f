#include "screens/together/chat_button.hpp"

#include "base/text.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/shell/shell.hpp"
#include "screens/shell/together/chat_page.hpp"
#include "screens/together/network.hpp"

namespace romp {
namespace {

/// Below the pause button, and clear of the score. In its widths.
constexpr float chat_button_drop = 3.25f;

} // namespace

void ChatButton::react(float /*seconds*/) {
    if (!is_on_a_network(*modules_)) {
        return;
    }
    auto& controls = modules_->get<Controls>();
    for (const Happening& happening : controls.frame().happenings) {
        if (click_.follow(happening, claims(happening.position)) || happening.is(Action::chat)) {
            click_.cancel();
            return modules_->get<Shell>().open<menu::ChatPage>();
        }
    }
}

std::optional<Rect> ChatButton::rect() const {
    if (!is_on_a_network(*modules_)) {
        return std::nullopt;
    }
    return modules_->get<Shell>().pause_button().transform(
        [](const Rect& pause) { return pause.moved({0, chat_button_drop * pause.size().y}); });
}

bool ChatButton::claims(Vec2 pixel) const {
    const std::optional<Rect> button = rect();
    return button && button->contains(pixel) && !modules_->get<PlayScreen>().aims_ahead();
}

Result<Vec2> ChatButton::locate_picture(std::string_view id) {
    if (const std::optional<Rect> button = rect(); button && id == "chat") {
        return button->centre();
    }
    return fail({.sentence = "No picture called " + in_quotes(id) + " is showing."});
}

} // namespace romp
