// The kinds of thing that a world can hold, as data: a shape, a weight and a substance each.
#pragma once

#include "assets/anatomy.hpp"
#include "assets/model.hpp"
#include "assets/substance.hpp"
#include "physics/body.hpp"
#include "physics/triangle_mesh.hpp"
#include "world/components.hpp"

#include <map>
#include <memory>
#include <ranges>
#include <string>

namespace romp {

struct FittedRig;

struct Block {
    enum class Kind : std::uint8_t { prop, person, tool, animal };
    static constexpr std::array<std::string_view, 4> kind_names{"prop", "character", "tool",
                                                                "animal"};
    /// How a tool is used: swung as a bat, tapped on one thing, drawn from one thing to another, or
    /// held down and rubbed over the ground.
    enum class Gesture : std::uint8_t { swing, tap, link, rub };
    /// A toy has a file. The rest are what Build places, and a placeholder is a missing model.
    enum class Make : std::uint8_t { toy, model, placeholder, blockout, marker };

    /// One painted lump of a toy that has no model.
    struct Part {
        Solid solid;
        Vec3 colour{1};
    };

    std::string id;
    /// Empty for a built-in toy. A pack's model is a variety of the block that it resembles.
    std::string asset;
    std::string label;
    Kind kind = Kind::prop;
    Make make = Make::toy;
    Shape shape; ///< With the origin at its bottom centre.
    BodyTraits body;
    Substance substance = Substance::wood;
    /// With none it is safe from knocks and sparks, unless a level gives it a material.
    std::optional<Breakable> breaks;
    bool hollow = false; ///< It breaks into bits of its shell, and not into lumps.
    /// With none, it floats as its material does.
    std::optional<float> density;
    /// Afloat, its weight hangs this many metres below its middle, which rights it.
    float ballast = 0;
    /// Where a rider sits: from a prop's origin, or from the middle of an animal's back.
    std::optional<Vec3> seat;
    float pace = 3; ///< The speed at which an animal carries one.

    /// Null for a prop, and for the built-in person, whose build goes by their variant.
    AnatomyRef anatomy;
    Proportions proportions; ///< What an animal's anatomy was made from, unless it was imported.

    ModelRef imported; ///< The model of its `asset`.
    /// Null unless that model is a person or an animal. If it has bones all the same, this says
    /// why.
    std::shared_ptr<const FittedRig> fitted;
    std::string rig_problem;
    TriangleMesh triangles;
    Vec3 pivot{};      ///< Where that model's own origin is.
    std::string model; ///< The name of a built-in model. Without one, it is drawn from `parts`.
    std::vector<Part> parts;
    std::optional<Vec3> paint; ///< The colour that a new one has.
    float size = 1;            ///< How much bigger than `shape` and its model a new one is.
    bool trigger = false;      ///< Things pass through it, and raise Entered and Left.
    bool aims = false;         ///< It has a front, which should be easy to see when it is placed.
    Gesture gesture = Gesture::tap;
    std::string drawer; ///< Which page of the palette it is on. Empty for none.
    int order = 0;      ///< Its place on that page.
    std::string text;   ///< Its whole Lua file.

    bool is_creature() const { return kind == Kind::person || kind == Kind::animal; }
};

/// What the Throw toy throws.
inline constexpr std::string_view heavy_ball_id = "heavy_ball";

// The blocks that Build places, which have no file and no picture on the palette.
/// With an `asset`. While that is missing, it is a placeholder.
inline constexpr std::string_view model_id = "model";
inline constexpr std::string_view blockout_id = "blockout";
/// Nothing to see or touch in Play: a parent for other things, or the bearer of a light.
inline constexpr std::string_view marker_id = "marker";

/// The block that `asset`, spelt as the level spells it, is placed as. It takes a while for a big
/// model, and any thread may ask.
Block model_block(std::string asset, ModelRef model);
/// A variety of `base` that has the shape of `model`.
Block variety_block(const Block& base, std::string asset, const Model& model);

/// A variety of the creature `base` that is an imported one. Both must be people, or both animals.
Block creature_block(const Block& base, const Block& model);

/// The one body of a creature on its feet. Its first solid is what it stands on.
Shape standing_shape(const Anatomy& anatomy);

/// Copies share their blocks, which never change.
class Blocks {
public:
    using Shared = std::shared_ptr<const Block>;

    const Block& add(Block block);
    /// Takes the place of the block with its id and asset, if there is one.
    void put(Shared block);
    void start_again_from(const Blocks& other);

    /// The plain block stands in for a variety that isn't here. Null for an unknown id.
    const Block* find(std::string_view id, std::string_view asset = {}) const;
    /// Null unless just that one has been added.
    Shared share(std::string_view id, std::string_view asset = {}) const;
    /// The toys.
    auto all() const { return blocks_ | std::views::transform(held_by); }
    /// Changes whenever a block is added or defined anew.
    std::uint64_t revision() const { return revision_; }
    /// "person, crate, …", for messages.
    std::string list_ids() const;

private:
    static const Block& held_by(const Shared& block) { return *block; }

    std::vector<Shared> blocks_;
    /// By id and asset. Each key points into its block.
    std::map<std::pair<std::string_view, std::string_view>, Shared> index_;
    std::uint64_t revision_ = 0;
};

/// Whether the points enclose a real volume, which a sheet at any angle does not.
bool has_thickness(const std::vector<Vec3>& points, float least);

/// The id that `name` stands for: "box" is another name for "crate".
std::string_view block_id_of(std::string_view name);

} // namespace romp
