#include "screens/panels/panel_screen.hpp"

#include "app/modules/speakers.hpp"
#include "base/text.hpp"
#include "screens/play/play_screen.hpp"

namespace romp {
namespace {

constexpr float margin_dp = 18;

std::string id_of(const command::Press& press) {
    return "panel." + press.row + (press.step == 0 ? "" : press.step < 0 ? ".less" : ".more");
}

} // namespace

void PanelScreen::lay_out() {
    sheets_.clear();
    const PlayScreen& play = modules_->get<PlayScreen>();
    const Palette& palette = play.palette();
    if (!play.is_open() || palette.is_stowed()) {
        return;
    }
    const float margin = margin_dp * palette.scale();
    // Walk's stick and buttons are in the bottom corners.
    float floor = palette.top();
    if (const ThumbLayout& thumbs = play.walk().thumbs();
        play.walk().is_on() && thumbs.stick_radius > 0) {
        floor = thumbs.stick.y - thumbs.stick_radius;
        for (const ThumbLayout::Button& button : thumbs.buttons) {
            floor = std::min(floor, button.centre.y - button.radius);
        }
    }
    const Rect area{{margin, palette.sky().high.y + margin},
                    {palette.view().x - margin, floor - margin}};
    for (const auto& [side, panel] : modules_->get<Simulation>().world().systems().panels.all()) {
        sheets_.push_back(PanelSheet::of(panel, side, area, palette.scale()));
    }
}

void PanelScreen::react(float /*seconds*/) {
    const InputFrame& input = modules_->get<Controls>().frame();
    const bool has_pointer = !modules_->get<PlayScreen>().aims_ahead();
    for (const Happening& happening : input.happenings) {
        if (happening.kind == Happening::Kind::pressed && has_pointer) {
            pressed_at_ = happening.position;
        } else if (happening.kind == Happening::Kind::cancelled) {
            pressed_at_.reset();
        } else if (happening.kind == Happening::Kind::released && pressed_at_) {
            const PanelSheet::Button* button = button_at(*std::exchange(pressed_at_, std::nullopt));
            if (button != nullptr && button == button_at(happening.position)) {
                press(*button);
            }
        } else if (happening.kind == Happening::Kind::action && !has_pointer) {
            on_pad_action(happening.action);
        }
    }
    focus_ = has_pointer ? std::nullopt : focus_;
    lay_out();
}

void PanelScreen::on_pad_action(Action action) {
    std::size_t count = 0;
    for (const PanelSheet& sheet : sheets_) {
        count += sheet.buttons.size();
    }
    if (count == 0 || action == Action::next_picture || action == Action::previous_picture) {
        focus_.reset();
    } else if (action == Action::focus_right) {
        focus_ = focus_ ? (*focus_ + 1) % count : 0;
    } else if (action == Action::focus_left) {
        focus_ = (focus_.value_or(0) + count - 1) % count;
    } else if (action == Action::take_picture && focused() != nullptr) {
        press(*focused());
    }
}

void PanelScreen::press(const PanelSheet::Button& button) const {
    modules_->get<Simulation>().send(button.press);
    if (auto* speakers = modules_->find<Speakers>()) {
        speakers->play({.cue = Cue::choose});
    }
}

const PanelSheet::Button* PanelScreen::focused() const {
    std::size_t index = 0;
    for (const PanelSheet& sheet : sheets_) {
        for (const PanelSheet::Button& button : sheet.buttons) {
            if (focus_ == index++) {
                return &button;
            }
        }
    }
    return nullptr;
}

const PanelSheet::Button* PanelScreen::button_at(Vec2 pixel) const {
    for (const PanelSheet& sheet : sheets_) {
        for (const PanelSheet::Button& button : sheet.buttons) {
            if (button.rect.contains(pixel)) {
                return &button;
            }
        }
    }
    return nullptr;
}

bool PanelScreen::claims(Vec2 pixel) const {
    return std::ranges::any_of(sheets_,
                               [&](const PanelSheet& sheet) { return sheet.rect.contains(pixel); });
}

Result<Vec2> PanelScreen::locate_picture(std::string_view id) {
    for (const PanelSheet& sheet : sheets_) {
        for (const PanelSheet::Button& button : sheet.buttons) {
            if (id_of(button.press) == id) {
                return button.rect.centre();
            }
        }
    }
    return fail({.sentence = "No panel has a button called " + in_quotes(id) + ".",
                 .detail = id.starts_with("panel.") ? "A button goes by its row's id." : ""});
}

} // namespace romp
