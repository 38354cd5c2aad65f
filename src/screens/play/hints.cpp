#include "screens/play/hints.hpp"

namespace romp {
namespace {

/// The same advice, for each device.
struct Advice {
    std::string_view mouse;
    std::string_view finger = mouse;
    std::string_view pad = mouse;
};

std::optional<Advice> advice_on_news(const HintFacts& facts) {
    if (!facts.news) {
        return std::nullopt;
    }
    switch (*facts.news) {
    case Event::Kind::cleared:
        return Advice{"All tidy! Undo or [Ctrl+Z] brings it all back",
                      "All tidy! Undo brings it all back",
                      "All tidy! [D-pad down] brings it all back"};
    case Event::Kind::undone:
        return Advice{"Undone. Redo or [Ctrl+Y] does it again", "Undone. Redo does it again",
                      "Undone. [D-pad up] does it again"};
    case Event::Kind::no_room:
        return Advice{"The lawn is full! Clear makes room"};
    case Event::Kind::getting_up:
        return Advice{"Up we get!"};
    case Event::Kind::broke:
        return Advice{"Smash! Mend or Rewind makes it whole again"};
    case Event::Kind::got_on:
        return Advice{"All aboard! Click it, and off they go",
                      "All aboard! Tap it, and off they go",
                      "All aboard! Press [A] on it, and off they go"};
    case Event::Kind::flung:
        return Advice{"Wheee!"};
    case Event::Kind::hit:
        return facts.anyone_down
                   ? Advice{"Bonk! Click Get up to stand them up",
                            "Bonk! Tap Get up to stand them up", "Bonk! Press [Y] to stand them up"}
                   : Advice{"Thwack!"};
    default:
        return std::nullopt;
    }
}

Advice advice_for_empty_hands(const HintFacts& facts) {
    if (!facts.any_things) {
        return {"Drag a picture onto the lawn", "Drag a picture onto the lawn",
                "Choose with [LB] and [RB], then press [A]"};
    }
    if (facts.anyone_down) {
        return {"Drag someone by any part, or click Get up",
                "Drag someone by any part, or tap Get up",
                "Hold [A] to carry someone. [Y] gets them up"};
    }
    if (facts.anyone_standing && !facts.has_played) {
        return {"Now pick up the bat!", "Now pick up the bat!",
                "Now find the bat with [LB] and [RB]"};
    }
    return {"Drag things about. Right-drag to look around",
            "Drag things about. Two fingers look around",
            "Hold [A] to carry. The right stick looks around"};
}

Advice advice_for(const HintFacts& facts) {
    using enum HintFacts::Holding;
    if (facts.over_pictures && (facts.holding == prop || facts.holding == person)) {
        return {"Let go here to put it away"};
    }
    if (facts.rewinding && facts.holding == nothing) {
        return {"Drag the handle to go back in time", "Drag the handle to go back in time",
                "Hold [X] to go back in time. [B] closes"};
    }
    const bool says_more = facts.holding == nothing || facts.holding == tap_tool ||
                           (facts.over_pictures && facts.holding != glass);
    if (says_more && !facts.summary.empty() && !facts.news) {
        return {facts.summary};
    }
    switch (facts.holding) {
    case glass:
        return {"Click a picture, a thing or the ground to look inside",
                "Tap a picture, a thing or the ground to look inside",
                "Press [A] on a picture, a thing or the ground"};
    case tap_tool:
        return advice_on_news(facts).value_or(Advice{"Click a thing. [Esc] to stop", "Tap a thing",
                                                     "Press [A] on a thing. [B] to stop"});
    case rub_tool:
        return advice_on_news(facts).value_or(
            Advice{"Hold the button down on the ground. [Esc] to stop",
                   "Hold a finger on the ground", "Hold [A] on the ground. [B] to stop"});
    case link_tool:
        return advice_on_news(facts).value_or(
            Advice{"Drag from one thing to another", "Drag from one thing to another",
                   "Press [A] on one thing, and then on another"});
    case half_a_link:
        return {"Now the other end: a thing, or the lawn"};
    case toy_from_palette:
        return {"Let go to put it down", "Let go to put it down", "Let go of [A] to put it down"};
    case chosen_toy:
        return {"Click where it should go. [Esc] puts it back", "Tap where it should go",
                "Press [A] where it should go. [B] puts it back"};
    case prop:
        return {"Let go to set it down, or flick to fling it"};
    case person:
        return {"Let go to stand them up, or flick to fling them"};
    case bat:
        return advice_on_news(facts).value_or(Advice{"Click anything to bonk it. [Esc] to stop",
                                                     "Tap anything to bonk it",
                                                     "Press [A] to bonk. [B] puts the bat back"});
    case ball:
        return advice_on_news(facts).value_or(Advice{"Click to throw a ball. [Esc] to stop",
                                                     "Tap to throw a ball",
                                                     "Press [A] to throw a ball. [B] to stop"});
    default:
        return advice_on_news(facts).value_or(advice_for_empty_hands(facts));
    }
}

} // namespace

bool is_news(Event::Kind kind) {
    return advice_on_news({.news = kind}).has_value();
}

std::string_view hint_for(const HintFacts& facts) {
    const Advice advice = advice_for(facts);
    return std::array{advice.mouse, advice.finger, advice.pad}.at(
        static_cast<std::size_t>(facts.device));
}

} // namespace romp
