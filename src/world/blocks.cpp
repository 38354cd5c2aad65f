#include "world/blocks.hpp"

namespace romp {
namespace {

using enum BodyTraits::Motion;

Block person() {
    return {.id = "person",
            .label = "Person",
            .kind = Block::Kind::person,
            .shape = {Solid::cylinder({0, 0.85f, 0}, 0.27f, 1.7f, 0.1f)},
            .body = {.motion = upright, .mass = 70, .friction = 0.8f}};
}

Block crate() {
    return {.id = "crate",
            .label = "Box",
            .shape = {Solid::box({0, 0.4f, 0}, Vec3(0.4f))},
            .body = {.mass = 22, .friction = 0.55f, .bounce = 0.12f}};
}

// A slim belly between two rims: round enough to roll smoothly, which a hull's facets are not.
Block barrel() {
    return {.id = "barrel",
            .label = "Barrel",
            .shape = {Solid::cylinder({0, 0.475f, 0}, 0.32f, 0.95f),
                      Solid::cylinder({0, 0.475f, 0}, 0.375f, 0.42f, 0.04f)},
            .body = {.mass = 28, .friction = 0.6f, .bounce = 0.15f, .drag = {0.2f, 0.9f}}};
}

Block ball() {
    return {.id = "ball",
            .label = "Ball",
            .shape = {Solid::sphere({0, 0.3f, 0}, 0.3f)},
            .body = {.motion = fast,
                     .mass = 1.5f,
                     .friction = 0.7f,
                     .bounce = 0.75f,
                     .drag = {0.55f, 0.8f}},
            .substance = Substance::rubber};
}

Block cone() {
    constexpr int sides = 12;
    std::vector<Vec3> points;
    for (int side = 0; side < sides; ++side) {
        const Vec3 out = turn_by_yaw(2 * pi * static_cast<float>(side) / sides) * z_axis;
        points.push_back(out * 0.2f + y_axis * 0.06f);
        points.push_back(out * 0.045f + y_axis * 0.7f);
    }
    return {.id = "cone",
            .label = "Cone",
            .shape = {Solid::box({0, 0.03f, 0}, {0.25f, 0.03f, 0.25f}, 0.01f), Solid::hull(points)},
            .body = {.mass = 4, .friction = 0.7f, .bounce = 0.2f, .drag = {0.1f, 0.4f}},
            .substance = Substance::plastic};
}

Block heavy_ball() {
    constexpr float radius = 0.22f;

    return {.id = std::string(heavy_ball_id),
            .label = "Heavy ball",
            .shape = {Solid::sphere({0, radius, 0}, radius)},
            .body = {.motion = fast, .mass = 40, .friction = 0.8f, .bounce = 0.3f, .drag = {0, 5}},
            .substance = Substance::stone};
}

/// The model's farthest corner in each of many directions, spread evenly by the golden angle.
std::vector<Vec3> outermost_points(const Model& model) {
    constexpr int directions = 160;
    std::vector<Vec3> points;
    for (int i = 0; i < directions; ++i) {
        const float height = 1 - 2 * (static_cast<float>(i) + 0.5f) / directions;
        const Vec3 direction = turn_by_yaw(golden_angle * static_cast<float>(i)) *
                               Vec3(0, height, std::sqrt(1 - height * height));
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

/// Whether the points enclose a real volume, which a sheet at any angle does not.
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

} // namespace

Blocks Blocks::built_in() {
    Blocks blocks;
    for (const auto make : {person, crate, barrel, ball, cone, heavy_ball}) {
        blocks.add(make());
    }
    return blocks;
}

const Block& Blocks::add(Block block) {
    return blocks_.emplace_back(std::move(block));
}

const Block& Blocks::add_variety(const Block& base, std::string asset, const Model& model) {
    Block variety = base;
    variety.asset = std::move(asset);
    variety.shape = {solid_around(model)};
    variety.body.mass *= std::clamp(volume_of(variety.shape) / volume_of(base.shape), 0.1f, 8.0f);
    return add(std::move(variety));
}

const Block* Blocks::find(std::string_view id, std::string_view asset) const {
    const Block* plain = nullptr;
    for (const Block& block : blocks_) {
        if (block.id == id && block.asset == asset) {
            return &block;
        }
        if (block.id == id && block.asset.empty()) {
            plain = &block;
        }
    }
    return plain;
}

std::string Blocks::list_ids() const {
    std::string list;
    for (const Block& block : blocks_) {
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
