#include "input/binding_text.hpp"

#include "base/text.hpp"
#include "input/replay_line.hpp"

#include <SDL3/SDL_gamepad.h>
#include <fmt/format.h>

#include <ranges>

namespace romp {
namespace {

using SourceKind = InputSource::Kind;

constexpr auto trigger_words =
    std::to_array<std::string_view>({"press", "hold", "tap", "double-tap", "toggle"});
/// For each of SDL's three axes, the way that is negative and then the way that is positive.
constexpr auto gyro_words =
    std::to_array<std::string_view>({"down", "up", "right", "left", "roll-right", "roll-left"});
constexpr auto hat_words = std::to_array<Word>(
    {{"up", SDL_HAT_UP}, {"down", SDL_HAT_DOWN}, {"left", SDL_HAT_LEFT}, {"right", SDL_HAT_RIGHT}});

bool is_trigger_axis(int axis) {
    return axis >= SDL_GAMEPAD_AXIS_LEFT_TRIGGER;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    return at == std::string::npos ? text : text.replace(at, from.size(), to);
}

/// Takes the "+" or "-" off the end of half an axis. It gives 0 if there is neither.
int take_side(std::string_view& word) {
    const int side = int{word.ends_with('+')} - int{word.ends_with('-')};
    word.remove_suffix(side != 0 ? 1 : 0);
    return side;
}

InputSource read_key(ReplayLine& line, SourceKind kind, Modifiers& modifiers) {
    constexpr std::string_view wanted = "a key, such as W, Space or Ctrl+Z";
    std::string name = lower_case(line.word(wanted));
    for (std::size_t plus = 0; (plus = name.find('+')) != std::string::npos;) {
        const std::string held = name.substr(0, plus);
        if (held != "ctrl" && held != "shift" && held != "alt") {
            line.refuse(wanted);
        }
        (held == "ctrl" ? modifiers.ctrl : held == "alt" ? modifiers.alt : modifiers.shift) = true;
        name.erase(0, plus + 1);
    }
    const std::optional<int> key = key_named(replaced(name, "comma", ","));
    if (!key || (kind == SourceKind::letter && (name.size() != 1 || name < "a" || name > "z"))) {
        line.refuse(kind == SourceKind::letter ? "a letter from A to Z" : wanted);
    }
    return {kind, kind == SourceKind::letter ? name[0] : *key};
}

InputSource read_pad_part(ReplayLine& line) {
    constexpr std::string_view wanted = "a pad's button or axis, such as a, lb, rt or leftx-";
    const std::string word = lower_case(line.word(wanted));
    if (const auto button = code_of(word, pad_button_words())) {
        return {SourceKind::pad_button, *button};
    }
    std::string_view name = word;
    const int side = take_side(name);
    const std::optional<int> axis = code_of(name, pad_axis_words());
    if (!axis || is_trigger_axis(*axis) != (side == 0)) {
        line.refuse(wanted);
    }
    return {SourceKind::pad_axis, *axis, side < 0 ? -1 : 1};
}

InputSource read_joystick_part(ReplayLine& line) {
    const std::string_view part = line.one_of({"button", "axis", "hat"});
    if (part != "axis") {
        const int code = line.whole_number("its number", 1, most_joystick_parts) - 1;
        return part == "hat" ? InputSource{SourceKind::joy_hat, code, line.code_from(hat_words)}
                             : InputSource{SourceKind::joy_button, code};
    }
    constexpr std::string_view wanted = "half an axis, such as 1+ or 2-";
    std::string_view word = line.word(wanted);
    const int side = take_side(word);
    for (int axis = 0; axis < most_joystick_parts && side != 0; ++axis) {
        if (word == std::to_string(axis + 1)) {
            return {SourceKind::joy_axis, axis, side};
        }
    }
    line.refuse(wanted);
}

InputSource read_gyro_part(ReplayLine& line) {
    const auto way = static_cast<int>(
        std::ranges::find(gyro_words,
                          line.one_of({"left", "right", "up", "down", "roll-left", "roll-right"})) -
        gyro_words.begin());
    return {SourceKind::gyro, way / 2, way % 2 == 0 ? -1 : 1};
}

InputSource read_source(ReplayLine& line, Modifiers& modifiers) {
    const std::string_view kind =
        line.one_of({"key", "letter", "mouse", "wheel", "pad", "gyro", "joy"});
    if (kind == "key" || kind == "letter") {
        return read_key(line, kind == "key" ? SourceKind::key : SourceKind::letter, modifiers);
    }
    if (kind == "mouse") {
        return {SourceKind::mouse, line.code_from(mouse_button_words())};
    }
    if (kind == "wheel") {
        return {SourceKind::wheel, 0, line.one_of({"up", "down"}) == "up" ? 1 : -1};
    }
    const int device = line.device_number().value_or(0);
    InputSource source = kind == "pad"    ? read_pad_part(line)
                         : kind == "gyro" ? read_gyro_part(line)
                                          : read_joystick_part(line);
    source.device = device;
    return source;
}

InputBinding read_binding(ReplayLine& line, Action action) {
    InputBinding binding{.action = action};
    if (const auto* named = std::ranges::find(trigger_words, line.peek());
        named != trigger_words.end()) {
        line.word({});
        binding.trigger = static_cast<InputBinding::Trigger>(named - trigger_words.begin());
    }
    binding.source = read_source(line, binding.modifiers);
    if (line.peek() == "+" && binding.modifiers == Modifiers{}) {
        line.word({});
        binding.chord = binding.source;
        binding.source = read_source(line, binding.modifiers);
    }
    line.expect_finished();
    return binding;
}

std::string written(const InputSource& source, Modifiers held = {}) {
    const std::string device = source.device > 0 ? fmt::format(" {}", source.device) : "";
    const char sign = source.side < 0 ? '-' : '+';
    switch (source.kind) {
    case SourceKind::key:
    case SourceKind::letter:
        return fmt::format(
            "{} {}{}{}{}", source.kind == SourceKind::key ? "key" : "letter",
            held.ctrl ? "Ctrl+" : "", held.shift ? "Shift+" : "", held.alt ? "Alt+" : "",
            source.kind == SourceKind::key ? replaced(key_name(source.code), ",", "Comma")
                                           : words_for(source));
    case SourceKind::mouse:
        return fmt::format("mouse {}", word_for(source.code, mouse_button_words()).value_or(""));
    case SourceKind::wheel:
        return source.side > 0 ? "wheel up" : "wheel down";
    case SourceKind::pad_button:
        return fmt::format("pad{} {}", device,
                           word_for(source.code, pad_button_words()).value_or(""));
    case SourceKind::pad_axis:
        return fmt::format("pad{} {}{}", device,
                           word_for(source.code, pad_axis_words()).value_or(""),
                           is_trigger_axis(source.code) ? "" : std::string(1, sign));
    case SourceKind::gyro:
        return fmt::format("gyro{} {}", device,
                           gyro_words.at(2 * source.code + (source.side > 0 ? 1 : 0)));
    case SourceKind::joy_button:
        return fmt::format("joy{} button {}", device, source.code + 1);
    case SourceKind::joy_axis:
        return fmt::format("joy{} axis {}{}", device, source.code + 1, sign);
    default:
        return fmt::format("joy{} hat {} {}", device, source.code + 1,
                           word_for(source.side, hat_words).value_or(""));
    }
}

std::string capitalised(std::string text, bool wholly = false) {
    for (char& letter : text | std::views::take(wholly ? text.size() : 1)) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return text;
}

std::string words_on_pad(const InputSource& source) {
    if (source.kind == SourceKind::pad_axis && !is_trigger_axis(source.code)) {
        constexpr std::array ways{"left", "right", "up", "down"};
        return fmt::format("{} stick {}", source.code < 2 ? "Left" : "Right",
                           ways.at(2 * (source.code % 2) + (source.side > 0 ? 1 : 0)));
    }
    const std::string word = written({source.kind, source.code, source.side}).substr(4);
    if (source.kind == SourceKind::pad_button && source.code >= SDL_GAMEPAD_BUTTON_DPAD_UP &&
        source.code <= SDL_GAMEPAD_BUTTON_DPAD_RIGHT) {
        return "D-pad " + word;
    }
    return capitalised(word, word.size() <= 2);
}

} // namespace

Result<Bindings> parse_bindings(Action action, std::string_view text) {
    Bindings bindings;
    try {
        for (const auto part : text | std::views::split(',')) {
            if (ReplayLine line(std::string_view(part), 0, "", "control"); !line.finished()) {
                bindings.push_back(read_binding(line, action));
            }
            if (bindings.size() > most_bindings_of_an_action) {
                return fail({.sentence = fmt::format("An action can have at most {} controls.",
                                                     most_bindings_of_an_action)});
            }
        }
    } catch (const Failure& failure) {
        return fail({.sentence = failure.error().sentence});
    }
    return bindings;
}

std::string text_of(std::span<const InputBinding> bindings) {
    std::string text;
    for (const InputBinding& binding : bindings) {
        text += text.empty() ? "" : ", ";
        if (binding.trigger != InputBinding::Trigger::press) {
            text += fmt::format("{} ", trigger_words.at(std::to_underlying(binding.trigger)));
        }
        text += binding.chord ? written(*binding.chord) + " + " : "";
        text += written(binding.source, binding.modifiers);
    }
    return text;
}

std::string words_for(const InputSource& source) {
    switch (source.kind) {
    case SourceKind::key:
        return key_name(source.code);
    case SourceKind::letter:
        return capitalised({static_cast<char>(source.code)});
    case SourceKind::mouse:
        return capitalised(written(source).substr(6)) + " click";
    case SourceKind::pad_button:
    case SourceKind::pad_axis:
        return (source.device > 0 ? fmt::format("Pad {} ", source.device) : "") +
               words_on_pad(source);
    default:
        return capitalised(written(source));
    }
}

std::string words_for(const InputBinding& binding) {
    const bool is_plain = binding.trigger == InputBinding::Trigger::press;
    const Modifiers& held = binding.modifiers;
    return fmt::format("{}{}{}{}{}{}{}", is_plain ? "" : words_for(binding.trigger),
                       is_plain ? "" : " ", binding.chord ? words_for(*binding.chord) + " + " : "",
                       held.ctrl ? "Ctrl+" : "", held.shift ? "Shift+" : "", held.alt ? "Alt+" : "",
                       words_for(binding.source));
}

std::string_view words_for(InputBinding::Trigger trigger) {
    constexpr std::array words{"Press", "Hold", "Tap", "Double-tap", "Toggle"};
    return words.at(std::to_underlying(trigger));
}

} // namespace romp
