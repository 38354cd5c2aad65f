// All that one creature feels, knows and is in the middle of, as plain data.
#pragma once

#include "base/random.hpp"
#include "minds/action.hpp"
#include "minds/crowd.hpp"
#include "minds/steering.hpp"

namespace romp::minds {

/// How it differs from the rest of its species.
struct Disposition {
    std::optional<std::size_t> species; ///< An index into the world's list.
    std::array<std::optional<float>, trait_names.size()> traits;
    std::vector<Feeling> feelings;

    void fields(this auto& self, auto&& field) {
        field("species", self.species);
        field("traits", self.traits);
        field("feelings", self.feelings);
    }
};

struct Acquaintance {
    ThingId id = ThingId::none;
    Tick seen = 0;

    void fields(this auto& self, auto&& field) {
        field("id", self.id);
        field("seen", self.seen);
    }
};

/// What last frightened it. It keeps away from there for a while afterwards.
struct Fright {
    ThingId of = ThingId::none;
    Vec3 from{};
    float strength = 0;
    float berth = 0;
    Tick starts = 0;
    Tick until = 0;

    bool grips(Tick now) const { return starts <= now && now < until; }

    void fields(this auto& self, auto&& field) {
        field("of", self.of);
        field("from", self.from);
        field("strength", self.strength);
        field("berth", self.berth);
        field("starts", self.starts);
        field("until", self.until);
    }
};

/// What it made of things when it last looked about.
struct Concerns {
    ThingId enemy = ThingId::none;
    ThingId prey = ThingId::none;
    ThingId oddity = ThingId::none; ///< Worth a sniff.
    ThingId companion = ThingId::none;
    std::optional<Vec3> stir; ///< Worth a look.
    Vec3 haunt{};             ///< The middle of where it would like to be.
    float threat = 0;
    float stray = 0;         ///< From 0 within its haunt to 1 well outside.
    bool tags_along = false; ///< Its haunt is wherever a friend is.

    void fields(this auto& self, auto&& field) {
        field("enemy", self.enemy);
        field("prey", self.prey);
        field("oddity", self.oddity);
        field("companion", self.companion);
        field("stir", self.stir);
        field("haunt", self.haunt);
        field("threat", self.threat);
        field("stray", self.stray);
        field("tags_along", self.tags_along);
    }
};

struct Order {
    enum class Errand : std::uint8_t { none, fetching, carrying, gathering, travelling };

    Action action = Action::order_hold;
    ThingId target = ThingId::none;
    Vec3 point{}; ///< For an order with no target.
    float distance = 0;
    bool runs = false;
    Errand errand = Errand::none;

    void fields(this auto& self, auto&& field) {
        field("action", self.action);
        field("target", self.target);
        field("point", self.point);
        field("distance", self.distance);
        field("runs", self.runs);
        field("errand", self.errand);
    }
};

/// One spell of an action.
struct Bout {
    Action action = Action::idle;
    Tick until = 0;
    Tick next = 0; ///< When it next strikes, swerves or takes a few steps.
    ThingId focus = ThingId::none;
    Vec3 goal{};
    float speed = 0;
    bool going = false;

    void fields(this auto& self, auto&& field) {
        field("action", self.action);
        field("until", self.until);
        field("next", self.next);
        field("focus", self.focus);
        field("goal", self.goal);
        field("speed", self.speed);
        field("going", self.going);
    }
};

struct Mind {
    /// What its own recipe says as it starts, and what it has been told since, which counts first.
    Disposition inborn;
    Disposition acquired;
    int team = 0;
    Needs needs;
    std::vector<float> inputs;

    Vec3 home{};
    std::vector<Acquaintance> known;
    Fright fright;
    Concerns concerns;
    Tick bored_until = 0;

    std::optional<Order> order;
    Bout bout;
    Way way;

    /// With none it only obeys, and has no wishes of its own.
    std::optional<std::size_t> species() const {
        return acquired.species ? acquired.species : inborn.species;
    }
    bool knows(ThingId other) const {
        return std::ranges::contains(known, other, &Acquaintance::id);
    }
    Mood mood(const Species& species) const;
    std::optional<Attitude> attitude_to(Kind kind, const Species& species) const;
    /// Its feeling about that very thing, if it has one.
    std::optional<Attitude> attitude_to(ThingId thing) const;

    void fields(this auto& self, auto&& field) {
        field("inborn", self.inborn);
        field("acquired", self.acquired);
        field("team", self.team);
        field("needs", self.needs);
        field("inputs", self.inputs);
        field("home", self.home);
        field("known", self.known);
        field("fright", self.fright);
        field("concerns", self.concerns);
        field("bored_until", self.bored_until);
        field("order", self.order);
        field("bout", self.bout);
        field("way", self.way);
    }

private:
    /// Told to be another species, it leaves its recipe's ways behind.
    bool is_true_to_birth() const { return !inborn.species || species() == inborn.species; }
};

/// What a mind has to go on just now.
struct Scene {
    const Figure& self;
    const Species& species;
    Mood mood;
    Tick now = 0;
    Random& random;
    /// The radius that it stays within, about the middle of the lawn.
    std::optional<float> fence;

    Tick after(float least_seconds, float most_seconds) const {
        return now + ticks_in(random.between(least_seconds, most_seconds));
    }
};

Attitude attitude_to(const Mind& mind, const Scene& scene, const Figure& other);

} // namespace romp::minds
