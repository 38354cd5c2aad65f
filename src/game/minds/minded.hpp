// What the `Minds` system keeps, and the other systems that it works with.
#pragma once

#include "game/creatures/creature.hpp"
#include "minds/lessons.hpp"
#include "minds/senses.hpp"
#include "world/things.hpp"

namespace romp {
class Creatures;
class Editor;
class Joints;
class Mover;
class Navigation;
class Players;
} // namespace romp

namespace romp::minds {

class Lawn;

struct Surroundings {
    Things& things;
    Creatures& creatures;
    Physics& physics;
    Journal& journal;
    const Mover& mover;
    const Joints& joints;
    const Editor& editor;
    const Players& players;
    Navigation& navigation;
};

/// A call to a gathering. It comes before any order, and leaves that as it was.
struct Summons {
    Order order;
    Vec3 place{};
    /// Set once it is on its way back there.
    std::optional<Tick> back_by;

    void fields(this auto& self, auto&& field) {
        field("order", self.order);
        field("place", self.place);
        field("back_by", self.back_by);
    }
};

/// A creature's mind, and how that is joined to its body.
struct Minded {
    Mind mind;
    bool dismissed = false; ///< By `ai.remove`, which its recipe can't undo.
    bool ordered = false;
    bool heeds_props = false;
    /// The velocity that `play.walk` gave it, which comes before its own wishes.
    std::optional<Vec3> lead;
    std::optional<Summons> summons;
    std::optional<Tick> answered; ///< When the last gathering that called it began.

    /// What it last asked of its legs. None while they aren't its to steer.
    std::optional<Intent> intent;
    /// Where it last looked. If its eyes are elsewhere, a script has them.
    Gaze gaze;
    std::optional<Vec3> last_stood; ///< None once it has been picked up.
    Tick next_cry = 0;

    bool has_mind() const { return !dismissed && (ordered || mind.species()); }
    bool has_wishes() const { return !dismissed && mind.species(); }
    const Order* order() const {
        if (summons) {
            return &summons->order;
        }
        return mind.order ? &*mind.order : nullptr;
    }

    void fields(this auto& self, auto&& field) {
        field("mind", self.mind);
        field("dismissed", self.dismissed);
        field("ordered", self.ordered);
        field("heeds_props", self.heeds_props);
        field("lead", self.lead);
        field("summons", self.summons);
        field("answered", self.answered);
        field("intent", self.intent);
        field("gaze", self.gaze);
        field("last_stood", self.last_stood);
        field("next_cry", self.next_cry);
    }
};

struct Gathering {
    ThingId round = ThingId::none;
    Tick began = 0;
    Tick until = 0;

    void fields(this auto& self, auto&& field) {
        field("round", self.round);
        field("began", self.began);
        field("until", self.until);
    }
};

struct State {
    Table<ThingId, Minded> minds;
    std::vector<Species> species = built_in_species();
    Table<std::size_t, Lessons> lessons;
    std::vector<std::string> input_names;
    std::vector<Noise> noises;
    std::optional<Gathering> gathering;
    /// Seeded from the level when it is first needed.
    std::optional<Random> random;
    Tick next_cry = 0;

    /// For one that hasn't been given a species, that of its block, or the most like it.
    std::size_t species_of(const Minded* minded, const Block& block) const;

    void fields(this auto& self, auto&& field) {
        field("minds", self.minds);
        field("species", self.species);
        field("lessons", self.lessons);
        field("input_names", self.input_names);
        field("noises", self.noises);
        field("gathering", self.gathering);
        field("random", self.random);
        field("next_cry", self.next_cry);
    }
};

} // namespace romp::minds
