// Everything the renderer is told about a frame. It holds no game objects, and no Vulkan.
#pragma once

#include "assets/atmosphere.hpp"
#include "assets/mark_kind.hpp"
#include "assets/model.hpp"
#include "assets/sprite_picture.hpp"
#include "render/camera.hpp"
#include "render/spray.hpp"

namespace romp {

/// A mark, as shaders/marks.glsl reads it. It is painted on whatever surface is near its middle.
struct Decal {
    Vec3 centre{};
    float radius = 0.5f;
    Vec3 normal = y_axis;
    MarkKind kind = MarkKind::scorch;
    Vec3 across = x_axis; ///< Square to `normal`.
    float seed = 0;       ///< From 0 to 1.
    Vec3 colour{};
    float padding = 0;
};

/// Some of `DrawList::decals`.
struct DecalRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    auto operator<=>(const DecalRange&) const = default;
};

/// A picture that faces the camera.
struct Billboard {
    Vec3 centre{};
    float height = 0.5f;
    Vec3 colour{1};
    SpritePicture picture = SpritePicture::star;
};

/// A bit of liquid. Those that are near each other are drawn as one surface.
struct Blob {
    Vec3 centre{};
    float radius = 0.05f;
    std::array<std::uint8_t, 3> colour{}; ///< In sRGB.
    std::uint8_t opacity = 255;
    std::uint8_t heat = 0; ///< How brightly it glows.
    std::uint8_t roughness = 0;
    std::uint8_t metal = 0;
    std::uint8_t froth = 0;
};

/// Changes to what a model's materials say.
struct Finish {
    std::optional<float> metal;
    std::optional<float> roughness;
    float opacity = 1;
    /// How much of it is charcoal. With any, its glow is that of embers, in the cracks.
    float charred = 0;
    float molten = 0;      ///< How far it has turned to lava, unless it is charred.
    bool gridded = false;  ///< The world's metres are drawn on it.
    bool outlined = false; ///< Its outline shows, even through what is in front of it.
    /// Which of `DrawList::outline_colours` that has.
    std::uint8_t outline_colour = 0;
    ImageRef variant; ///< In place of the texture of each material that `takes_variant`.
    DecalRange decals;
    /// How fast its textures slide, in widths a second. The grid slides as many metres.
    Vec2 scroll{};
};

struct Instance {
    const Model* model = nullptr;
    /// For a skinned model the joints place the vertices, and this only places `Model::bounds`
    /// for culling.
    Mat4 transform{1};
    Vec3 tint{1};
    /// Light added on top, strongest at the rim: a hovered thing glows and a hit one flashes.
    Vec3 glow{0};
    /// Where its `Model::joint_count` matrices start in `DrawList::joints`.
    std::uint32_t first_joint = 0;
    bool casts_shadow = true;
    /// A colour, and how much of it covers the model's own. Its light and dark still show through.
    Vec4 paint{0};
    /// Where the weights of its morphs start in `DrawList::weights`.
    std::uint32_t first_weight = 0;
    Finish finish;
};

/// A soft dark patch that seats a thing on the lawn, where sky light can't get under it.
struct ContactShade {
    Vec3 centre{};  ///< On the lawn.
    Vec2 half_size; ///< Of the footprint. The shade fades out beyond it.
    float yaw = 0;
    float roundness = 1; ///< 0 for a rectangle, 1 for an ellipse.
    float strength = 1;
    Vec2 slope{}; ///< How far the ground rises in a metre along X, and along Z.
};

/// A lamp. The quality says how many of those in view shine, and how many of those cast shadows.
struct Light {
    Vec3 position{};
    float reach = 4; ///< It has faded to nothing this far away.
    Vec3 colour{1};  ///< What a white, matt surface gives back from close by.
    Vec3 direction{0, -1, 0};
    float cone = 2 * pi; ///< The whole angle of its beam.
    bool casts_shadows = true;
};

struct Weather {
    Atmosphere atmosphere;      ///< The way to its sun is `DrawList::to_sun`.
    Vec3 wind{};                ///< It slants the rain.
    std::optional<Vec3> ground; ///< In place of grass.
};

struct DrawnWater;

struct DrawList {
    Camera camera;
    /// Draws the picture from here, to show what is kept for `camera`, and the edges of its view.
    std::optional<Camera> onlooker;
    /// Multiplies all light on its way to the screen.
    float brightness = 1;
    /// Drives what drifts by itself, such as clouds.
    float seconds = 0;
    /// Of unit length. It starts behind the camera's left shoulder, to light the faces it sees.
    Vec3 to_sun = glm::normalize(Vec3(-0.54f, 0.67f, 0.51f));
    /// With none it is a sunny day wherever the sun is, which is a little quicker to draw.
    std::optional<Weather> weather;
    /// Metres between the lines of a grid on the lawn, round what the camera looks at.
    std::optional<float> grid_step;
    static constexpr std::size_t most_outline_colours = 16;
    /// In sRGB. The first is for what the player has selected.
    std::array<Vec3, most_outline_colours> outline_colours{Vec3(1, 0.56f, 0.05f)};
    std::vector<Instance> instances;
    /// Each takes a vertex from the model's rest pose to the world.
    std::vector<Mat4> joints;
    std::vector<float> weights;
    std::vector<ContactShade> shades;
    std::vector<Light> lights;
    /// Each shows only on the instances whose finish asks for it. Later ones cover earlier ones.
    std::vector<Decal> decals;
    std::vector<Decal> lawn_decals;
    /// Where terrain takes the lawn's place: the least X and Z of each, and then the greatest.
    std::vector<Vec4> lawn_holes;
    std::vector<Spray> sprays;
    /// Null where there is no sea and no pond.
    std::shared_ptr<const DrawnWater> water;
    std::vector<Billboard> billboards;
    std::vector<Blob> blobs;
    bool blobs_are_apart = false; ///< Each is drawn as a ball, to show the particles.

    /// Keeps the memory, so that a steady frame allocates nothing.
    void clear() {
        onlooker.reset();
        instances.clear();
        joints.clear();
        weights.clear();
        shades.clear();
        lights.clear();
        decals.clear();
        lawn_decals.clear();
        lawn_holes.clear();
        sprays.clear();
        water.reset();
        billboards.clear();
        blobs.clear();
        blobs_are_apart = false;
    }
};

} // namespace romp
