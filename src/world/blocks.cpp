#include "world/blocks.hpp"

namespace romp {
namespace {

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
    Shape shape{solid_around(*model)};
    return {.id = std::string(model_id),
            .asset = std::move(asset),
            .label = "Model",
            .shape = std::move(shape),
            .imported = std::move(model)};
}

const Block& Blocks::add(Block block) {
    ++revision_;
    return *blocks_.emplace_back(std::make_shared<const Block>(std::move(block)));
}

void Blocks::put(Shared block) {
    const Shared old = block->asset.empty() ? share(block->id) : nullptr;
    if (old != block) {
        ++revision_;
        (old ? *std::ranges::find(blocks_, old) : blocks_.emplace_back()) = std::move(block);
    }
}

void Blocks::start_again_from(const Blocks& other) {
    blocks_ = other.blocks_;
    ++revision_;
}

Blocks::Shared Blocks::share(std::string_view id) const {
    const auto found = std::ranges::find_if(
        blocks_, [id](const Shared& block) { return block->id == id && block->asset.empty(); });
    return found == blocks_.end() ? nullptr : *found;
}

const Block& Blocks::add_variety(const Block& base, std::string asset, const Model& model) {
    Block variety = base;
    variety.asset = std::move(asset);
    variety.imported = model.weak_from_this().lock();
    variety.shape = {solid_around(model)};
    variety.body.mass *= std::clamp(volume_of(variety.shape) / volume_of(base.shape), 0.1f, 8.0f);
    return add(std::move(variety));
}

const Block* Blocks::find(std::string_view id, std::string_view asset) const {
    const Block* plain = nullptr;
    for (const Block& block : all()) {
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
