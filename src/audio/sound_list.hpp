// Everything the mixer is told about a frame: where the ears are, and which sounds start or go on.
#pragma once

#include "assets/ambience.hpp"
#include "assets/substance.hpp"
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
};

inline constexpr int cue_count = static_cast<int>(Cue::sizzle) + 1;
/// Those that can also go on and on.
inline constexpr std::array lasting_cues{Cue::crackle, Cue::sizzle};

struct Sound {
    Cue cue = Cue::impact;
    /// Nothing for a sound of the interface, which is heard in the middle.
    std::optional<Vec3> position;
    Substance substance = Substance::wood;
    float size = 0.8f; ///< Metres across. Bigger sounds lower.
    float speed = 4;   ///< Metres a second. Faster sounds louder and brighter.
};

/// It is heard for as long as it is in each list.
struct LastingSound {
    Cue cue = Cue::crackle; ///< One of `lasting_cues`.
    Vec3 position{};
    float loudness = 1; ///< From 0 to 1.
};

struct FileSound {
    std::filesystem::path file;
    std::optional<Vec3> position;
    float volume = 1;
};

/// It goes round for as long as it is in each list. It is a built-in tune, a file, or neither.
struct Music {
    std::string tune;
    std::filesystem::path file;
    float volume = 1;
};

struct SoundList {
    Vec3 listener{};
    Vec3 facing{0, 0, -1};
    std::vector<Sound> sounds;
    std::vector<LastingSound> lasting;
    std::vector<FileSound> files;
    Music music;
    Ambience ambience{};
    /// The player's, each from 0 to 1.
    float effects_volume = 1;
    float music_volume = 1;
    float seconds = 0; ///< Since the last list.
};

} // namespace romp
