#include "assets/import/draft.hpp"

#include <cstring>

namespace romp {
namespace {

/// Copies values to or from bytes. Unlike a snapshot it takes a run of plain structs in one go,
/// which a million vertices need. Each struct is taken apart by name, so that a new member can't
/// be forgotten.
class Parcel {
public:
    Parcel() = default;
    explicit Parcel(std::span<const std::byte> bytes) : reader_(bytes), size_(bytes.size()) {}

    Bytes bytes() && { return std::move(writer_).bytes(); }

    void carry_all(auto&... values) { (carry(values), ...); }

    template <class T>
    void carry(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            copy(&value, sizeof value);
        } else {
            std::size_t count = value.size();
            carry(count);
            if (reader_ && count > size_) {
                throw Failure({.sentence = "A list is too long."});
            }
            value.resize(count);
            if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
                copy(value.data(), count * sizeof(typename T::value_type));
            } else {
                for (auto& item : value) {
                    carry(item);
                }
            }
        }
    }

    /// Any byte but 0 and 1 would be neither true nor false.
    void carry(bool& flag) {
        std::uint8_t byte = flag ? 1 : 0;
        carry(byte);
        flag = byte != 0;
    }

    void carry(Material::Map& map) {
        auto& [picture, wrap, second_uv, blocky] = map;
        carry_all(wrap, second_uv, blocky);
    }
    void carry(Material& material) {
        auto& [colour, roughness, metallic, two_sided, texture, alpha, cutoff, emission, bumpiness,
               occlusion, takes_variant, takes_paint, normal_map, roughness_map, metal_map,
               emission_map, occlusion_map, tiling] = material;
        carry_all(colour, roughness, metallic, two_sided, texture, alpha, cutoff, emission,
                  bumpiness, occlusion, takes_variant, takes_paint, normal_map, roughness_map,
                  metal_map, emission_map, occlusion_map);
    }
    void carry(Morph& morph) {
        auto& [weight, shifts] = morph;
        carry_all(weight, shifts);
    }
    void carry(ModelDraft::Piece& piece) {
        auto& [vertices, indices, morphs] = piece.mesh;
        carry_all(vertices, indices, morphs, piece.paint);
    }
    void carry(ModelDraft::Picture& picture) {
        auto& [name, bytes] = picture;
        carry_all(name, bytes);
    }
    void carry(ModelDraft::Paint& paint) {
        auto& [material, pictures, is_exact] = paint;
        carry_all(material, pictures, is_exact);
    }
    void carry(Track& track) {
        auto& [moves, target, curve, times, values] = track;
        carry_all(moves, target, curve, times, values);
    }
    void carry(Clip& clip) {
        auto& [name, seconds, tracks] = clip;
        carry_all(name, seconds, tracks);
    }
    void carry(Rigging::Node& node) {
        auto& [name, parent, rest, is_bone] = node;
        carry_all(name, parent, rest, is_bone);
    }
    void carry(ModelDraft& draft) {
        auto& [pictures, paints, pieces, rigging, files] = draft;
        auto& [nodes, joints, rest_weights, morph_names, clips, body] = rigging;
        carry_all(pictures, paints, pieces, nodes, joints, rest_weights, morph_names, clips, files);
    }
    void carry(Result<ModelDraft>& result) {
        bool succeeded = result.has_value();
        carry(succeeded);
        if (succeeded) {
            carry(*result);
            return;
        }
        Error error = result.error_or(Error{});
        carry_all(error.sentence, error.detail);
        result = fail(std::move(error));
    }

private:
    void copy(void* data, std::size_t size) {
        if (size > 0 && reader_) {
            reader_->read_bytes(data, size);
        } else if (size > 0) {
            writer_.write_bytes(data, size);
        }
    }

    SnapshotWriter writer_;
    std::optional<SnapshotReader> reader_;
    std::size_t size_ = 0;
};

bool is_sound(const Mesh& mesh, const Rigging& rigging) {
    bool sound = mesh.indices.size() % 3 == 0;
    for (const std::uint32_t index : mesh.indices) {
        sound = sound && index < mesh.vertices.size();
    }
    for (const Vertex& vertex : mesh.vertices) {
        sound = sound && std::ranges::max(vertex.joints) < rigging.joints.size();
    }
    for (const Morph& morph : mesh.morphs) {
        sound = sound && morph.weight < rigging.rest_weights.size() &&
                morph.shifts.size() == mesh.vertices.size();
    }
    return sound;
}

bool is_sound(const Rigging& rigging) {
    bool sound = !rigging.nodes.empty();
    for (std::size_t index = 0; index < rigging.nodes.size(); ++index) {
        sound = sound && std::cmp_less(rigging.nodes[index].parent, index);
    }
    for (const Rigging::Binding& joint : rigging.joints) {
        sound = sound && joint.node < rigging.nodes.size();
    }
    for (const Clip& clip : rigging.clips) {
        for (const Track& track : clip.tracks) {
            const std::size_t targets = track.moves == Track::Moves::weight
                                            ? rigging.rest_weights.size()
                                            : rigging.nodes.size();
            const std::size_t each = track.curve == Track::Curve::cubic ? 3 : 1;
            sound = sound && track.target < targets && !track.times.empty() &&
                    track.values.size() == each * track.times.size();
        }
    }
    return sound;
}

bool is_sound(const ModelDraft& draft) {
    bool sound = is_sound(draft.rigging);
    for (const ModelDraft::Paint& paint : draft.paints) {
        sound = sound && std::cmp_less(std::ranges::max(paint.pictures), draft.pictures.size());
    }
    for (const ModelDraft::Piece& piece : draft.pieces) {
        sound = sound && piece.paint < draft.paints.size() && is_sound(piece.mesh, draft.rigging);
    }
    return sound;
}

} // namespace

Bytes pack_draft(Result<ModelDraft> draft) {
    Parcel parcel;
    parcel.carry(draft);
    return std::move(parcel).bytes();
}

Result<ModelDraft> unpack_draft(std::span<const std::byte> bytes) {
    Result<ModelDraft> draft;
    try {
        Parcel(bytes).carry(draft);
    } catch (const Failure& failure) {
        return fail(damaged_model(failure.what()));
    }
    if (!draft && draft.error().sentence.empty()) {
        return fail(damaged_model("No reason was given."));
    }
    if (draft && !is_sound(*draft)) {
        return fail(damaged_model("One of its parts refers to another that isn't there."));
    }
    return draft;
}

Error damaged_model(std::string detail) {
    return {.sentence = "This model is damaged or cut short.", .detail = std::move(detail)};
}

} // namespace romp
