// Reading levels. level_text.cpp writes them.
#include "world/level_file.hpp"

#include "assets/skeleton.hpp"
#include "base/text.hpp"
#include "world/json_file.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::string_view too_new = "This level is from a newer Romp";
constexpr std::uint32_t any_whole_number = std::numeric_limits<std::uint32_t>::max();

/// A limit as it is written, without the error that a float adds.
double exactly(float limit) {
    return std::round(limit * 100.0) / 100;
}

class LevelReader {
public:
    LevelReader(const JsonFile& file, const Blocks& blocks) : file_(file), blocks_(blocks) {}

    Level read() const {
        const Json& root = file_.root();
        check_format(root);
        Level level;
        // Things may be of the level's own blocks, and joints need their things.
        if (const Json* scripts = member(root, "scripts")) {
            read_scripts(*scripts, level);
        }
        for (const auto& [key, value] : root.items()) {
            const bool left_out = value.is_null() && (key == "name" || key == "seed");
            if (key == "format" || key == "version" || key == "scripts" || key == "joints" ||
                left_out) {
                continue;
            }
            if (key == "name") {
                level.settings.name = file_.text(value, key);
            } else if (key == "seed") {
                level.settings.seed = file_.whole_number(value, key, 0, any_whole_number);
            } else if (key == "things") {
                read_things(value, level);
            } else {
                keep_unknown(level.unknown, key, value,
                             {"name", "seed", "things", "scripts", "joints"});
            }
        }
        if (!root.contains("things")) {
            file_.refuse(root, R"(This level has no "things". An empty lawn has "things": [].)");
        }
        if (const Json* joints = member(root, "joints")) {
            read_joints(*joints, level);
        }
        return level;
    }

private:
    /// Null when it is missing, or given as null.
    static const Json* member(const Json& object, const char* key) {
        const auto found = object.find(key);
        return found == object.end() || found->is_null() ? nullptr : &*found;
    }

    const Json& needed(const Json& object, const char* key, std::string_view what) const {
        if (!object.contains(key)) {
            file_.refuse(object, fmt::format(R"(This {} has no "{}".)", what, key));
        }
        return object[key];
    }

    void check_members(const Json& object, std::string_view what,
                       std::initializer_list<std::string_view> known) const {
        if (!object.is_object()) {
            file_.refuse(object, fmt::format("Each {} goes in curly brackets.", what));
        }
        for (const auto& [key, value] : object.items()) {
            if (!std::ranges::contains(known, key)) {
                file_.refuse(value, fmt::format("A {} can't have {}.", what, in_quotes(key)));
            }
        }
    }

    void check_format(const Json& root) const {
        if (!root.is_object() || root.value("format", Json()) != level_format) {
            file_.refuse(root, R"(This isn't a Romp level: it has no "format": "romp.level".)");
        }
        if (!root.contains("version")) {
            file_.refuse(root, R"(This level has no "version".)");
        }
        const Json& version = root["version"];
        if (file_.whole_number(version, "version", 1, any_whole_number) > level_version) {
            file_.refuse(version,
                         fmt::format("{}: it is version {}, and this Romp reads up to version {}.",
                                     too_new, version.dump(), level_version));
        }
    }

    void read_things(const Json& list, Level& level) const {
        file_.list(list, "things", Level::most_things);
        // Things written without an id are numbered after all those that have one.
        std::uint32_t last_id = 0;
        for (const bool numbered : {true, false}) {
            for (const Json& thing : list) {
                if (thing.contains("id") != numbered) {
                    continue;
                }
                const std::uint32_t id =
                    numbered ? file_.whole_number(thing["id"], "id", 1, Level::largest_id)
                             : last_id + 1;
                if (level.things.contains(ThingId{id})) {
                    file_.refuse(thing["id"], fmt::format("Two things have the id {}.", id));
                }
                if (id > Level::largest_id) {
                    file_.refuse(thing, R"(This thing needs an "id".)");
                }
                level.things.set(ThingId{id}, read_thing(thing, level));
                if (const Json* script = member(thing, "script")) {
                    check_members(*script, "script", {"layout", "lua"});
                    level.scripts.set(ScriptKey::of_thing(ThingId{id}), read_script(*script));
                }
                last_id = std::max(last_id, id);
            }
        }
    }

