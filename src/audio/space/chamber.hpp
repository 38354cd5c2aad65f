// One of OpenAL's reverbs, kept in step with a room. It costs nothing while the room is dry.
#pragma once

#include "audio/sound_list.hpp"

namespace romp {

/// Its OpenAL context must be current whenever it is used.
class Chamber {
public:
    Chamber();
    ~Chamber();
    Chamber(const Chamber&) = delete;
    Chamber& operator=(const Chamber&) = delete;

    /// `toward` is the way to its door: to the right, up and ahead. It has no length from inside.
    void follow(const Reverb& room, Vec3 toward, float seconds);
    /// What a source is sent to. None while it is dry.
    unsigned slot() const { return tuned_to_ ? slot_ : 0; }

private:
    void tune(const Reverb& room);

    unsigned slot_ = 0;
    unsigned effect_ = 0;
    std::optional<Reverb> tuned_to_;
    Vec3 toward_{};
    float seconds_since_tuning_ = 0;
    float wetness_ = 0;
};

} // namespace romp
