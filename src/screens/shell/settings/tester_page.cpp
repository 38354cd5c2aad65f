#include "screens/shell/settings/tester_page.hpp"

#include "input/binding_text.hpp"
#include "screens/shell/draw/devices.hpp"
#include "screens/shell/settings/actions_page.hpp"

namespace romp::menu {
namespace {

/// Esc and B are there to be tried too, so they must be held.
constexpr float leaving_seconds = 0.8f;
constexpr std::size_t most_latest = 12;
constexpr float levelling_rate = 2.5f;

} // namespace

bool TesterPage::react(const InputFrame& /*input*/, float seconds) {
    const Input& input = controls().input();
    for (const Reading& flip : input.flips()) {
        if (!flip.down) {
            continue;
        }
        if (flip.source.held_as() == Device::pad) {
            device_ = flip.source.device;
            is_joystick_ = flip.source.is_on_joystick();
        }
        std::erase(latest_, flip.source);
        latest_.insert(latest_.begin(), flip.source);
        latest_.resize(std::min(latest_.size(), most_latest));
    }
    lean_ += (spin_of(input.readings(), device_) - lean_ * levelling_rate) * seconds;
    lean_ = limit_length(lean_, 0.6f);

    const bool leaves = std::ranges::any_of(usual_bindings(InputContext::menu), [&](auto& binding) {
        return binding.action == Action::close && input.readings().is_down(binding.source);
    });
    seconds_leaving_ = leaves ? seconds_leaving_ + seconds : 0;
    if (seconds_leaving_ >= leaving_seconds) {
        back();
    }
    return false;
}

void TesterPage::list() {
    const float dp = sheet_.dp();
    const Readings& readings = controls().input().readings();
    Rect paper = sheet_.add_board({1040, 860}, going_back(), "Try your controls", "pad").paper;
    list_devices(paper.cut_top(sheet_.target(), sheet_.gap()));
    Rect foot = paper.cut_bottom(30 * dp, sheet_.gap() / 2);
    sheet_.add(
        {.rect = foot.cut_bottom(6 * dp),
         .draw = [share = seconds_leaving_ / leaving_seconds](Painter& painter, const Rect& rect) {
             share > 0 ? painter.meter(rect, share, theme::chosen.edge) : void();
         }});
    sheet_.add_note(foot, "Hold Esc or B to leave.", aside_ink, true);
    list_latest(paper.cut_bottom(sheet_.target(), sheet_.gap()));

    Rect side = sheet_.is_upright() ? paper.cut_bottom(0.27f * paper.size().y, sheet_.gap())
                                    : paper.cut_right(0.22f * paper.size().x, sheet_.gap());
    const Rect mouse =
        sheet_.is_upright() ? side.cut_left(side.size().x / 2) : side.cut_top(side.size().y / 2);
    sheet_.add({.rect = mouse, .draw = [&readings](Painter& painter, const Rect& rect) {
                    draw_mouse(painter, rect, readings);
                }});
    sheet_.add({.rect = side, .draw = [this, &readings](Painter& painter, const Rect& rect) {
                    draw_gyro(painter, rect, spin_of(readings, device_));
                }});
    sheet_.add({.rect = paper, .draw = [this, &readings](Painter& painter, const Rect& rect) {
                    is_joystick_ ? draw_joystick(painter, rect, readings, device_)
                                 : draw_pad(painter, rect, readings, device_, lean_);
                }});
    sheet_.add({.rect = sheet_.view(), .draw = [this](Painter& painter, const Rect&) {
                    draw_touches(painter, controls().input().touches());
                }});
}

void TesterPage::list_devices(Rect rect) {
    const Readings& readings = controls().input().readings();
    const DeviceRoll& roll = host_.preferences().devices;
    std::vector<Widget> buttons;
    for (const bool joysticks : {false, true}) {
        const std::vector<KnownDevice>& known = joysticks ? roll.joysticks : roll.pads;
        for (const int number : joysticks ? readings.joysticks() : readings.pads()) {
            const bool has_name = number <= std::ssize(known) && !known[number - 1].name.empty();
            buttons.push_back(
                {.id = fmt::format("{}.{}", joysticks ? "joy" : "pad", number),
                 .text = fmt::format("{} {}{}", joysticks ? "Joystick" : "Pad", number,
                                     has_name ? ": " + known[number - 1].name : ""),
                 .lit = number == device_ && joysticks == is_joystick_,
                 .text_dp = 22,
                 .click = [=, this] {
                     device_ = number;
                     is_joystick_ = joysticks;
                 }});
        }
    }
    if (buttons.empty()) {
        return sheet_.add({.kind = Widget::Kind::text,
                           .rect = rect,
                           .text = "No pad or joystick is plugged in.",
                           .ink = aside_ink,
                           .centred = true});
    }
    sheet_.add_row(rect, std::move(buttons));
}

void TesterPage::list_latest(Rect rect) {
    const float dp = sheet_.dp();
    sheet_.add({.kind = Widget::Kind::plate, .rect = rect});
    if (latest_.empty()) {
        sheet_.add({.kind = Widget::Kind::text,
                    .rect = rect,
                    .text = "Press anything, or touch the screen.",
                    .ink = aside_ink,
                    .centred = true});
    }
    rect = rect.grown(-4 * dp);
    for (const InputSource& source : latest_) {
        Widget key = key_for({.source = source});
        const float width =
            std::max(ui::text_width(key.text, key.text_dp * dp) + 26 * dp, rect.size().y);
        if (width > rect.size().x) {
            break;
        }
        key.rect = rect.cut_left(width, sheet_.gap() / 2);
        key.lit = controls().input().readings().is_down(source);
        sheet_.add(std::move(key));
    }
}

} // namespace romp::menu
