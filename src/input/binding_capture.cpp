#include "input/binding_capture.hpp"

#include "input/binding_text.hpp"
#include "input/sdl_events.hpp"

namespace romp {
namespace {

bool moves_as_one(const InputSource& one, const InputSource& other) {
    using enum InputSource::Kind;
    const bool are_triggers =
        one.kind == pad_axis && std::max(one.code, other.code) >= SDL_GAMEPAD_AXIS_LEFT_TRIGGER;
    return one.kind == other.kind && (one.tilts() || one.kind == joy_hat) && !are_triggers;
}

bool has_name(const InputSource& source) {
    return parse_bindings({}, text_of(std::array{InputBinding{.source = source}})).has_value();
}

} // namespace

std::optional<InputBinding> BindingCapture::hear(const Reading& flip) {
    if (!flip.down) {
        return std::ranges::contains(down_, flip.source) ? so_far() : std::nullopt;
    }
    // A stick that is pushed a little crookedly isn't a chord, and nor is a pad that wobbles.
    const bool is_slip = std::ranges::any_of(
        down_, [&](const InputSource& each) { return moves_as_one(each, flip.source); });
    if (!is_slip && has_name(flip.source)) {
        std::erase_if(down_, [](auto& each) { return each.kind == InputSource::Kind::gyro; });
        down_.push_back(flip.source);
    }
    return std::nullopt;
}

std::optional<InputBinding> BindingCapture::so_far() const {
    if (down_.empty()) {
        return std::nullopt;
    }
    InputBinding binding{.source = down_.back()};
    for (const InputSource& held : std::span(down_).first(down_.size() - 1)) {
        const bool are_keys = held.is_key() && binding.source.is_key();
        const int modifier = are_keys ? modifier_of(static_cast<SDL_Scancode>(held.code)) : 0;
        binding.modifiers.ctrl = binding.modifiers.ctrl || (modifier & SDL_KMOD_CTRL) != 0;
        binding.modifiers.shift = binding.modifiers.shift || (modifier & SDL_KMOD_SHIFT) != 0;
        binding.modifiers.alt = binding.modifiers.alt || (modifier & SDL_KMOD_ALT) != 0;
        binding.chord = modifier == 0 ? held : binding.chord;
    }
    return binding;
}

} // namespace romp
