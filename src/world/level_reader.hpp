// Reads a level's JSON. level_file.cpp has the whole, level_parts.cpp its things and settings, and
// level_land.cpp its terrains.
#pragma once

#include "world/json_file.hpp"
#include "world/level_file.hpp"

namespace romp {

class LevelReader {
public:
    LevelReader(const JsonFile& file, const Blocks& blocks) : file_(file), blocks_(blocks) {}

    /// Only once.
    Level read();

private:
    using Keys = std::span<const std::string_view>;

    struct Child {
        ThingId id = ThingId::none;
        ThingId parent = ThingId::none;
        const Json* entry = nullptr; ///< Its "parent".
        ThingId climbed_from = ThingId::none;
    };

    void read_version();
    void read_things(const Json& list);
    void check_parents(std::vector<Child> children) const;
    void read_scripts(const Json& list);
    Script read_script(const Json& entry, Keys known) const;
    void read_joints(const Json& list);
    Joint read_joint(const Json& entry) const;
    JointEnd read_end(const Json& joint, const char* key, Unknown& unknown) const;

    void read_terrains(const Json& list);
    Terrain read_terrain(const Json& entry) const;
    void read_patches(const Json& list, TerrainId id);

    void read_settings(const Json& root);
    Placement read_thing(const Json& entry) const;
    std::string read_block(const Json& value) const;
    Quat read_turn(const Json& object, const char* key) const;

    /// Reads the member of `object` that `field` names, if it is there.
    template <class T>
    void read_member(const Json& object, const Field& field, T& value, Unknown& unknown) const;
    /// The same for one that came with version 3. An older file may use its name for anything, so
    /// unless it is only a label it is kept as "old_KEY".
    template <class T>
    void read_newer_member(const Json& object, const Field& field, T& value,
                           Unknown& unknown) const;
    template <class T>
    void read_value(const Json& json, const Field& field, T& value, Unknown& unknown) const;

    /// The members of `object` that aren't `known`. One that is, but for its capitals, is refused.
    /// An older file knew only the first `older` of them.
    std::string unknown_in(const Json& object, Keys known,
                           std::ptrdiff_t older = std::numeric_limits<std::ptrdiff_t>::max()) const;
    static void keep(Unknown& unknown, const std::string& place, const std::string& members);

    const JsonFile& file_;
    const Blocks& blocks_;
    std::uint32_t version_ = 0;
    Level level_;
};

} // namespace romp
