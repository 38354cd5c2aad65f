// The sounds that can be asked for: those that start, those that last, files and music.
#pragma once

#include "assets/substance.hpp"
#include "base/ids.hpp"
#include "base/math.hpp"

#include <array>
#include <filesystem>
#include <vector>

namespace romp {

enum class Cue : std::uint8_t {
    impact, ///< Something of `substance` and `size`, struck at `speed`.
    bonk,   ///< The bat on a person: a hollow, comic knock.
    whoosh, ///< A swing or a throw.
    pop,    ///< A thing appears.
    poof,   ///< A thing goes.
    lift,   ///< A thing is picked up.
    cheer,  ///< Someone gets up: a little rising whistle.
    tick,   ///< The pointer reaches a picture.
    choose, ///< A picture is pressed.
    // The toys'.
    boing,
    spring,
    click,
    coin,
    fanfare,
    burst,
    fizz,
    boom,
    creak,
    whirr,
    splat,
    sigh,
    ding,
    // The animals', and the call that they come to.
    bark,
    baa,
    moo,
    oink,
    neigh,
    cluck,
    chitter,
    squeak,
    whistle,
    // Of things that break and burn.
    crack,
    crumble,
    shatter,
    smash,
    clang,
    bang,
    ignite,
    crackle,
    sizzle,
    // Of water.
    splash,
    glug,
    putt,
    // For listening to a place.
    bell,
    knock,
    clap,
    snap,
    buzz,
    ping,  ///< Something is in the way.
    chime, ///< The way is open.
    // Of things that move over the ground.
    step,
    roll,
    scrape,
};

inline constexpr int cue_count = static_cast<int>(Cue::scrape) + 1;
/// Those that can also go on and on.
inline constexpr std::array lasting_cues{Cue::crackle, Cue::sizzle, Cue::glug,  Cue::putt,
                                         Cue::buzz,    Cue::roll,   Cue::scrape};

/// What a foot comes down on.
enum class Underfoot : std::uint8_t {
    grass,
    earth,
    sand,
    stone,
    wood,
    metal,
    ice,
    carpet,
    straw,
    water,
};

/// Names the place that a sound comes from, so that the list can go on saying how it arrives.
enum class SourceId : std::uint32_t { none = 0 };

struct Sound {
    Cue cue = Cue::impact;
    /// Nothing for a sound of the interface, which is heard in the middle.
    std::optional<Vec3> position;
    Substance substance = Substance::wood;
    float size = 0.8f;                      ///< Metres across. Bigger sounds lower.
    float speed = 4;                        ///< Metres a second. Faster sounds louder and brighter.
    Underfoot underfoot = Underfoot::grass; ///< For a `step`.
    float volume = 1;
    float pitch = 1;
    ThingId thing = ThingId::none; ///< What it moves with.
    SourceId source = SourceId::none;
};

/// It is heard for as long as it is in each list.
struct LastingSound {
    Cue cue = Cue::crackle; ///< One of `lasting_cues`.
    Vec3 position{};
    float loudness = 1;                    ///< From 0 to 1.
    Substance substance = Substance::wood; ///< Of what rolls or scrapes.
    float pitch = 1;
    SourceId source = SourceId::none;
};

struct FileSound {
    std::filesystem::path file;
    std::optional<Vec3> position;
    float volume = 1;
    SourceId source = SourceId::none;
};

/// It goes round for as long as it is in each list. It is a built-in tune, a file, or neither.
struct Music {
    std::string tune;
    std::filesystem::path file;
    float volume = 1;
};

} // namespace romp
