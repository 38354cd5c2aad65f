// The one line of advice, which follows what the player holds and what has just happened.
#pragma once

#include "input/input_frame.hpp"
#include "world/events.hpp"

namespace romp {

struct HintFacts {
    enum class Holding : std::uint8_t {
        nothing,
        toy_from_palette,
        chosen_toy,
        prop,
        person,
        bat,
        ball
    };

    Device device = Device::mouse;
    Holding holding = Holding::nothing;
    /// The last event worth a word, while it is fresh.
    std::optional<Event::Kind> news;
    bool over_pictures = false;
    bool any_things = false;
    bool anyone_standing = false;
    bool anyone_down = false;
    bool has_swung = false;
};

bool is_news(Event::Kind kind);
/// In the form that `draw_prompt` takes.
std::string_view hint_for(const HintFacts& facts);

} // namespace romp
