// What a thing can be given besides its place. Whatever is left unset is as its block has it.
#pragma once

#include "assets/blockout.hpp"
#include "assets/substance.hpp"

#include <optional>
#include <string>

namespace romp {

/// How it collides.
struct Body {
    /// `shape` is a toy's own. For a model it is its mesh while fixed, and its hull while loose.
    enum class Collision : std::uint8_t { shape, mesh, hull, box, none };
    static constexpr auto collision_names =
        std::to_array<std::string_view>({"auto", "mesh", "hull", "box", "none"});
    /// `usual` is loose for a small prop, and fixed for a floor, a wall or a building.
    enum class Motion : std::uint8_t { usual, fixed, loose };
    static constexpr auto motion_names =
        std::to_array<std::string_view>({"auto", "fixed", "loose"});

    Collision collision = Collision::shape;
    Motion motion = Motion::usual;
    std::optional<bool> trigger;
    std::uint32_t layer = 0;
    std::optional<Substance> material;
    /// From 0, which is hard, to 1. Only a small prop heeds it.
    std::optional<float> squish;
    /// Kilograms a cubic metre. It decides how the thing floats, and not what it weighs.
    std::optional<float> density;

    static constexpr Field density_field{"density", "Density", 1, 25'000, 50};

    bool operator==(const Body&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{.key = "collision", .label = "Collision", .choices = collision_names},
              self.collision);
        field(Field{.key = "motion", .label = "Motion", .choices = motion_names}, self.motion);
        field(Field{"trigger", "Trigger"}, self.trigger);
        field(Field{"layer", "Layer", 0, 15, 1}, self.layer);
        field(Field{.key = "material", .label = "Feels like", .choices = substance_names},
              self.material);
        field(Field{"squish", "Squish", 0, 1, 0.1f}, self.squish);
        field(density_field, self.density);
    }
};

/// How it is drawn, apart from its paint.
struct Surface {
    std::optional<float> metal;
    std::optional<float> roughness;
    /// The file name of one of its pack's texture variants. Empty for the level's choice.
    std::string texture;
    /// Whether the world's grid is drawn over it. Unset, the level decides.
    std::optional<bool> grid;
    /// One of its model's clips, played round and round.
    std::string clip;
    float opacity = 1;
    /// How fast its textures slide across and down, in widths a second. The grid slides as many
    /// metres, along X and Z.
    float scroll_u = 0;
    float scroll_v = 0;

    bool operator==(const Surface&) const = default;

    void fields(this auto& self, auto&& field) {
        using enum Field::Meaning;
        field(Field{"metal", "Metal"}, self.metal);
        field(Field{"roughness", "Roughness"}, self.roughness);
        field(Field{.key = "texture", .label = "Texture", .meaning = texture}, self.texture);
        field(Field{"grid", "Grid"}, self.grid);
        field(Field{.key = "clip", .label = "Clip", .meaning = clip}, self.clip);
        field(Field{"opacity", "Opacity", 0.05f, 1, 0.05f}, self.opacity);
        field(Field{"scroll_u", "Scroll across", -20, 20, 0.1f}, self.scroll_u);
        field(Field{"scroll_v", "Scroll down", -20, 20, 0.1f}, self.scroll_v);
    }
};

/// A point light, or a spot that shines down its thing's Y axis.
struct Lamp {
    Vec3 colour{1, 0.85f, 0.6f};
    float strength = 2;
    float reach = 8;
    float cone = 360; ///< The whole angle of its beam, in degrees.
    bool shadows = true;

    bool operator==(const Lamp&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{.key = "colour", .label = "Colour", .meaning = Field::Meaning::colour},
              self.colour);
        field(Field{"strength", "Strength", 0, 100, 0.25f}, self.strength);
        field(Field{"reach", "Reach", 0.5f, 200, 0.5f}, self.reach);
        field(Field{"cone", "Cone", 5, 360, 5}, self.cone);
        field(Field{"shadows", "Shadows"}, self.shadows);
    }
};

/// One bone of a creature's pose.
struct BoneTurn {
    std::string bone;
    /// In degrees, as for a thing: rolled about Z, pitched about X, and then turned about Y.
    Vec3 turn{};

    bool operator==(const BoneTurn&) const = default;

    static constexpr Field turn_field{"turn", "Turn", -180, 180, 15};

    void fields(this auto& self, auto&& field) {
        field(Field{"bone", "Bone"}, self.bone);
        field(turn_field, self.turn);
    }
};

/// How its loose parts swing. The numbers are times the usual.
struct Jiggle {
    static constexpr Field amount_field{"amount", "Amount", 0, 3, 0.25f};
    static constexpr Field stiffness_field{"stiffness", "Stiffness", 0.25f, 4, 0.25f};
    static constexpr Field damping_field{"damping", "Damping", 0.25f, 4, 0.25f};
    static constexpr Field limit_field{"limit", "Limit", 5, 120, 5};

    float amount = 1;
    float stiffness = 1;
    float damping = 1;
    std::optional<float> limit; ///< The most that any one bone may turn, in degrees.
    /// Where chains start in an imported model, with commas between.
    std::string bones;
    bool by_name = true; ///< Whether bones with names such as "ear" and "tail" start chains too.

    bool operator==(const Jiggle&) const = default;

    void fields(this auto& self, auto&& field) {
        field(amount_field, self.amount);
        field(stiffness_field, self.stiffness);
        field(damping_field, self.damping);
        field(limit_field, self.limit);
        field(Field{"bones", "Bones"}, self.bones);
        field(Field{"by_name", "Find by name"}, self.by_name);
    }
};

/// What it is made of, and how that breaks. Whatever is unset is as the material has it.
struct Breakable {
    enum class Pattern : std::uint8_t { splinters, chunks, radial, shards, bricks, dents, none };
    static constexpr auto pattern_names = std::to_array<std::string_view>(
        {"splinters", "chunks", "radial", "shards", "bricks", "dents", "none"});
    static constexpr Field chunk_field{"chunk", "Chunk size", 0.05f, 5, 0.05f};
    static constexpr Field toughness_field{"toughness", "Toughness", 0.05f, 100, 0.25f};

    std::string material = "wood"; ///< Or one that a script defines.
    std::optional<Pattern> pattern;
    std::optional<float> chunk;
    float toughness = 1;    ///< Times the speed that it takes to break it.
    std::uint32_t seed = 0; ///< With 0, it goes by the level's seed and the thing's id.

    bool operator==(const Breakable&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{.key = "material", .label = "Material", .choices = substance_names},
              self.material);
        field(Field{.key = "pattern", .label = "Pattern", .choices = pattern_names}, self.pattern);
        field(chunk_field, self.chunk);
        field(toughness_field, self.toughness);
        field(Field{"seed", "Seed", 0, 4'294'967'295.0f, 1}, self.seed);
    }
};

} // namespace romp
