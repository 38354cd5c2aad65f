#include "game/cargo.hpp"

namespace romp {

Cargo Cargo::lift(Things& things, const Joints& joints, const Physics& physics, ThingId grabbed) {
    std::vector<ThingId> ids =
        things.family().with_descendants(joined_to({grabbed}, joints.all(), Through::rigid_joints));
    std::erase_if(ids, [&](ThingId id) { return things.at(id).block->is_creature(); });
    std::ranges::sort(ids, {}, [&](ThingId id) {
        return std::tuple(!things.at(id).is_fixed(), -things.at(id).mass(), id);
    });

    Cargo cargo;
    const Pose to_root = physics.pose(things.at(ids.front()).body).inverse();
    for (const ThingId id : ids) {
        const Thing& thing = things.at(id);
        const Pose in_root = id == ids.front() ? Pose{} : to_root * physics.pose(thing.body);
        cargo.parts_.push_back({id, in_root});
        for (Solid solid : thing.shape()) {
            solid.pose = in_root * solid.pose;
            cargo.shape_.push_back(std::move(solid));
        }
        cargo.stays_put_ |= thing.is_fixed();
        things.set_handling(id, Thing::Handling::carried);
    }
    for (const auto& [id, joint] : joints.all()) {
        cargo.stays_put_ |= joint.is_rigid() && joint.holds(ThingId::none) &&
                            cargo.has(joint.other_than(ThingId::none));
    }
    for (const ThingId id : joined_to({grabbed}, joints.all())) {
        cargo.trailing_mass_ +=
            cargo.has(id) || things.at(id).is_fixed() ? 0 : things.at(id).mass();
    }
    cargo.raised_ =
        cargo.is_one_piece() && !things.at(grabbed).remains ? 0 : -bounds_of(cargo.shape_).low.y;
    for (Solid& solid : cargo.shape_) {
        solid.pose.position.y += cargo.raised_;
    }
    return cargo;
}

void Cargo::release(Things& things, Joints& joints, Physics& physics) const {
    for (const Part& part : parts_) {
        physics.remove_joint(part.grip);
        things.set_handling(part.thing, Thing::Handling::none);
        joints.pin_where_it_is(part.thing);
    }
}

void Cargo::steer(const Things& things, Physics& physics, const Pose& target) {
    for (Part& part : parts_) {
        const Thing& thing = things.at(part.thing);
        const Vec3 middle = physics.pose(thing.body).inverse() * physics.centre_of_mass(thing.body);
        // A grip goes with its body, which a script may have replaced by resizing it.
        if (!physics.has_joint(part.grip)) {
            const float load = thing.mass() + (part.thing == root() ? trailing_mass_ : 0);
            part.grip = physics.add_grip(thing.body, {middle, load, true});
        }
        physics.move_grip(part.grip, target * part.in_root * Pose{middle});
    }
}

void Cargo::put(const Things& things, Physics& physics, const Pose& pose) const {
    for (const Part& part : parts_) {
        physics.set_pose(things.at(part.thing).body, pose * part.in_root);
    }
    set_velocity(things, physics, {});
}

void Cargo::set_velocity(const Things& things, Physics& physics, const Velocity& velocity) const {
    for (const Part& part : parts_) {
        physics.set_velocity(things.at(part.thing).body, velocity);
    }
}

} // namespace romp
