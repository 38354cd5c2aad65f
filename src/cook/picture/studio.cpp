#include "cook/picture/studio.hpp"

namespace romp::cook::picture {
namespace {

using format::Batch;

/// A corner as the console will have it. Those that are equal are one vertex.
struct Stamp {
    std::uint32_t bone;
    std::array<std::uint32_t, 4> words; ///< Its place, and then its normal or its colour.

    auto operator<=>(const Stamp&) const = default;
};

/// Cuts facets that share a treatment into batches.
class Batcher {
public:
    Batcher(Studio& studio, std::optional<format::Rgb> tint) : studio_(studio), tint_(tint) {}

    void take(const Facet& facet, Vec3 origin) {
        Face face{&facet};
        for (const Corner& corner : facet.corners) {
            const format::Triple place = triple_of(corner.position - origin);
            const format::Triple normal =
                triple_of(corner.normal * (float{format::unit_share} / format::units_a_metre));
            const Stamp stamp{
                tint_ ? corner.bone : 0,
                {place.xy, place.z, tint_ ? normal.xy : corner.shade, tint_ ? normal.z : 0}};
            const auto [known, is_new] = numbers_.try_emplace(stamp, stamps_.size());
            if (is_new) {
                stamps_.push_back(stamp);
            }
            face.vertices.push_back(known->second);
        }
        waiting_.push_back(std::move(face));
    }

    /// Each takes whichever face adds the fewest vertices, so that few are in two batches.
    void cut_into(std::vector<Batch>& batches) {
        while (!waiting_.empty()) {
            std::vector<Face> faces;
            std::vector<std::size_t> vertices;
            std::vector<char> is_in(stamps_.size());
            const auto cost_of = [&](const Face& face) {
                std::size_t count = 0;
                for (const std::size_t vertex : face.vertices) {
                    count += is_in[vertex] == 0 ? 1 : 0;
                }
                return count;
            };
            while (!waiting_.empty() && faces.size() < Batch::most_faces) {
                const auto best = std::ranges::min_element(waiting_, {}, cost_of);
                if (vertices.size() + cost_of(*best) > Batch::most_vertices) {
                    break;
                }
                for (const std::size_t vertex : best->vertices) {
                    if (std::exchange(is_in[vertex], 1) == 0) {
                        vertices.push_back(vertex);
                    }
                }
                faces.push_back(std::move(*best));
                waiting_.erase(best);
            }
            std::ranges::stable_sort(vertices, {},
                                     [this](std::size_t vertex) { return stamps_[vertex].bone; });
            batches.push_back(batch_of(faces, vertices));
        }
    }

private:
    struct Face {
        const Facet* facet;
        std::vector<std::size_t> vertices;
    };

    static void add_face(std::vector<std::uint32_t>& words, const Face& face,
                         std::span<const std::size_t> vertices) {
        const Facet& facet = *face.facet;
        const std::array<std::size_t, 4> order{0, facet.corners.size() - 1, 1, 2};
        std::uint32_t corners = 0;
        std::array<std::uint32_t, 4> uvs{};
        for (std::size_t which = 0; which < facet.corners.size(); ++which) {
            const auto number =
                std::ranges::find(vertices, face.vertices[order.at(which)]) - vertices.begin();
            const glm::uvec2 uv =
                glm::clamp(glm::round(facet.corners[order.at(which)].uv), Vec2(0),
                           glm::max(Vec2(facet.texture.width, facet.texture.height) - 1.0f, 0.0f));
            corners |= static_cast<std::uint32_t>(3 * number) << 8 * which;
            uvs.at(which) = (facet.texture.u + uv.x) | (facet.texture.v + uv.y) << 8;
        }
        words.push_back(corners);
        if ((facet.treatment.traits & Batch::textured) != 0) {
            words.append_range(std::array{uvs[0] | std::uint32_t{facet.texture.palette} << 16,
                                          uvs[1] | std::uint32_t{facet.texture.page} << 16,
                                          uvs[2] | uvs[3] << 16});
        }
    }

    Batch batch_of(std::vector<Face>& faces, const std::vector<std::size_t>& vertices) const {
        const auto triangles = std::ranges::stable_partition(
            faces, [](const Face& face) { return face.vertices.size() == 4; });
        std::vector<std::uint32_t> face_words;
        float span = 0;
        for (const Face& face : faces) {
            add_face(face_words, face, vertices);
            for (const Corner& from : face.facet->corners) {
                for (const Corner& to : face.facet->corners) {
                    span = std::max(span, glm::distance(from.position, to.position));
                }
            }
        }
        std::vector<std::uint32_t> vertex_words;
        std::vector<Batch::Run> runs;
        for (const std::size_t vertex : vertices) {
            const Stamp& stamp = stamps_[vertex];
            vertex_words.append_range(std::span(stamp.words).first(tint_ ? 4 : 3));
            if (runs.empty() || runs.back().bone != stamp.bone) {
                runs.push_back({static_cast<std::uint8_t>(stamp.bone)});
            }
            ++runs.back().count;
        }
        const Treatment& treatment = faces.front().facet->treatment;
        return {studio_.add(vertex_words).offset,
                studio_.add(face_words).offset,
                tint_ ? studio_.add(runs).offset : 0,
                tint_.value_or(0),
                static_cast<std::uint8_t>(vertices.size()),
                static_cast<std::uint8_t>(faces.size() - triangles.size()),
                static_cast<std::uint8_t>(triangles.size()),
                treatment.traits,
                treatment.bias,
                static_cast<std::uint16_t>(std::min(in_units(span) + 2, 16'000)),
                treatment.layer,
                treatment.fussiness};
    }

    Studio& studio_;
    std::optional<format::Rgb> tint_;
    std::map<Stamp, std::size_t> numbers_;
    std::vector<Stamp> stamps_;
    std::vector<Face> waiting_;
};

} // namespace

std::int32_t in_units(float metres) {
    return static_cast<std::int32_t>(std::floor(metres * format::units_a_metre + 0.5f));
}

format::Triple triple_of(Vec3 metres) {
    const auto part = [](float each) { return std::clamp(in_units(each), -32'767, 32'767); };
    return format::Triple::of(part(metres.x), part(metres.y), part(metres.z));
}

format::Slice<Batch> Studio::add_batches(const Facets& facets, Vec3 origin,
                                         std::optional<format::Rgb> tint) {
    std::map<Treatment, Batcher> batchers;
    for (const Facet& facet : facets) {
        batchers.try_emplace(facet.treatment, *this, tint).first->second.take(facet, origin);
    }
    std::vector<Batch> batches;
    for (auto& [treatment, batcher] : batchers) {
        batcher.cut_into(batches);
    }
    return add(batches);
}

void Studio::heed_stop() const {
    if (options.stop.stop_requested()) {
        throw Failure({"The cooking was called off.", level.name});
    }
}

void Studio::count_step() {
    heed_stop();
    if (options.progress) {
        options.progress(std::min(++steps_done_, steps), steps);
    }
}

void Studio::charge(CookedPicture::Cost& cost, const std::function<void()>& work) {
    const std::size_t memory_before = packer_.size();
    const std::size_t video_before = video.bytes_used();
    work();
    cost.memory += packer_.size() - memory_before;
    cost.video += video.bytes_used() - video_before;
}

} // namespace romp::cook::picture
