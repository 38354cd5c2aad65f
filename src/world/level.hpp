// The level is a document: what was placed, and where. The world is its running copy.
#pragma once

#include "base/ids.hpp"
#include "base/table.hpp"
#include "terrain/landscape.hpp"
#include "world/components.hpp"
#include "world/joint.hpp"
#include "world/script.hpp"
#include "world/settings.hpp"

#include <string>

namespace romp {

struct Placement {
    static constexpr float smallest = 0.05f;
    static constexpr float biggest = 20;
    /// A model may have been drawn in millimetres, or exported a hundred times too small.
    static constexpr float smallest_model = 0.001f;
    static constexpr float biggest_model = 100;
    /// Its size times its stretch is kept within its `scale_range` as it arrives.
    static constexpr float most_stretch = 1000;
    static constexpr float most_yaw = 3600;

    std::string block;
    std::string asset; ///< "pack/model", or empty for the built-in toy.
    Vec3 position{};   ///< Of the bottom centre.
    float yaw_degrees = 0;
    /// Chooses among a block's looks: each person's face, clothes and build.
    std::uint32_t variant = 0;
    /// How it leans, before it is turned by its yaw.
    Quat tilt = unturned;
    /// Without these, it has its block's.
    std::optional<Vec3> paint;
    std::optional<float> size;
    /// On top of its size, along its own axes.
    Vec3 stretch{1};
    /// Whether `position` is that of its model's own origin, and not of its bottom centre.
    bool pivot = false;

    std::string name;
    /// It goes where its parent goes. Its own place is in the world's space all the same.
    ThingId parent = ThingId::none;
    /// In Build, what is hidden isn't drawn and what is locked can't be picked. Play ignores both.
    bool hidden = false;
    bool locked = false;

    Body body;
    Surface surface;
    std::optional<Blockout> blockout;
    std::optional<Lamp> light;
    std::optional<Breakable> breakable;
    std::optional<Jiggle> jiggle;
    std::optional<NavVolume> nav_volume;
    std::optional<NavLink> nav_link;
    /// A creature's pose. A bone that it doesn't have is ignored.
    std::vector<BoneTurn> bones;
    Unknown unknown;

    /// As it is written. `pose_of` allows for the pivot.
    Pose pose() const;
    /// The least and the most that it may be scaled by.
    std::pair<float, float> scale_range() const;
    /// Rounds to a millimetre and a tenth of a degree, which keeps files readable. It is the
    /// bottom centre that goes there.
    void move_to(Vec3 to, float yaw);
    void move_to(const Pose& to);
    Vec3 turn_of(std::string_view bone) const;
    /// The degrees are kept within their range.
    void turn_bone(std::string_view bone, Vec3 degrees);

    bool operator==(const Placement&) const = default;

    void fields(this auto& self, auto&& field) {
        field("block", self.block);
        field("asset", self.asset);
        field("position", self.position);
        field("yaw", self.yaw_degrees);
        field("variant", self.variant);
        field("tilt", self.tilt);
        field("paint", self.paint);
        field("size", self.size);
        field("stretch", self.stretch);
        field("pivot", self.pivot);
        field("name", self.name);
        field("parent", self.parent);
        field("hidden", self.hidden);
        field("locked", self.locked);
        field("body", self.body);
        field("surface", self.surface);
        field("blockout", self.blockout);
        field("light", self.light);
        field("breakable", self.breakable);
        field("jiggle", self.jiggle);
        field("nav_volume", self.nav_volume);
        field("nav_link", self.nav_link);
        field("bones", self.bones);
        field("unknown", self.unknown);
    }
};

struct Level {
    static constexpr std::size_t most_things = 100'000;
    static constexpr std::uint32_t largest_id = 1'000'000'000;
    /// In bytes, of any name or description.
    static constexpr std::size_t longest_text = 10'000;
    /// Metres from the origin, along any axis.
    static constexpr float reach = 20'000;

    Settings settings;
    Table<ThingId, Placement> things;
    JointSet joints;
    ScriptSet scripts;
    Landscape land;
    Unknown unknown;

    bool operator==(const Level&) const = default;

    void fields(this auto& self, auto&& field) {
        field("settings", self.settings);
        field("things", self.things);
        field("joints", self.joints);
        field("scripts", self.scripts);
        field("land", self.land);
        field("unknown", self.unknown);
    }
};

/// To a tenth of a millimetre and about a thousandth of a degree, which keeps files readable.
Pose rounded(const Pose& pose);

/// False for a point that is too far out, or not a number.
bool within_level(Vec3 point);

/// Whether every field is within its range, so that a file could hold it.
bool is_valid(const Placement& thing);
bool is_valid(const Settings& settings);
bool is_valid(const Joint& joint);
bool is_valid(const Terrain& terrain);

} // namespace romp
