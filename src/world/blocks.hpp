// The kinds of thing that a world can hold, as data: a shape, a weight and a substance each.
#pragma once

#include "assets/model.hpp"
#include "assets/substance.hpp"
#include "physics/body.hpp"
#include "physics/shape.hpp"

#include <deque>
#include <string>

namespace romp {

struct Block {
    enum class Kind : std::uint8_t { prop, person };

    std::string id;
    /// Empty for a built-in toy. A pack's model is a variety of the block that it resembles.
    std::string asset;
    std::string label;
    Kind kind = Kind::prop;
    Shape shape; ///< With the origin at its bottom centre.
    BodyTraits body;
    Substance substance = Substance::wood;
};

/// What the Throw toy throws.
inline constexpr std::string_view heavy_ball_id = "heavy_ball";

/// Filled before a world is made, and left alone while it runs.
class Blocks {
public:
    static Blocks built_in();

    const Block& add(Block block);
    /// Adds a variety of `base` that has the shape of `model`.
    const Block& add_variety(const Block& base, std::string asset, const Model& model);

    /// The plain block stands in for a variety that isn't here. Null for an unknown id.
    const Block* find(std::string_view id, std::string_view asset = {}) const;
    const std::deque<Block>& all() const { return blocks_; }
    /// "person, crate, …", for messages.
    std::string list_ids() const;

private:
    std::deque<Block> blocks_;
};

/// The id that `name` stands for: "box" is another name for "crate".
std::string_view block_id_of(std::string_view name);

} // namespace romp
