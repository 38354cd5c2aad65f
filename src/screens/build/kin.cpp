#include "screens/build/kin.hpp"

#include "world/embodiment.hpp"

namespace romp::build {

const Block& block_of(const World& world, const Placement& placement) {
    const Block* block = world.blocks().find(placement.block, placement.asset);
    return block != nullptr ? *block : *world.blocks().find(model_id);
}

Bounds bounds_of(const World& world, const Placement& placement) {
    const Block& block = block_of(world, placement);
    return own_bounds(placement, block).transformed(pose_of(placement, block).matrix());
}

std::string name_of(const World& world, const Placement& placement) {
    if (!placement.name.empty()) {
        return placement.name;
    }
    if (!placement.asset.empty()) {
        return placement.asset.substr(placement.asset.rfind('/') + 1);
    }
    if (placement.blockout) {
        std::string form(Blockout::form_names.at(std::to_underlying(placement.blockout->form)));
        form.front() = static_cast<char>(form.front() - 'a' + 'A');
        return form;
    }
    if (placement.block == marker_id) {
        return placement.light ? "Light" : "Group";
    }
    const Block* block = world.blocks().find(placement.block);
    return block != nullptr ? block->label : placement.block;
}

void put(Placement& placement, const Pose& pose) {
    const bool pivot = placement.pivot;
    placement.move_to(pose);
    placement.pivot = pivot;
}

Vec3 scale_of(const World& world, const Placement& placement) {
    return romp::scale_of(placement, block_of(world, placement));
}

void set_scale(const World& world, Placement& placement, Vec3 scale) {
    const Block& block = block_of(world, placement);
    if (block.kind == Block::Kind::person) {
        return;
    }
    scale = glm::round(glm::clamp(scale, Placement::smallest, Placement::biggest) * 1e3f) / 1e3f;
    const bool is_even = scale == Vec3(scale.x);
    const float size = is_even ? scale.x : 1;
    placement.size = size != block.size ? std::optional(size) : std::nullopt;
    placement.stretch = is_even ? Vec3(1) : scale;
}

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
        if (const Placement* parent = before_.find(placement.parent)) {
            follow(placement, *parent, *revise.things.at(placement.parent));
        }
        if (std::ranges::binary_search(changed, id)) {
            change(placement);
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
        const auto along = [&](Vec3 axis) { return glm::length(growth * (local.rotation * axis)); };
        set_scale(world_, child,
                  scale_of(world_, child) * Vec3(along(x_axis), along(y_axis), along(z_axis)));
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
        if (const Script* script = level.scripts.find(ScriptKey::of_thing(id))) {
            part.scripts.set(ScriptKey::of_thing(id), *script);
        }
    }
    for (const auto& [id, joint] : level.joints) {
        if (before_.contains(joint.ends[0].thing) && before_.contains(joint.ends[1].thing)) {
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
    }
    next = std::to_underlying(world.systems().joints.next_id());
    for (auto [id, joint] : part.joints) {
        rename(joint.ends[0].thing);
        rename(joint.ends[1].thing);
        revise.joints.set(JointId{next++}, joint);
    }
    return revise;
}

} // namespace romp::build
