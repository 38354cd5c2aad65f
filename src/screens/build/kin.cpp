#include "screens/build/kin.hpp"

namespace romp::build {

Kin::Kin(const World& world, std::span<const ThingId> ids)
    : world_(world), ids_(ids.begin(), ids.end()) {
    const auto& things = world.level().things;
    for (const ThingId id : ids) {
        ThingId above = things.at(id).parent;
        while (above != ThingId::none && !std::ranges::binary_search(ids, above)) {
            above = things.at(above).parent;
        }
        if (above == ThingId::none) {
            members_.push_back(id);
        }
    }
    head_count_ = members_.size();
    for (std::size_t next = 0; next < members_.size(); ++next) {
        before_.set(members_[next], things.at(members_[next]));
        members_.append_range(world.editor().children_of(members_[next]));
    }
}

command::Revise Kin::with_heads(const Change& change) const {
    return revised(heads(), change);
}

command::Revise Kin::with_each(const Change& change) const {
    return revised(ids_, change);
}

command::Revise Kin::revised(std::span<const ThingId> changed, const Change& change) const {
    command::Revise revise;
    for (const ThingId id : members_) {
        Placement placement = before_.at(id);
        if (std::ranges::binary_search(changed, id)) {
            change(placement);
        } else if (const Placement* parent = before_.find(placement.parent)) {
            follow(placement, *parent, *revise.things.at(placement.parent));
        }
        revise.things.set(id, std::move(placement));
    }
    return revise;
}

void Kin::follow(Placement& child, const Placement& before, const Placement& after) const {
    const Vec3 growth = scale_of(world_, after) / scale_of(world_, before);
    if (before.pose() == after.pose() && growth == Vec3(1)) {
        return;
    }
    Pose local = before.pose().inverse() * child.pose();
    local.position *= growth;
    put(child, after.pose() * local);
    if (growth != Vec3(1)) {
        stretch_with(world_, child, local.rotation, growth);
    }
}

command::Revise Kin::removal() const {
    command::Revise revise;
    for (const ThingId id : members_) {
        revise.things.set(id, std::nullopt);
    }
    return revise;
}

Level Kin::copy() const {
    const Level& level = world_.level();
    Level part{.things = before_};
    for (const ThingId id : members_) {
        for (const auto& key :
             {ScriptKey::of_thing(id), ScriptKey::of_block(before_.at(id).block)}) {
            if (const Script* script = level.scripts.find(key)) {
                part.scripts.set(key, *script);
            }
        }
    }
    const auto comes_too = [&](ThingId id) { return id == ThingId::none || before_.contains(id); };
    for (const auto& [id, joint] : level.joints) {
        if (std::ranges::all_of(joint.ends, comes_too, &JointEnd::thing) &&
            joint.ends[0].thing != joint.ends[1].thing) {
            part.joints.set(id, joint);
        }
    }
    return part;
}

command::Revise addition(const World& world, const Level& part, Vec3 offset) {
    Table<ThingId, ThingId> renamed;
    std::uint32_t next = std::to_underlying(world.things().next_id());
    for (const auto& [id, placement] : part.things) {
        renamed.set(id, ThingId{next++});
    }
    const auto rename = [&](ThingId& id) { id = renamed.contains(id) ? renamed.at(id) : id; };

    command::Revise revise;
    for (const auto& [id, original] : part.things) {
        Placement placement = original;
        placement.position = glm::round((original.position + offset) * 1e3f) / 1e3f + 0.0f;
        rename(placement.parent);
        revise.things.set(renamed.at(id), std::move(placement));
        if (const Script* script = part.scripts.find(ScriptKey::of_thing(id))) {
            revise.scripts.set(ScriptKey::of_thing(renamed.at(id)), *script);
        }
        const ScriptKey recipe = ScriptKey::of_block(original.block);
        if (part.scripts.contains(recipe) && world.blocks().find(original.block) == nullptr) {
            revise.scripts.set(recipe, part.scripts.at(recipe));
        }
    }
    next = std::to_underlying(world.systems().joints.next_id());
    for (auto [id, joint] : part.joints) {
        for (JointEnd& end : joint.ends) {
            rename(end.thing);
            end.frame.position += end.thing == ThingId::none ? offset : Vec3();
        }
        revise.joints.set(JointId{next++}, joint);
    }
    return revise;
}

} // namespace romp::build
