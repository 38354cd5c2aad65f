// A prop as it is while it is whole: one rigid model at its full size, to be cut, dented or melted.
#pragma once

#include "world/things.hpp"

namespace romp {

/// What to make that model from. It holds all that it needs, so another thread may have it.
struct Original {
    /// A finer model is cut as the hull round it.
    static constexpr std::size_t most_triangles = 40'000;

    static Original of(const Block& block, const Thing::Look& look);

    /// The same for two that give the same model, for as long as either lasts.
    std::uint64_t key() const;
    /// Slow. A toy's moving parts are at rest.
    ModelRef sculpt() const;

    ModelRef model; ///< Imported, or a blockout shape.
    std::string toy;
    std::vector<Block::Part> parts;
    Vec3 scale{1};
    bool hollow = false;
};

/// Over its whole surface, textures included.
Vec3 average_colour(const Model& model);

} // namespace romp
