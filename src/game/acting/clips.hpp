// Starts and stops the clips of imported models, and raises the events that are marked in them.
// What is playing is kept in each thing's look.
#pragma once

#include "game/creatures/creatures.hpp"

namespace romp {

struct ClipsState {
    struct Mark {
        std::string clip;
        std::string name;
        float seconds = 0;

        void fields(this auto& self, auto&& field) {
            field("clip", self.clip);
            field("name", self.name);
            field("seconds", self.seconds);
        }
    };

    struct Actor {
        std::vector<Mark> marks;
        std::string placed_with; ///< The clip that its placement last named.

        void fields(this auto& self, auto&& field) {
            field("marks", self.marks);
            field("placed_with", self.placed_with);
        }
    };

    /// The things that have played a clip, or have marks.
    Table<ThingId, Actor> actors;

    void fields(this auto& self, auto&& field) { field("actors", self.actors); }
};

class Clips final : public SystemWith<ClipsState> {
public:
    static constexpr float usual_fade_seconds = 0.2f;
    static constexpr float longest_fade_seconds = 10;
    static constexpr float top_speed = 20;
    static constexpr std::size_t most_marks = 64;

    Clips(Things& things, const Creatures& creatures, Journal& journal)
        : things_(things), creatures_(creatures), journal_(journal) {}

    // These need a thing that exists, and finite numbers.
    /// Whether it could play the clips of `lender`: both are people, or both have four legs.
    bool can_borrow(ThingId id, const Block& lender) const;
    /// It begins now. Asking for the loop that is playing changes only its speed. False for a
    /// creature that is off its feet.
    bool play(ThingId id, Playback playback);
    /// Moves the mark of that name, if the clip has one. False if there is no room for it.
    bool mark(ThingId id, ClipsState::Mark mark);

    void tick() override;
    void adopt(ThingId id) override { review(id); }
    void review(ThingId id) override;
    void forget(ThingId id) override { state_.actors.erase(id); }

private:
    ClipsState::Actor& actor(ThingId id);
    void fade_to(ThingId id, Playback playback);
    void raise_marks(ThingId id, const ClipsState::Actor& actor, const Playback& playback);
    void drop_what_is_covered(ThingId id);

    Things& things_;
    const Creatures& creatures_;
    Journal& journal_;
};

} // namespace romp
