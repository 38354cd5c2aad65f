// All that there is to draw, as of the last tick. The renderer never sees anything else of a game.
#pragma once

#include "base/angles.hpp"
#include "base/short_list.hpp"
#include "format/play.hpp"

namespace romp::console {

using format::Name;
using format::name_of;

/// Counted from the start of the level, 60 to a second.
using Tick = std::int32_t;
inline constexpr Tick ticks_per_second = 60;
/// 0xRRGGBB, in sRGB.
using Colour = std::uint32_t;

/// The clips that every creature's look has.
namespace clips {
inline constexpr Name stand = name_of("stand");
inline constexpr Name walk = name_of("walk"); ///< This and `run` go by distance, and not by time.
inline constexpr Name run = name_of("run");
inline constexpr Name jump = name_of("jump");
inline constexpr Name fall = name_of("fall");
inline constexpr Name graze = name_of("graze");
inline constexpr Name cheer = name_of("cheer");
inline constexpr Name tumble = name_of("tumble"); ///< Limbs flail, while the whole figure turns.
inline constexpr Name lie = name_of("lie");       ///< Limp. It is the figure that lies down.
} // namespace clips

/// A thing that isn't scenery.
struct Figure {
    std::uint16_t look = 0; ///< Its place among the cooked looks.
    Angle yaw = 0;
    /// Before its yaw, it is tipped forward by this, about a point `pivot` above `position`.
    Angle pitch = 0;
    bool clip_loops = true;
    bool has_shadow = false;
    Number pivot;
    Vec position;  ///< Of its bottom centre, were it upright.
    Number floor;  ///< The height of what is under it.
    Name clip = 0; ///< With 0, or one that its look lacks, it is at rest.
    Number clip_seconds;
    Number metres; ///< How far it has walked. It wraps round at 1,024.
};

/// An `fx.play`, whose particles are worked out from its age.
struct Burst {
    static constexpr Tick lasts = 90;

    Name effect = 0;
    Vec position;
    Number size = 1;
    Colour colour = 0;
    bool has_colour = false;
    Tick began = 0;
};

/// Something in the world that faces the camera.
struct Sign {
    enum class Kind : std::uint8_t { picture, words, speech, pop_up };

    Kind kind = Kind::picture;
    Name picture = 0;
    const Line* words = nullptr;
    Vec position; ///< Of its middle.
    Number size;  ///< Metres high. Speech and pop-ups have their own.
    Colour colour = 0xffffff;
    Tick began = 0;
};

/// A row in the corner: a line of text, or a bar with its name on it.
struct HudRow {
    Line text;
    bool is_a_meter = false;
    Number amount;
    Colour colour = 0;
};

enum class Phase : std::uint8_t { playing, won, lost };

struct Hud {
    static constexpr Tick toast_lasts = 3 * ticks_per_second;

    ShortList<HudRow, 8> rows;
    Line toast; ///< Empty for none.
    Tick toast_began = 0;
    Line said; ///< By a script that isn't a thing's. Empty for nothing.
    Number score;
    bool shows_score = false;
    int lives = -1;      ///< -1 if they never run out.
    Tick time_left = -1; ///< -1 with no countdown.

    /// Once it is over there is a card, and Cross goes on.
    Phase phase = Phase::playing;
    Tick ended = 0;
    Line last_words; ///< May be empty.
    bool has_next_level = false;
    bool is_paused = false;
    Line fault; ///< A script's last mistake. Empty for none.
};

struct Mist {
    /// Without, it is as the level was cooked.
    bool is_set = false;
    Number near;
    Number far;
    bool has_colour = false;
    Colour colour = 0;
};

struct Sight {
    static constexpr int most_figures = format::most_actors;
    static constexpr int most_sprites = 24;
    static constexpr int most_passing = 8; ///< Speech and pop-ups.

    Tick now = 0;
    Vec eye;
    Vec target;
    Angle field_of_view = 0; ///< From top to bottom.
    Mist fog;
    Number fade; ///< From 0, which is clear, to 1. It covers the world, and not the HUD.
    Colour fade_colour = 0;

    ShortList<Figure, most_figures> figures;
    ShortList<Burst, 12> bursts;
    ShortList<Sign, most_sprites + most_passing> signs;
    Hud hud;
};

} // namespace romp::console
