#include "render/plan/details.hpp"

#include <meshoptimizer.h>

namespace romp {
namespace {

struct DetailTuning {
    /// How far each level may stray, as a share of the model's longest side.
    std::array<float, DetailLevel::most> errors{0.004f, 0.01f, 0.022f, 0.045f, 0.09f, 0.18f};
    /// A level is kept if it has no more than this share of the last one's triangles.
    float worthwhile = 0.75f;
    std::size_t fewest_triangles = 100;
    /// What is made anew for each frame is never seen this often.
    int patience_frames = 4;
    /// How much a change of the normal, and then of the colour, counts beside one of shape.
    std::array<float, 6> weights{0.03f, 0.03f, 0.03f, 0.1f, 0.1f, 0.1f};
};
constexpr DetailTuning detail_tuning;

/// One mesh, laid out as meshoptimizer takes it.
class Whittler {
public:
    explicit Whittler(const Model::Part& part) : mesh_(part.mesh), locks_(mesh_.vertices.size()) {
        if (mesh_.indices.empty()) {
            return;
        }
        // Creases may be smoothed away, but not the seams of a texture.
        std::vector<std::uint32_t> twins(locks_.size());
        meshopt_generatePositionRemap(twins.data(), positions(), twins.size(), sizeof(Vertex));
        for (std::size_t index = 0; const Vertex& vertex : mesh_.vertices) {
            if (part.material.texture.picture && vertex.uv != mesh_.vertices[twins[index]].uv) {
                locks_[index] = meshopt_SimplifyVertex_Protect;
            }
            const Vec3 colour = Vec3(vertex.colour[0], vertex.colour[1], vertex.colour[2]) / 255.0f;
            looks_.append_range(std::array{vertex.normal.x, vertex.normal.y, vertex.normal.z,
                                           colour.x, colour.y, colour.z});
            ++index;
        }
    }

    std::vector<std::uint32_t> whittle(float metres) const {
        std::vector<std::uint32_t> fewer(mesh_.indices.size());
        if (!fewer.empty()) {
            const auto& weights = detail_tuning.weights;
            fewer.resize(meshopt_simplifyWithAttributes(
                fewer.data(), mesh_.indices.data(), fewer.size(), positions(), locks_.size(),
                sizeof(Vertex), looks_.data(), sizeof weights, weights.data(), weights.size(),
                locks_.data(), 0, metres,
                meshopt_SimplifyErrorAbsolute | meshopt_SimplifyPermissive |
                    meshopt_SimplifyPrune));
            meshopt_optimizeVertexCache(fewer.data(), fewer.data(), fewer.size(), locks_.size());
        }
        return fewer;
    }

private:
    const float* positions() const { return &mesh_.vertices.front().position.x; }

    const Mesh& mesh_;
    std::vector<unsigned char> locks_;
    std::vector<float> looks_;
};

std::size_t triangles_in(const Model& model) {
    std::size_t triangles = 0;
    for (const Model::Part& part : simplest_parts(model)) {
        triangles += part.mesh.indices.size() / 3;
    }
    return triangles;
}

bool is_worth_simplifying(const Model& model) {
    const auto is_terrain = [](const Model::Part& part) {
        return part.material.tiling.has_value();
    };
    return triangles_in(model) >= detail_tuning.fewest_triangles &&
           std::ranges::none_of(model.parts, is_terrain);
}

} // namespace

std::span<const Model::Part> simplest_parts(const Model& model) {
    return model.simple_parts.empty() ? model.parts : model.simple_parts;
}

std::vector<DetailLevel> simplify(const Model& model) {
    std::vector<DetailLevel> levels;
    if (!is_worth_simplifying(model)) {
        return levels;
    }
    std::vector<Whittler> whittlers;
    for (const Model::Part& part : simplest_parts(model)) {
        whittlers.emplace_back(part);
    }
    const Vec3 size = model.bounds.size();
    auto before = static_cast<float>(triangles_in(model));
    for (const float share : detail_tuning.errors) {
        DetailLevel level{share * std::max({size.x, size.y, size.z})};
        float triangles = 0;
        for (const Whittler& whittler : whittlers) {
            level.indices.push_back(whittler.whittle(level.error));
            triangles += static_cast<float>(level.indices.back().size()) / 3;
        }
        if (triangles > 0 && triangles <= detail_tuning.worthwhile * before) {
            before = triangles;
            levels.push_back(std::move(level));
        }
    }
    return levels;
}

void Details::begin_frame() {
    ++frame_;
    std::erase_if(entries_, [](const auto& entry) { return entry.second.model.expired(); });
}

std::span<const DetailLevel> Details::of(const Model& model) const {
    const auto found = entries_.find(&model);
    return found != entries_.end() ? found->second.levels : std::span<const DetailLevel>();
}

void Details::want(const Model& model) {
    const auto [entry, is_new] = entries_.try_emplace(&model);
    if (is_new) {
        entry->second = {.model = model.weak_from_this(), .is_begun = !is_worth_simplifying(model)};
    }
    Entry& known = entry->second;
    known.frames_wanted +=
        std::exchange(known.last_wanted, frame_) != frame_ && !known.is_begun ? 1 : 0;
}

void Details::advance() {
    if (is_busy()) {
        if (making_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return;
        }
        for (auto& [original, levels] : making_.get()) {
            if (const ModelRef model = original.lock()) {
                entries_[model.get()].levels = std::move(levels);
            }
        }
    }
    Made work;
    for (auto& [address, entry] : entries_) {
        if (!entry.is_begun && entry.frames_wanted >= detail_tuning.patience_frames) {
            entry.is_begun = true;
            work.push_back({entry.model, {}});
        }
    }
    if (work.empty()) {
        return;
    }
    making_ = std::async(
        std::launch::async, [work = std::move(work), stop = stop_.get_token()]() mutable {
            for (auto& [original, levels] : work) {
                if (const ModelRef model = original.lock(); model && !stop.stop_requested()) {
                    levels = simplify(*model);
                }
            }
            return std::move(work);
        });
}

} // namespace romp