    Placement read_thing(const Json& thing, const Level& level) const {
        if (!thing.is_object()) {
            file_.refuse(thing, "Each thing goes in curly brackets.");
        }
        const std::initializer_list<std::string_view> known{"id",   "block",   "asset", "position",
                                                            "yaw",  "variant", "tilt",  "paint",
                                                            "size", "script"};
        Placement placement;
        for (const auto& [key, value] : thing.items()) {
            if (!std::ranges::contains(known, key)) {
                keep_unknown(placement.unknown, key, value, known);
            }
        }
        placement.block = read_block(needed(thing, "block", "thing"), level);
        placement.position = read_point(needed(thing, "position", "thing"), "position");
        if (const Json* asset = member(thing, "asset")) {
            placement.asset = file_.text(*asset, "asset");
        }
        placement.yaw_degrees = read_number(thing, "yaw", -3600, 3600).value_or(0);
        if (const Json* variant = member(thing, "variant")) {
            placement.variant = file_.whole_number(*variant, "variant", 0, any_whole_number);
        }
        placement.tilt = read_turn(thing, "tilt");
        if (const Json* paint = member(thing, "paint")) {
            placement.paint = read_three(*paint, "paint", 0, 1, "[1, 0.5, 0]");
        }
        placement.size = read_number(thing, "size", Placement::smallest, Placement::biggest);
        return placement;
    }

    std::string read_block(const Json& value, const Level& level) const {
        const std::string id(block_id_of(file_.text(value, "block")));
        const Block* block = blocks_.find(id);
        if (level.scripts.contains(ScriptKey::of_block(id))) {
            return id;
        }
        if (block == nullptr) {
            file_.refuse(value, fmt::format("There is no block called {}. There are: {}.",
                                            in_quotes(id), blocks_.list_ids()));
        }
        if (block->kind == Block::Kind::tool) {
            file_.refuse(value, in_quotes(id) + " is a tool, and can't be placed.");
        }
        return id;
    }

    void read_scripts(const Json& list, Level& level) const {
        for (const Json& entry : file_.list(list, "scripts", Level::most_things)) {
            check_members(entry, "script", {"for", "name", "borrowed", "layout", "lua"});
            const auto owner = read_choice(needed(entry, "for", "script"), "for", script_owners);
            const ScriptKey key{static_cast<ScriptKey::Owner>(owner),
                                file_.text(needed(entry, "name", "script"), "name")};
            if (level.scripts.contains(key)) {
                file_.refuse(entry["name"], "Two scripts are called " + in_quotes(key.name) + ".");
            }
            level.scripts.set(key, read_script(entry));
        }
    }

    Script read_script(const Json& entry) const {
        Script script;
        const Json& lua = needed(entry, "lua", "script");
        if (lua.is_array()) {
            std::string_view between;
            for (const Json& line : lua) {
                script.text += std::exchange(between, "\n");
                script.text += file_.text(line, "lua");
            }
        } else {
            script.text = file_.text(lua, "lua");
        }
        if (const Json* layout = member(entry, "layout")) {
            script.layout = file_.text(*layout, "layout");
        }
        if (const Json* borrowed = member(entry, "borrowed")) {
            script.borrowed = file_.truth(*borrowed, "borrowed");
        }
        if (std::max(script.text.size(), script.layout.size()) > Script::longest) {
            file_.refuse(entry, "This script is too long; the limit is 1 MB.");
        }
        return script;
    }

    void read_joints(const Json& list, Level& level) const {
        std::uint32_t id = 0;
        for (const Json& entry : file_.list(list, "joints", Joint::most)) {
            check_members(entry, "joint",
                          {"id", "kind", "from", "to", "length", "speed", "strength"});
            const Json* given = member(entry, "id");
            id = given != nullptr ? file_.whole_number(*given, "id", 1, Level::largest_id) : id + 1;
            if (level.joints.contains(JointId{id})) {
                file_.refuse(entry, fmt::format("Two joints have the id {}.", id));
            }
            level.joints.set(JointId{id}, read_joint(entry, level));
        }
    }

    Joint read_joint(const Json& entry, const Level& level) const {
        Joint joint{.kind = static_cast<Joint::Kind>(
                        read_choice(needed(entry, "kind", "joint"), "kind", Joint::kind_names)),
                    .ends = {read_end(needed(entry, "from", "joint"), level),
                             read_end(needed(entry, "to", "joint"), level)}};
        if (joint.ends[0].thing == joint.ends[1].thing) {
            file_.refuse(entry, "Both ends of this joint are on the same thing.");
        }
        if (joint.kind == Joint::Kind::rope) {
            joint.length = static_cast<float>(file_.number(needed(entry, "length", "rope"),
                                                           "length", exactly(Joint::shortest_rope),
                                                           Joint::longest_rope));
        } else if (joint.kind == Joint::Kind::hinge) {
            const auto speed = read_number(entry, "speed", -Motor::top_speed, Motor::top_speed);
            const auto strength = read_number(entry, "strength", 0, Motor::most_strength);
            joint.motor = {speed.value_or(0), strength.value_or(speed ? Motor::usual_strength : 0)};
        }
        return joint;
    }

