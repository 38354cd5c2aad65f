#include "screens/rewind/rewind_screen.hpp"

#include "app/modules/speakers.hpp"
#include "base/text.hpp"
#include "screens/look/looker.hpp"
#include "screens/rewind/photographer.hpp"

#include <cmath>
#include <string>
#include <utility>

namespace romp {
namespace {

struct RewindTuning {
    /// The held key starts at life's own speed, and reaches this many times that.
    float top_speed = 8;
    float seconds_to_top_speed = 4;
    /// A held step button waits, and then steps again and again.
    float first_repeat_seconds = 0.4f;
    float repeat_seconds = 0.06f;
};

constexpr RewindTuning rewind_tuning;
constexpr std::string_view handle_id = "rewind.handle";

bool is_step(Strip::Button button) {
    return button == Strip::Button::back || button == Strip::Button::forward;
}

} // namespace

void RewindScreen::start(Modules& modules) {
    modules_ = &modules;
    display_ = &modules.get<Display>();
    controls_ = &modules.get<Controls>();
    simulation_ = &modules.get<Simulation>();
    lay_out();
}

void RewindScreen::react(float seconds) {
    const InputFrame& input = controls_->frame();
    lay_out();
    for (const Happening& happening : input.happenings) {
        switch (happening.kind) {
        case Happening::Kind::moved:
            if (grip_offset_) {
                simulation_->scrub_to(strip_.tick_at(happening.position.x + *grip_offset_));
            }
            break;
        case Happening::Kind::pressed:
            on_press(happening.position);
            break;
        case Happening::Kind::released:
            on_release(happening.position);
            break;
        case Happening::Kind::cancelled:
            let_go();
            break;
        case Happening::Kind::action:
            on_action(happening.action);
            break;
        }
    }
    repeat_step(seconds);
    wind(input.rewinding && !grip_offset_ && simulation_->decides(), seconds);

    const bool hovers = open_ && input.has_pointer && !grip_offset_;
    const std::optional<Strip::Button> under =
        hovers ? strip_.button_at(input.pointer) : std::nullopt;
    if (std::exchange(hovered_, under) != under && under && !input.pointer_down) {
        sound(Cue::tick);
    }
}

void RewindScreen::toggle() {
    open_ = !open_;
    just_closed_ = !open_;
    if (!open_) {
        let_go();
        // A world left paused or slow behind a closed strip would look broken.
        simulation_->set_paused(false);
        simulation_->set_slow(false);
    }
}

Result<Vec2> RewindScreen::locate_picture(std::string_view id) {
    lay_out();
    std::optional<Rect> found;
    if (id == handle_id) {
        found = strip_.handle_at(simulation_->shown_tick());
    }
    for (const Strip::Button button : Strip::buttons) {
        if (id == Strip::id_of(button)) {
            found = strip_.rect_of(button);
        }
    }
    if (!found || !open_) {
        return fail({.sentence = "No picture called " + in_quotes(id) + " is showing."});
    }
    return found->centre();
}

bool RewindScreen::takes_pictures(std::string_view id) {
    return id == Strip::id_of(Strip::Button::photo) || id == Strip::id_of(Strip::Button::clip);
}

void RewindScreen::lay_out() {
    const auto* looker = modules_->find<Looker>();
    const Timeline& timeline = simulation_->timeline();
    strip_.lay_out(looker != nullptr ? looker->play_area().size() : display_->size(),
                   display_->scale(), timeline.oldest(), timeline.newest());
}

void RewindScreen::on_press(Vec2 pixel) {
    if (!open_ || winding_ || is_claimed_by_another(pixel)) {
        return;
    }
    if (!strip_.covers(pixel)) {
        // Play is about to aim at the world, which had better be the one that can be seen.
        simulation_->enter_shown();
    } else if (strip_.is_on_rail(pixel)) {
        const Rect handle = strip_.handle_at(simulation_->shown_tick());
        const float offset = handle.contains(pixel) ? handle.centre().x - pixel.x : 0.0f;
        grip_offset_ = offset;
        simulation_->scrub_to(strip_.tick_at(pixel.x + offset));
        sound(Cue::lift);
    } else {
        pressed_ = strip_.button_at(pixel);
        if (pressed_ && is_step(*pressed_)) {
            seconds_until_repeat_ = rewind_tuning.first_repeat_seconds;
            use(*pressed_);
        }
    }
}

void RewindScreen::on_release(Vec2 pixel) {
    const std::optional<Strip::Button> button = pressed_;
    let_go();
    if (button && !is_step(*button) && button == strip_.button_at(pixel)) {
        use(*button);
    }
}

void RewindScreen::on_action(Action action) {
    const auto* looker = modules_->find<Looker>();
    if (!open_ || is_handle_held() || (looker != nullptr && looker->has_controls())) {
        return;
    }
    if (action == Action::previous_picture) {
        use(Strip::Button::back);
    } else if (action == Action::next_picture) {
        use(Strip::Button::forward);
    } else if (action == Action::put_back) {
        use(Strip::Button::close);
    } else if (action == Action::use) {
        simulation_->enter_shown();
    }
}

void RewindScreen::let_go() {
    pressed_.reset();
    if (grip_offset_) {
        grip_offset_.reset();
        simulation_->stop_scrubbing();
    }
}

void RewindScreen::use(Strip::Button button) {
    sound(is_step(button) ? Cue::tick : Cue::choose);
    switch (button) {
    case Strip::Button::photo:
    case Strip::Button::clip:
        if (auto* photographer = modules_->find<Photographer>(); photographer == nullptr) {
            modules_->log().note("Nothing is saved, because this run draws no pictures.");
        } else if (button == Strip::Button::photo) {
            photographer->take_photo();
        } else {
            photographer->take_clip();
        }
        break;
    case Strip::Button::back:
        simulation_->set_paused(true);
        simulation_->step_back();
        break;
    case Strip::Button::pause:
        simulation_->set_paused(!simulation_->is_paused());
        break;
    case Strip::Button::forward:
        simulation_->set_paused(true);
        simulation_->step_once();
        break;
    case Strip::Button::slow:
        simulation_->set_slow(!simulation_->is_slow());
        break;
    case Strip::Button::close:
        toggle();
        break;
    }
}

void RewindScreen::repeat_step(float seconds) {
    if (!pressed_ || !is_step(*pressed_)) {
        return;
    }
    seconds_until_repeat_ -= seconds;
    if (seconds_until_repeat_ <= 0) {
        seconds_until_repeat_ = rewind_tuning.repeat_seconds;
        use(*pressed_);
    }
}

void RewindScreen::wind(bool held, float seconds) {
    if (!held) {
        if (winding_) {
            winding_.reset();
            simulation_->stop_scrubbing();
        }
        return;
    }
    if (!winding_) {
        winding_ = Winding{.from = simulation_->shown_tick()};
        sound(Cue::whoosh);
    }
    Winding& winding = *winding_;
    winding.seconds_held += seconds;
    const float haste = eased(0, rewind_tuning.seconds_to_top_speed, winding.seconds_held);
    winding.seconds_back += seconds * glm::mix(1.0f, rewind_tuning.top_speed, haste);
    simulation_->scrub_to(winding.from - std::llround(winding.seconds_back * ticks_per_second));
}

bool RewindScreen::is_claimed_by_another(Vec2 pixel) const {
    bool claimed = false;
    modules_->each<PointerClaim>([&](const PointerClaim& claim) {
        claimed = claimed || (&claim != this && claim.claims(pixel));
    });
    return claimed;
}

void RewindScreen::sound(Cue cue) const {
    if (auto* speakers = modules_->find<Speakers>()) {
        speakers->play({.cue = cue});
    }
}

} // namespace romp
