// A model as its file describes it, before its textures are found. It is what the process that
// reads the file hands back.
#pragma once

#include "assets/rigging.hpp"
#include "base/error.hpp"
#include "base/snapshot.hpp"

namespace romp {

struct ModelDraft {
    struct Picture {
        std::string name;
        std::string bytes; ///< Of a picture file that is inside the model's.
    };

    struct Paint {
        Material material;
        /// For each of `material_maps`, one of the draft's pictures, or -1.
        std::array<int, material_maps.size()> pictures{-1, -1, -1, -1, -1, -1};
        /// Only glTF multiplies a colour by its texture, and says what alpha is for.
        bool is_exact = false;
    };

    /// One of the file's meshes, in its own space and bound to the rigging's joints.
    struct Piece {
        Mesh mesh;
        std::uint32_t paint = 0;
    };

    std::vector<Picture> pictures;
    std::vector<Paint> paints;
    std::vector<Piece> pieces;
    Rigging rigging;
    /// The paths of the model's file, and of the buffers and materials that were read with it.
    std::vector<std::string> files;
};

Bytes pack_draft(Result<ModelDraft> draft);
/// Trusts nothing: every index in what it gives is within its list.
Result<ModelDraft> unpack_draft(std::span<const std::byte> bytes);

Error damaged_model(std::string detail);

} // namespace romp