    JointEnd read_end(const Json& entry, const Level& level) const {
        check_members(entry, "joint's end", {"thing", "bone", "at", "turn"});
        JointEnd end{.frame = {read_point(needed(entry, "at", "joint's end"), "at"),
                               read_turn(entry, "turn")}};
        if (const Json* thing = member(entry, "thing")) {
            end.thing = ThingId{file_.whole_number(*thing, "thing", 1, Level::largest_id)};
            if (!level.things.contains(end.thing)) {
                file_.refuse(*thing, fmt::format("No thing has the id {}.", thing->dump()));
            }
        }
        if (const Json* bone = member(entry, "bone")) {
            end.bone = static_cast<std::uint8_t>(
                file_.whole_number(*bone, "bone", 0, humanoid::bone_count - 1));
        }
        return end;
    }

    std::size_t read_choice(const Json& value, std::string_view name,
                            const std::array<std::string_view, 3>& choices) const {
        const auto* const found = std::ranges::find(choices, file_.text(value, name));
        if (found == choices.end()) {
            file_.refuse(value, fmt::format(R"("{}" must be "{}", "{}" or "{}".)", name, choices[0],
                                            choices[1], choices[2]));
        }
        return found - choices.begin();
    }

    std::optional<float> read_number(const Json& object, const char* key, float low,
                                     float high) const {
        const Json* value = member(object, key);
        if (value == nullptr) {
            return std::nullopt;
        }
        return static_cast<float>(file_.number(*value, key, exactly(low), exactly(high)));
    }

    Vec3 read_three(const Json& value, std::string_view name, float low, float high,
                    std::string_view example) const {
        if (!value.is_array() || value.size() != 3) {
            file_.refuse(value,
                         fmt::format(R"("{}" must be three numbers, such as {}.)", name, example));
        }
        const auto part = [&](int axis) { return file_.number(value[axis], name, low, high); };
        return {part(0), part(1), part(2)};
    }

    Vec3 read_point(const Json& value, std::string_view name) const {
        return read_three(value, name, -Level::reach, Level::reach, "[1.5, 0, -2]");
    }

    Quat read_turn(const Json& object, const char* key) const {
        const Json* value = member(object, key);
        if (value == nullptr) {
            return unturned;
        }
        const auto part = [&](int index) {
            return static_cast<float>(file_.number((*value)[index], key, -1, 1));
        };
        if (value->is_array() && value->size() == 4) {
            const Quat turn{part(3), part(0), part(1), part(2)};
            if (std::abs(glm::length(turn) - 1) < 0.05f) {
                return turn;
            }
        }
        file_.refuse(*value,
                     fmt::format(R"("{}" must be a unit quaternion, such as [0, 0, 0, 1].)", key));
    }

    /// Keeps a member for saving, unless it is a known one in capitals, which would be ignored.
    void keep_unknown(std::string& kept, const std::string& key, const Json& value,
                      std::initializer_list<std::string_view> known) const {
        if (std::ranges::contains(known, lower_case(key))) {
            file_.refuse(
                value, fmt::format("Write {} as {}.", in_quotes(key), in_quotes(lower_case(key))));
        }
        kept += (kept.empty() ? "" : ", ") + to_json(key) + ": " + value.dump();
    }

    const JsonFile& file_;
    const Blocks& blocks_;
};

} // namespace

Result<Level> level_from_text(std::string text, const std::string& source, const Blocks& blocks) {
    try {
        return LevelReader(JsonFile(std::move(text), source), blocks).read();
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

bool is_from_newer_romp(const Error& error) {
    return error.sentence.starts_with(too_new);
}

Result<> save_level(const Level& level, const std::filesystem::path& path) {
    return write_file(path, level_to_text(level));
}

Result<Level> load_level(const std::filesystem::path& path, const Blocks& blocks) {
    return read_text_file(path, largest_level_file).and_then([&](std::string text) {
        return level_from_text(std::move(text), path.string(), blocks);
    });
}

} // namespace romp
