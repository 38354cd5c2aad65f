// The drawn twin of each thing: its last two poses to blend between, and the squashes, flashes and
// faces with which it answers what happens to it.
#pragma once

#include "game/rewind/moment.hpp"
#include "game/world.hpp"
#include "screens/effects/effects_view.hpp"
#include "screens/effects/exhibits_view.hpp"
#include "screens/matter/worn_props.hpp"
#include "screens/view/cast.hpp"
#include "screens/view/finishes.hpp"
#include "screens/view/markers.hpp"
#include "screens/view/placeholders.hpp"

namespace romp {

class Puppets {
public:
    Puppets(const Cast& cast, WornProps& worn, EffectsView& effects)
        : cast_(cast), worn_(worn), effects_(effects) {}

    /// Call after every tick.
    void follow(const World& world);
    /// Shows the edits that Build has made since the last tick.
    void catch_up(const World& world);
    /// Call when the world has gone back in time, or has been replaced.
    void start_again(const World& world);
    /// Poses every puppet as it was then, with nothing to blend between.
    void show(const Moment& moment);
    /// `blend` is how far to be from the tick before last to the last.
    void draw(DrawList& list, const JointSet& joints, float blend, const Markers& markers,
              Finishes& finishes, const DecalsByThing& decals) const;
    /// Good for as long as the puppets are.
    PlaceFinder place_finder(float blend) const;
    /// For the placeholders.
    std::vector<NameTag> name_tags() const;

private:
    static constexpr float long_ago = -100;

    struct Actor {
        Costume costume;
        std::uint32_t variant = 0;
        BonePoses before;
        BonePoses now;
        Expression::Mood mood = Expression::Mood::calm;
        float hurt_at = long_ago;
        float startled_at = long_ago;
        float peering = 0; ///< How far they have lifted their head to look at the viewer.
        float halo = 0;    ///< The size of the stars that circle their head, from 0 to 1.
        bool on_feet = true;
    };

    struct Puppet {
        const Block* block = nullptr;
        const Toy* toy = nullptr;     ///< For a prop.
        std::unique_ptr<Actor> actor; ///< For a creature.
        Bounds shape;                 ///< In its own space, at size 1.
        Bounds foot;                  ///< Of the parts that it stands on.
        Thing::Look look;
        std::shared_ptr<const WornProps::Form> form; ///< In place of its toy.
        Pose before;
        Pose now;
        Bend bend;
        std::shared_ptr<Jiggling> jiggling; ///< Null if nothing on it swings.
        Tick born = 0;                      ///< 0 for one that doesn't pop in.
        bool hidden = false;
        float poked_at = long_ago;
        float hit_at = long_ago;
    };

    void follow_things(const World& world);
    Puppet& meet(const World& world, ThingId id, const Thing& thing);
    void dress(Puppet& puppet, const Block& block, const Thing::Look& look) const;
    void note_if_missing(ThingId id, const Thing& thing);
    void see_off(const World& world, ThingId id);
    void answer(const Event& event);
    void answer(const Bump& bump);
    void follow_actor(const World& world, ThingId id, Puppet& puppet) const;
    /// Call once it is dressed and posed. Whatever is new hangs at rest.
    void fit_jiggle(Puppet& puppet) const;
    /// Moves its loose parts on by a tick.
    void jiggle(Puppet& puppet, Vec3 wind) const;

    static Flourish flourish_of(const Puppet& puppet, Vec3 bottom, float seconds, float blend,
                                Vec3 glow);
    std::optional<SeenEnd> see(const JointEnd& end, float blend) const;
    void draw_prop(DrawList& list, const Puppet& puppet, float blend, Vec3 glow, bool roped) const;
    void draw_actor(DrawList& list, const Puppet& puppet, float blend, Vec3 glow) const;
    /// Any creature but the built-in person.
    void draw_by_anatomy(DrawList& list, const Puppet& puppet, BonePoses& poses, float blend,
                         Vec3 glow) const;
    /// `size` is 1 for a person's head.
    void draw_halo(DrawList& list, const Actor& actor, Vec3 skull, float size) const;

    /// `under` is how far below the shade's centre its thing reaches. It fades as that leaves the
    /// ground.
    void add_shade(DrawList& list, ContactShade shade, float under, float fading = 1) const;

    const Cast& cast_;
    WornProps& worn_;
    EffectsView& effects_;
    Table<ThingId, Puppet> puppets_;
    Table<ThingId, std::string> missing_; ///< The asset of each placeholder.
    std::optional<std::uint32_t> starts_;
    float seconds_ = 0;
    /// That of the world or the moment that was last shown.
    const Landscape* land_ = nullptr;
};

} // namespace romp
