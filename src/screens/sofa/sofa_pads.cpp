// `Sofa`: whose pad is whose.
#include "screens/sofa/sofa.hpp"
#include "screens/together/network.hpp"
#include "screens/together/tidings.hpp"

#include <SDL3/SDL_events.h>

namespace romp {
namespace {

bool is_from_a_pad(const SDL_Event& event) {
    return event.type >= SDL_EVENT_GAMEPAD_AXIS_MOTION && event.type < SDL_EVENT_FINGER_DOWN;
}

/// A stick that drifts on the table is nobody picking the pad up.
bool is_deliberate(const SDL_Event& event) {
    return event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN ||
           (event.type == SDL_EVENT_GAMEPAD_AXIS_MOTION &&
            std::abs(event.gaxis.value) > SDL_JOYSTICK_AXIS_MAX / 2);
}

} // namespace

Seat* Sofa::seat_of(int pad) const {
    const auto found = std::ranges::find(seats_, pad, &Seat::pad);
    return found != seats_.end() ? found->get() : nullptr;
}

PooledList<int> Sofa::loose_pads() const {
    return {std::from_range,
            plugged_ | std::views::filter([this](int pad) { return seat_of(pad) == nullptr; })};
}

bool Sofa::takes(const SDL_Event& event) {
    furnish_seats();
    if (!is_from_a_pad(event)) {
        return takes_from_desk(event);
    }
    const auto pad = static_cast<int>(event.gdevice.which);
    on_plugged(pad, event.type != SDL_EVENT_GAMEPAD_REMOVED);
    Seat* owner = seat_of(pad);
    if (owner != nullptr) {
        owner->feed(event);
    }
    if (event.type == SDL_EVENT_GAMEPAD_ADDED || event.type == SDL_EVENT_GAMEPAD_REMOVED) {
        return false;
    }
    if (owner != nullptr) {
        return !is_lent_;
    }
    const bool is_a = event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN &&
                      event.gbutton.button == SDL_GAMEPAD_BUTTON_SOUTH;
    if (is_a && is_asking_to_join(pad)) {
        // A mouse that was used only to get here may yet be put down for the other pad.
        is_first_at_desk_ = open_invitation_.value_or(is_first_at_desk_ && !seats_.empty());
        seat(pad);
        return true;
    }
    // Once there are two players, one at the mouse stays there.
    const bool wants_one =
        first_pad_ == 0 ? seats_.empty() || !is_first_at_desk_ : is_first_unplugged_ && is_a;
    if (wants_one && is_deliberate(event)) {
        first_pad_ = pad;
        is_first_unplugged_ = false;
    }
    if (pad == first_pad_ && is_deliberate(event)) {
        is_first_at_desk_ = false;
    } else if (is_a && !has_room() && !is_lent_ && !is_named_in_bindings(pad)) {
        say_there_is_no_room();
    }
    return !views_.empty() && pad != first_pad_ && !is_named_in_bindings(pad);
}

bool Sofa::takes_from_desk(const SDL_Event& event) {
    if (event.type == SDL_EVENT_MOUSE_MOTION && event.motion.which == guiding_mouse_id) {
        Seat* aimed = is_lent_ ? nullptr : seat_of(last_pad_);
        if (aimed != nullptr) {
            const Vec2 pixel = Vec2(event.motion.x, event.motion.y) *
                               modules_->get<Display>().pixels_per_window_unit();
            SDL_Event moved = event;
            moved.motion.x = pixel.x - aimed->area().low.x;
            moved.motion.y = pixel.y - aimed->area().low.y;
            aimed->feed(moved);
        }
        return aimed != nullptr;
    }
    if (event.type == SDL_EVENT_MOUSE_BUTTON_DOWN || event.type == SDL_EVENT_FINGER_DOWN ||
        event.type == SDL_EVENT_KEY_DOWN) {
        is_first_at_desk_ = true;
        first_pad_ = std::exchange(is_first_unplugged_, false) ? 0 : first_pad_;
    }
    if (event.type == SDL_EVENT_MOUSE_BUTTON_DOWN || event.type == SDL_EVENT_FINGER_DOWN ||
        event.type == SDL_EVENT_MOUSE_MOTION) {
        last_pad_ = 0;
    }
    return false;
}

void Sofa::on_plugged(int pad, bool is_in) {
    is_in ? void(plugged_.insert(pad)) : void(plugged_.erase(pad));
    last_pad_ = is_in ? pad : 0;
    if (Seat* owner = seat_of(pad)) {
        owner->is_unplugged = !is_in;
    } else if (pad == first_pad_) {
        is_first_unplugged_ = !is_in && !seats_.empty() && !is_first_at_desk_;
        first_pad_ = is_in || is_first_unplugged_ ? pad : 0;
    }
}

bool Sofa::is_asking_to_join(int pad) const {
    const bool may_stand_in = std::ranges::contains(seats_, true, &Seat::is_unplugged);
    if (!has_room() && !may_stand_in) {
        return false;
    }
    if (open_invitation_.value_or(false)) {
        return true;
    }
    if ((is_lent_ && !open_invitation_) || pad == first_pad_ || is_named_in_bindings(pad)) {
        return false;
    }
    if (first_pad_ != 0) {
        return !is_first_unplugged_;
    }
    // One person who goes from the mouse to the only pad, or to the first of several, is still one.
    return (!seats_.empty() && is_first_at_desk_) || pad != loose_pads().front();
}

void Sofa::say_there_is_no_room() {
    modules_->each<Tidings>([this](Tidings& tidings) {
        tidings.refuse(simulation_->me(), is_a_guest(*modules_)
                                              ? "Only the host's computer can split its screen."
                                              : "The sofa is full.");
    });
}

bool Sofa::is_named_in_bindings(int pad) const {
    return std::ranges::any_of(std::array{InputContext::play, InputContext::walk}, [&](auto in) {
        return std::ranges::any_of(controls_->keymap().in(in), [&](const InputBinding& each) {
            return each.source.is_on_pad() && each.source.device == pad;
        });
    });
}

} // namespace romp
