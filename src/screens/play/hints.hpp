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
        ball,
        tap_tool,
        rub_tool,
        link_tool,
        half_a_link,
        glass,
    };

    Device device = Device::mouse;
    Holding holding = Holding::nothing;
    /// The last event worth a word, while it is fresh.
    std::optional<Event::Kind> news;
    /// What the toy or tool that the player is busy with says of itself.
    std::string_view summary;
    bool rewinding = false;
    bool over_pictures = false;
    bool any_things = false;
    bool anyone_standing = false;
    bool anyone_down = false;
    /// With the bat, or with anything that a script answers.
    bool has_played = false;
};

bool is_news(Event::Kind kind);
/// In the form that `draw_prompt` takes.
std::string_view hint_for(const HintFacts& facts);

} // namespace romp
