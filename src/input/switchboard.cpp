#include "input/switchboard.hpp"

#include "base/sort_stably.hpp"
#include "input/sdl_events.hpp"

namespace romp {
namespace {

/// In seconds.
constexpr struct {
    float longest_tap = 0.25f;
    float double_tap = 0.35f; ///< From one press to the next.
    float hold = 0.4f;
    float first_repeat = 0.4f;
    float repeat = 0.1f;
    float text_repeat = 0.04f;
} trigger_times;

int keys_needed(const InputBinding& binding) {
    const Modifiers& held = binding.modifiers;
    return int{binding.chord.has_value()} + int{held.ctrl} + int{held.shift} + int{held.alt};
}

bool is_games(const InputBinding& binding) {
    return game_action_index(binding.action).has_value();
}

/// No game can take away the pointer, or the ways to the pause menu.
bool outlasts_game(const InputBinding& binding) {
    return binding.action == Action::press || binding.action == Action::pause ||
           (binding.action == Action::put_back && binding.source.is_key());
}

bool is_followed(const InputBinding& binding) {
    return binding.source.tilts() && follows_tilt(binding.action) &&
           binding.trigger == InputBinding::Trigger::press;
}

} // namespace

// Ctrl and Alt must be as bound, unless they are busy with actions of their own. A spare Shift is
// always allowed.
bool Switchboard::allows(const InputBinding& binding, const Reading& reading) const {
    const auto modifier_in = [](const InputSource& source) {
        return source.kind == InputSource::Kind::key
                   ? modifier_of(static_cast<SDL_Scancode>(source.code))
                   : SDL_Keymod{SDL_KMOD_NONE};
    };
    int busy = modifier_in(reading.source) | (binding.chord ? modifier_in(*binding.chord) : 0);
    for (const Live& live : lives_) {
        busy |= modifier_in(live.source);
    }
    const auto fits = [&](bool wanted, bool held, int modifier) {
        return wanted ? held : !held || (busy & modifier) != 0;
    };
    const Modifiers& wanted = binding.modifiers;
    return fits(wanted.ctrl, reading.modifiers.ctrl, SDL_KMOD_CTRL) &&
           fits(wanted.alt, reading.modifiers.alt, SDL_KMOD_ALT) &&
           (reading.modifiers.shift || !wanted.shift);
}

PooledList<InputBinding> Switchboard::chosen_for(const Reading& reading, const Bindings& bindings,
                                                 const Readings& readings) const {
    PooledList<InputBinding> fitting;
    int most_keys = 0;
    for (const InputBinding& binding : bindings) {
        if (reading.is_of(binding.source) && allows(binding, reading) &&
            (!binding.chord || readings.is_down(*binding.chord))) {
            fitting.push_back(binding);
            most_keys = std::max(most_keys, keys_needed(binding));
        }
    }
    std::erase_if(fitting, [=](const InputBinding& each) { return keys_needed(each) < most_keys; });
    const bool game_wants_it = std::ranges::any_of(fitting, is_games);
    // One that names this very device comes before one for any.
    sort_stably(fitting, {}, [](auto& each) { return each.source.device == 0; });
    PooledList<InputBinding> chosen;
    for (const InputBinding& binding : fitting) {
        const bool is_taken = std::ranges::any_of(chosen, [&](const InputBinding& earlier) {
            return !is_games(earlier) && earlier.trigger == binding.trigger;
        });
        if (is_games(binding) || (!is_taken && (!game_wants_it || outlasts_game(binding)))) {
            chosen.push_back(binding);
        }
    }
    return chosen;
}

bool Switchboard::go_down(const Reading& reading, const Bindings& bindings,
                          const Readings& readings) {
    const InputSource& source = reading.source;
    std::erase_if(lives_, [&](const Live& live) {
        return live.source == source && live.stage == Live::Stage::on;
    });
    const PooledList<InputBinding> chosen = chosen_for(reading, bindings, readings);
    const bool is_second = last_down_ == source && seconds_since_down_ < trigger_times.double_tap;
    if (!chosen.empty()) {
        last_down_ = is_second ? std::nullopt : std::optional(source);
        seconds_since_down_ = 0;
    }
    const bool can_double =
        std::ranges::contains(chosen, InputBinding::Trigger::double_tap, &InputBinding::trigger);
    for (const InputBinding& binding : chosen) {
        // What is held for a chord isn't being tapped or held for itself.
        std::erase_if(lives_, [&](const Live& live) {
            return binding.chord && !live.is_on() && Reading{live.source}.is_of(*binding.chord);
        });
        if (!is_followed(binding)) {
            begin({binding, source, Live::Stage::waiting, can_double}, is_second);
        }
    }
    return !chosen.empty();
}

void Switchboard::begin(Live live, bool is_second) {
    using enum InputBinding::Trigger;
    const InputBinding& binding = live.binding;
    const auto is_twin = [&](const Live& other) { return other.binding == binding; };
    if (binding.trigger == tap && is_second && live.shares_with_double_tap) {
        std::erase_if(lives_, [&](const Live& other) { return is_twin(other) && !other.is_on(); });
    } else if (binding.trigger == toggle && std::ranges::any_of(lives_, is_twin)) {
        end_if(is_twin);
    } else if (binding.trigger == toggle) {
        switch_on(lives_.emplace_back(live),
                  is_momentary(binding.action) ? Live::Stage::flash : Live::Stage::latched);
    } else if (binding.trigger == tap || binding.trigger == hold) {
        lives_.push_back(live);
    } else if (binding.trigger == press || is_second) {
        const bool has_no_end = live.source.kind == InputSource::Kind::wheel;
        switch_on(lives_.emplace_back(live), has_no_end ? Live::Stage::flash : Live::Stage::on);
    }
}

void Switchboard::come_up(const InputSource& source) {
    for (Live& live : lives_) {
        if (live.source != source || live.stage != Live::Stage::waiting ||
            live.binding.trigger != InputBinding::Trigger::tap ||
            live.seconds > trigger_times.longest_tap) {
            continue;
        }
        if (live.shares_with_double_tap) {
            live.stage = Live::Stage::tapped;
        } else {
            switch_on(live, Live::Stage::flash);
        }
    }
    end_if([&](const Live& live) {
        return live.source == source &&
               (live.stage == Live::Stage::waiting || live.stage == Live::Stage::on);
    });
}

void Switchboard::switch_on(Live& live, Live::Stage stage) {
    live.stage = stage;
    live.seconds_to_repeat = trigger_times.first_repeat;
    signals_.push_back({live.binding.action, live.source, true});
}

void Switchboard::end_if(const std::function<bool(const Live&)>& is_over) {
    for (const Live& live : lives_) {
        if (live.is_on() && is_over(live)) {
            signals_.push_back({live.binding.action, live.source, false});
        }
    }
    std::erase_if(lives_, is_over);
}

void Switchboard::follow_tilts(const Bindings& bindings, const Readings& readings) {
    tilts_.clear();
    for (const Reading& reading : readings.active()) {
        if (!reading.source.tilts()) {
            continue;
        }
        for (const InputBinding& binding : chosen_for(reading, bindings, readings)) {
            if (is_followed(binding)) {
                tilts_.push_back(
                    {binding.action, reading.value,
                     binding.source.kind == InputSource::Kind::gyro && turns_view(binding.action)});
            }
        }
    }
}

void Switchboard::advance(float seconds, const Bindings& bindings) {
    seconds_since_down_ += seconds;
    for (Live& live : lives_) {
        const Action action = live.binding.action;
        live.seconds += seconds;
        if (live.stage == Live::Stage::tapped && live.seconds >= trigger_times.double_tap) {
            switch_on(live, Live::Stage::flash);
        } else if (live.stage == Live::Stage::waiting && live.seconds >= trigger_times.hold &&
                   live.binding.trigger == InputBinding::Trigger::hold) {
            switch_on(live, Live::Stage::on);
        } else if (live.stage == Live::Stage::on && repeats(action)) {
            const float interval =
                is_text_step(action) ? trigger_times.text_repeat : trigger_times.repeat;
            // One slow frame must not turn a short press into a long one.
            live.seconds_to_repeat -= std::min(seconds, interval);
            if (live.seconds_to_repeat <= 0) {
                live.seconds_to_repeat += interval;
                signals_.push_back({action, live.source, true});
            }
        }
    }
    end_if([&](const Live& live) {
        return live.stage == Live::Stage::latched && !std::ranges::contains(bindings, live.binding);
    });
}

void Switchboard::end_frame() {
    end_if([](const Live& live) { return live.stage == Live::Stage::flash; });
}

void Switchboard::let_go_of_keys() {
    end_if([](const Live& live) { return live.source.is_key(); });
}

void Switchboard::let_go_of_shortcuts() {
    end_if([](const Live& live) { return live.binding.modifiers != Modifiers{}; });
}

float Switchboard::strength(Action action) const {
    float most = 0;
    for (const Tilt& tilt : tilts_) {
        most = tilt.action == action && !tilt.is_spin ? std::max(most, tilt.value) : most;
    }
    const bool is_on = std::ranges::any_of(
        lives_, [=](const Live& live) { return live.is_on() && live.binding.action == action; });
    return is_on ? 1 : std::min(most, 1.0f);
}

float Switchboard::spin(Action action) const {
    float sum = 0;
    for (const Tilt& tilt : tilts_) {
        sum += tilt.action == action && tilt.is_spin ? tilt.value : 0;
    }
    return sum * Readings::brisk_radians_per_second;
}

} // namespace romp
