#include "screens/matter/foresight.hpp"

#include "matter/damage.hpp"

namespace romp {
namespace {

/// At one go. It is no more than the world would keep.
constexpr std::size_t most_foreseen = 300;

} // namespace

void Foresight::follow(const World& world) {
    errands_.deliver();
    if (world.editor().is_building()) {
        return;
    }
    if (starts_ != world.editor().starts()) {
        starts_ = world.editor().starts();
        asked_.clear();
        for (const auto& [id, thing] : world.things().all()) {
            prepare(world, id);
        }
    }
    if (asked_.size() >= most_foreseen && errands_.pending() == 0) {
        asked_.clear();
    }
    // What changes in tick after tick is looked at as that starts, and again when it stops.
    const PooledSet<ThingId> before =
        std::exchange(changing_, PooledSet<ThingId>(std::from_range, world.things().touched()));
    PooledList<ThingId> due;
    std::ranges::set_symmetric_difference(before, changing_, std::back_inserter(due));
    for (const ThingId id : due) {
        prepare(world, id);
    }
    for (const ThingId ball : world.systems().thrower.balls()) {
        look_ahead_of(world, ball);
    }
}

void Foresight::look_ahead_of(const World& world, ThingId ball) {
    constexpr float slowest = 3;
    constexpr float step_seconds = 0.1f;
    constexpr int steps = 4;
    const Physics& physics = world.physics();
    const BodyId body = world.things().at(ball).body;
    Pose pose = physics.pose(body);
    Vec3 velocity = physics.velocity(body).linear;
    for (int step = 0; step < steps && glm::length(velocity) > slowest; ++step) {
        const Vec3 fall = -y_axis * (gravity * step_seconds);
        const Vec3 travel = (velocity + fall / 2.0f) * step_seconds;
        if (const auto touch = physics.cast_shape(physics.shape(body), pose, travel, ball)) {
            prepare(world, touch->owner, touch->point);
            return;
        }
        pose.position += travel;
        velocity += fall;
    }
}

void Foresight::prepare(const World& world, ThingId id, std::optional<Vec3> hit) {
    const Stuffs& stuffs = world.systems().stuffs;
    const std::optional<Stuffs::MakeUp> make_up =
        asked_.size() < most_foreseen ? stuffs.of(id) : std::nullopt;
    if (!make_up || world.things().at(id).look.wear) {
        return;
    }
    const Thing& thing = world.things().at(id);
    const Original original = Original::of(*thing.block, thing.look);
    Cut cut = stuffs.cut_for(id, *make_up);
    const bool is_radial = cut.pattern == Breakable::Pattern::radial;
    if (is_radial && hit) {
        cut.hit = crack_centre(world.physics().pose(thing.body).inverse() * *hit);
    }
    const bool cuts = is_radial ? hit.has_value() : cut.pattern != Breakable::Pattern::none;
    if (asked_.insert(cuts ? Fractures::key_of(original, cut) : original.key()).second) {
        errands_.send(
            [fractures = world.systems().fractures, original, cut, cuts](const std::stop_token&) {
                if (cuts) {
                    fractures->cut(original, cut);
                } else {
                    fractures->whole(original);
                }
                return Errands::Delivery([] {});
            },
            hit ? Errands::Turn::next : Errands::Turn::last);
    }
}

} // namespace romp
