// The effects that there are, the emitters that are running, and the marks and sprites. The
// particles themselves are no part of the world.
#pragma once

#include "game/mover.hpp"
#include "game/show/exhibits.hpp"

namespace romp {

struct Effect;

struct ShowState {
    struct Definition {
        std::shared_ptr<const Effect> effect;
        /// None once that run has ended. It lasts out the tick, for the bursts that were asked for.
        RunId owner{};

        void save(SnapshotWriter& out) const;
        void load(SnapshotReader& in);
    };

    /// Of those with one id, the last counts.
    std::vector<Definition> definitions;
    Table<ShowId, Emitter> emitters;
    MarkSet marks;
    SpriteSet sprites;
    std::uint32_t last_id = 0;

    void fields(this auto& self, auto&& field) {
        field("definitions", self.definitions);
        field("emitters", self.emitters);
        field("marks", self.marks);
        field("sprites", self.sprites);
        field("last_id", self.last_id);
    }
};

/// Every method takes any id and any number. For a stale id, a NaN or a point outside the level it
/// does nothing, and gives false or none. Points and directions are in world space.
class Show final : public SystemWith<ShowState> {
public:
    static constexpr std::size_t most_definitions = 1000;
    static constexpr std::size_t most_emitters = 256;
    static constexpr std::size_t most_sprites = 256;
    /// Past either of these, the oldest goes.
    static constexpr std::size_t most_marks = 256;
    static constexpr std::size_t most_marks_on_a_thing = 24;
    static constexpr float smallest = 0.01f;
    static constexpr float largest = 20;

    /// How an effect or a sprite is shown.
    struct Manner {
        ThingId thing = ThingId::none;
        std::optional<Vec3> direction; ///< With none, the way that the thing faces, or upward.
        float size = 1;
        std::optional<Vec3> colour; ///< With none, an effect has the thing's paint.
        RunId owner{};
    };

    struct Marking {
        Mark::Kind kind = Mark::Kind::scorch;
        float size = 1;
        std::optional<Vec3> colour;
        RunId owner{};
    };

    Show(const Things& things, const Joints& joints, const Mover& mover, Journal& journal);

    /// Null for an unknown id.
    std::shared_ptr<const Effect> effect(std::string_view id) const;
    /// The built-in ones first.
    std::vector<std::string_view> effect_ids() const;
    /// False when there is no room.
    bool define(Effect effect, RunId owner);

    const Table<ShowId, Emitter>& emitters() const { return state_.emitters; }
    const MarkSet& marks() const { return state_.marks; }
    const SpriteSet& sprites() const { return state_.sprites; }
    Pose where(const Exhibit& exhibit) const { return joints_.in_world(exhibit.place); }

    /// The event for one burst. It only looks at its thing, which may have gone.
    std::optional<Event> burst(std::string_view effect, Vec3 point, Manner manner) const;
    /// With no `point` it comes from all over its thing.
    ShowId start(std::string_view effect, std::optional<Vec3> point, const Manner& manner);
    /// On the lawn for `ThingId::none`. It takes the place of one of its kind that it covers.
    ShowId mark(const Marking& marking, ThingId thing, Vec3 point, Vec3 normal);
    /// With no `point` it floats above its thing.
    ShowId add_sprite(std::optional<SpritePicture> picture, std::string words,
                      std::optional<Vec3> point, const Manner& manner);
    /// An emitter or a sprite. It still goes with its thing.
    bool move(ShowId id, Vec3 point);
    bool remove(ShowId id);
    void clear_marks() { state_.marks = {}; }

    /// For a reload. The new run defines its effects again, so those aren't handed over.
    void hand_over(RunId from, RunId to);
    /// Takes away what a run defined, and its emitters and sprites. Its marks outlast it.
    void end(RunId run);
    void remove_marks_of(RunId run);

    void tick() override;
    void forget(ThingId id) override;

private:
    bool accepts(std::optional<Vec3> point, const Manner& manner) const;
    Vec3 heading(const Manner& manner) const;
    Exhibit exhibit_at(const Pose& frame, const Manner& manner) const;
    ShowId new_id() { return ShowId{++state_.last_id}; }
    void make_room_for(const Mark& mark);

    const Things& things_;
    const Joints& joints_;
    const Mover& mover_;
    Journal& journal_;
    std::span<const std::shared_ptr<const Effect>> built_in_;
};

} // namespace romp
