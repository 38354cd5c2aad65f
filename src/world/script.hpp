// A script as a level keeps it: whose it is, its Lua, and how its graph is laid out.
#pragma once

#include "base/files.hpp"
#include "base/ids.hpp"
#include "base/table.hpp"

#include <string>

namespace romp {

struct ScriptKey {
    /// In the order that they start.
    enum class Owner : std::uint8_t {
        module, ///< Runs only when another script requires it.
        block,  ///< A block's file: its definition and its recipe.
        level,
        thing, ///< Takes the place of the recipe, for one thing.
    };

    Owner owner = Owner::level;
    /// A block's id, or the name of a level's script or module, without ".lua".
    std::string name;
    ThingId thing = ThingId::none;

    /// The script that Look opens for the ground.
    static ScriptKey of_level() { return {.name = "level"}; }
    static ScriptKey of_block(std::string id) { return {Owner::block, std::move(id)}; }
    static ScriptKey of_thing(ThingId id) { return {.owner = Owner::thing, .thing = id}; }

    /// What errors call it: "bat.lua", "thing 12".
    std::string title() const;

    auto operator<=>(const ScriptKey&) const = default;

    void fields(this auto& self, auto&& field) {
        field("owner", self.owner);
        field("name", self.name);
        field("thing", self.thing);
    }
};

/// The module that `require` is asking for: "tools/dice" for "tools.dice" or "tools/dice.lua".
/// Nothing for a name that would lead out of the game's folder.
std::optional<std::string> module_name(std::string_view required);

struct Script {
    static constexpr std::size_t longest = megabyte;

    std::string text;
    /// Block positions, notes and unwired blocks, as the graph editor wrote them.
    std::string layout;
    /// A copy of a block's file, kept for its layout or so that the level opens without that file.
    /// The file comes first.
    bool borrowed = false;
    std::string unknown; ///< As in `Unknown`.

    bool operator==(const Script&) const = default;

    void fields(this auto& self, auto&& field) {
        field("text", self.text);
        field("layout", self.layout);
        field("borrowed", self.borrowed);
        field("unknown", self.unknown);
    }
};

/// The hash covers what scripts do, and not what they are called or how they are spelt.
struct ScriptSet : Table<ScriptKey, Script> {
    bool operator==(const ScriptSet&) const = default;

    // NOLINTNEXTLINE(*-derived-method-shadowing-base-method): snapshots call it by its exact type.
    void save(SnapshotWriter& out) const {
        if (!out.is_for_hashing()) {
            Table::save(out);
        }
    }
};

} // namespace romp
