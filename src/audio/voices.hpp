// A fixed number of sounds can play at once. They share the room below full scale, and
// when more are wanted, the quietest gives way.
#pragma once

#include "audio/sound_bank.hpp"
#include "audio/sound_list.hpp"

#include <array>
#include <span>

namespace romp {

/// Far gentler than air, so that the lawn is still heard when the camera is zoomed right out.
float gain_at(float metres);

/// Its OpenAL context must be current whenever it is used.
class Voices {
public:
    Voices();
    ~Voices();
    Voices(const Voices&) = delete;
    Voices& operator=(const Voices&) = delete;

    void play(const SoundList& list);

    static constexpr int count = 32;

private:
    struct Voice {
        unsigned source = 0;
        Take take;
    };

    struct Wish {
        const Sound* sound = nullptr;
        Take take;
    };

    /// All the lasting sounds of one cue share it, and are heard from the middle of them.
    struct Loop {
        unsigned source = 0;
        float gain = 0;
    };

    static void keep_going(Loop& loop, Cue cue, const SoundList& list);
    static float level_now(const Voice& voice);
    void start_together(std::span<Wish> wishes, std::size_t most, float least_room);
    void start(const Wish& wish);

    SoundBank bank_;
    std::array<Voice, count> voices_;
    std::array<Loop, lasting_cues.size()> loops_;
    std::vector<Wish> cues_;
    std::vector<Wish> impacts_;
    Random random_;
    float volume_ = 1;
};

} // namespace romp
