#include "world/blocks.hpp"

#include "assets/rigs/fitted_rig.hpp"
#include "world/asset_names.hpp"

namespace romp {
namespace {

/// The model's farthest corner in each of many directions, spread evenly by the golden angle.
std::vector<Vec3> outermost_points(const Model& model) {
    constexpr int directions = 160;
    // The axes make its bounds exact.
    std::vector<Vec3> ways{x_axis, -x_axis, y_axis, -y_axis, z_axis, -z_axis};
    for (int i = 0; i < directions; ++i) {
        const float height = 1 - 2 * (static_cast<float>(i) + 0.5f) / directions;
        ways.push_back(turn_by_yaw(golden_angle * static_cast<float>(i)) *
                       Vec3(0, height, std::sqrt(1 - height * height)));
    }
    std::vector<Vec3> points;
    for (const Vec3 direction : ways) {
        Vec3 farthest = model.bounds.centre();
        for (const Model::Part& part : model.parts) {
            for (const Vertex& vertex : part.mesh.vertices) {
                if (glm::dot(vertex.position - farthest, direction) > 0) {
                    farthest = vertex.position;
                }
            }
        }
        if (!std::ranges::contains(points, farthest)) {
            points.push_back(farthest);
        }
    }
    return points;
}

Solid solid_around(const Model& model) {
    constexpr float thinnest = 0.04f;
    std::vector<Vec3> points = outermost_points(model);
    if (has_thickness(points, thinnest)) {
        return Solid::hull(std::move(points));
    }
    const Vec3 half = glm::max(model.bounds.size(), thinnest) / 2.0f;
    return Solid::box({0, half.y, 0}, half, 0.01f);
}

float volume_of(const Shape& shape) {
    const Vec3 size = bounds_of(shape).size();
    return size.x * size.y * size.z;
}

constexpr float built_friction = 0.6f;

/// Null unless it is one of the three that every world knows.
const Block* build_block(std::string_view id) {
    const auto fixed = [](std::string_view name, const char* label, Block::Make make, float side) {
        return Block{.id = std::string(name),
                     .label = label,
                     .make = make,
                     .shape = {Solid::box({0, side / 2, 0}, Vec3(side / 2))},
                     .body = {.motion = BodyTraits::Motion::fixed, .friction = built_friction},
                     .substance = Substance::stone};
    };
    static const std::array blocks{fixed(model_id, "Missing model", Block::Make::placeholder, 1),
                                   fixed(blockout_id, "Shape", Block::Make::blockout, 2),
                                   fixed(marker_id, "Marker", Block::Make::marker, 0.3f)};
    const auto* found = std::ranges::find(blocks, id, &Block::id);
    return found == blocks.end() ? nullptr : found;
}

} // namespace

bool has_thickness(const std::vector<Vec3>& points, float least) {
    const auto farthest_by = [&](const auto& distance) {
        return std::ranges::max(points, {},
                                [&](Vec3 point) { return distance(point - points[0]); }) -
               points[0];
    };
    const Vec3 length = farthest_by([](Vec3 v) { return glm::length(v); });
    const Vec3 width = farthest_by([&](Vec3 v) { return glm::length(glm::cross(v, length)); });
    const Vec3 normal = normalized_or(glm::cross(length, width), {});
    const auto depth = [&](Vec3 v) { return std::abs(glm::dot(v, normal)); };
    return depth(farthest_by(depth)) >= least;
}

Block model_block(std::string asset, ModelRef model) {
    std::vector<Vec3> corners;
    for (const Model::Part& part : model->parts) {
        for (const std::uint32_t index : part.mesh.indices) {
            corners.push_back(part.mesh.vertices.at(index).position);
        }
    }
    Block block{.id = std::string(model_id),
                .asset = std::move(asset),
                .make = Block::Make::model,
                .shape = {solid_around(*model)},
                .body = {.friction = built_friction},
                .triangles = TriangleMesh::from(corners),
                .pivot = model->origin};
    block.label = block.asset.substr(block.asset.rfind('/') + 1);
    block.substance = guess_substance(block.label).value_or(Substance::wood);
    if (guess_substance(block.label) && !names_fixture(block.label) && model->joint_count == 0) {
        block.breaks = {.material = std::string(substance_name(block.substance))};
    }
    block.hollow = names_vessel(block.label);
    if (names_scenery(block.label) || model->joint_count > 0) {
        block.body.motion = BodyTraits::Motion::fixed;
    }
    if (model->rigging) {
        if (Result<FittedRig> fitted = FittedRig::of(*model, block.asset)) {
            block.fitted = std::make_shared<const FittedRig>(std::move(*fitted));
        } else if (model->rigging->bone_count() > 0) {
            block.rig_problem = fitted.error().sentence;
        }
    }
    block.imported = std::move(model);
    return block;
}

Block creature_block(const Block& base, const Block& model) {
    Block variety = base;
    variety.asset = model.asset;
    variety.imported = model.imported;
    variety.fitted = model.fitted;
    variety.anatomy = model.fitted->anatomy;
    variety.shape = standing_shape(*variety.anatomy);
    variety.paint.reset();
    if (base.kind == Block::Kind::animal) {
        variety.body.mass *=
            std::clamp(volume_of(variety.shape) / volume_of(base.shape), 0.1f, 20.0f);
    }
    return variety;
}

Shape standing_shape(const Anatomy& anatomy) {
    const Anatomy::Bone& pelvis = anatomy.bones[0];
    const Anatomy::Bone& chest = anatomy.bones[1];
    const Anatomy::Bone& head = anatomy.bones[anatomy.head()];
    if (anatomy.upright) {
        const float radius = std::min(1.5f * chest.radius, 0.25f * head.tip.y);
        return {Solid::cylinder(y_axis * (head.tip.y / 2), radius, head.tip.y, 0.37f * radius)};
    }
    // Its trunk and head clear a low step, or they would stop it before its feet got there.
    constexpr float clearance = 0.15f;
    const auto raised = [](Vec3 point, float radius) {
        return Vec3(point.x, std::max(point.y, clearance + radius), point.z);
    };
    const float stalk = std::min(chest.radius, 0.45f * chest.joint.y);
    const float trunk = std::min(chest.radius, 0.6f * chest.joint.y);
    const float skull = std::min(head.radius, 0.6f * std::max(head.joint.y, head.radius));
    return {Solid::capsule(y_axis * stalk, y_axis * chest.joint.y, stalk),
            Solid::capsule(raised(pelvis.joint, trunk), raised(chest.tip, trunk), trunk),
            Solid::sphere(raised(glm::mix(head.joint, head.tip, 0.4f), skull), skull)};
}

const Block& Blocks::add(Block block) {
    const Shared shared = std::make_shared<const Block>(std::move(block));
    put(shared);
    return *shared;
}

void Blocks::put(Shared block) {
    const Shared old = share(block->id, block->asset);
    if (old == block) {
        return;
    }
    ++revision_;
    if (const auto listed = std::ranges::find(blocks_, old); listed != blocks_.end()) {
        *listed = block;
    } else if (block->make == Block::Make::toy) {
        blocks_.push_back(block);
    }
    const std::pair<std::string_view, std::string_view> key{block->id, block->asset};
    index_.erase(key);
    index_.emplace(key, std::move(block));
}

void Blocks::start_again_from(const Blocks& other) {
    blocks_ = other.blocks_;
    index_ = other.index_;
    ++revision_;
}

Blocks::Shared Blocks::share(std::string_view id, std::string_view asset) const {
    const auto found = index_.find({id, asset});
    return found == index_.end() ? nullptr : found->second;
}

const Block* Blocks::find(std::string_view id, std::string_view asset) const {
    for (const std::string_view wanted : {asset, std::string_view()}) {
        if (const auto found = index_.find({id, wanted}); found != index_.end()) {
            return found->second.get();
        }
    }
    return build_block(id);
}

Block variety_block(const Block& base, std::string asset, const Model& model) {
    Block variety = base;
    variety.asset = std::move(asset);
    variety.imported = model.weak_from_this().lock();
    variety.shape = {solid_around(model)};
    variety.body.mass *= std::clamp(volume_of(variety.shape) / volume_of(base.shape), 0.1f, 8.0f);
    variety.seat =
        base.seat.transform([&](Vec3) { return y_axis * bounds_of(variety.shape).high.y; });
    return variety;
}

std::string Blocks::list_ids() const {
    std::string list;
    for (const Block& block : all()) {
        if (block.asset.empty()) {
            list += (list.empty() ? "" : ", ") + block.id;
        }
    }
    return list;
}

std::string_view block_id_of(std::string_view name) {
    return name == "box" ? "crate" : name;
}

} // namespace romp
