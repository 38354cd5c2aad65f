// For a player who can't hear well: a word for each sound, at the place that it is heard from.
#pragma once

#include "screens/hearing/earshot.hpp"

namespace romp {

/// As a comic would spell it.
std::string_view word_for(Cue cue, Substance substance);

class SoundMarks {
public:
    static constexpr float shown_seconds = 1.4f;

    struct Mark {
        std::string_view word;
        SourceId source = SourceId::none;
        Vec3 place{};
        bool is_muffled = false;
        float level = 1;
        float age = 0;
        float quiet_seconds = 0; ///< Since it last sounded.
    };

    /// Call after each tick, and after its `add`s.
    void follow(const Earshot& earshot);
    /// A sound that is like one nearby only keeps that mark up.
    void add(const Earshot& earshot, SourceId source, std::string_view word, float volume);

    std::span<const Mark> all() const { return marks_; }

private:
    std::vector<Mark> marks_;
};

} // namespace romp
