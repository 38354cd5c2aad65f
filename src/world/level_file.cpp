// Reading levels. level_text.cpp writes them.
#include "world/level_file.hpp"

#include "assets/skeleton.hpp"
#include "base/text.hpp"
#include "world/level_reader.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::string_view too_new = "This level is from a newer Romp";

constexpr auto script_keys =
    std::to_array<std::string_view>({"layout", "lua", "for", "name", "borrowed"});
constexpr auto joint_keys =
    std::to_array<std::string_view>({"id", "kind", "from", "to", "length", "speed", "strength"});
constexpr auto end_keys = std::to_array<std::string_view>({"thing", "bone", "at", "turn"});

} // namespace

Level LevelReader::read() {
    const Json& root = file_.root();
    read_version();
    read_settings(root);
    // Things may be of the level's own blocks, and joints need their things.
    if (const Json* scripts = member(root, "scripts")) {
        read_scripts(*scripts);
    }
    if (!root.contains("things")) {
        file_.refuse(root, R"(This level has no "things". An empty lawn has "things": [].)");
    }
    read_things(root["things"]);
    if (const Json* joints = member(root, "joints")) {
        read_joints(*joints);
    }
    if (const Json* terrains = member(root, "terrains")) {
        read_terrains(*terrains);
    }
    return std::move(level_);
}

void LevelReader::read_version() {
    const Json& root = file_.root();
    if (const Json* format = member(root, "format"); format == nullptr || *format != level_format) {
        file_.refuse(root, R"(This isn't a Romp level: it has no "format": "romp.level".)");
    }
    const Json& version = file_.needed(root, "version", "level");
    version_ = file_.whole_number(version, "version", 1, std::numeric_limits<std::uint32_t>::max());
    if (version_ > level_version) {
        file_.refuse(version,
                     fmt::format("{}: it is version {}, and this Romp reads up to version {}.",
                                 too_new, version_, level_version));
    }
}

void LevelReader::read_things(const Json& list) {
    file_.list(list, "things", Level::most_things);
    std::vector<Child> children;
    std::uint32_t last_id = 0;
    const auto add = [&](const Json& thing, std::uint32_t number) {
        const ThingId id{number};
        if (number <= last_id && level_.things.contains(id)) {
            file_.refuse(thing["id"], fmt::format("Two things have the id {}.", number));
        }
        if (const ThingId parent = level_.things.set(id, read_thing(thing)).parent;
            parent != ThingId::none) {
            children.push_back({id, parent, &thing["parent"]});
        }
        if (const Json* script = member(thing, "script")) {
            level_.scripts.set(ScriptKey::of_thing(id),
                               read_script(*script, std::span(script_keys).first(2)));
        }
        last_id = std::max(last_id, number);
    };
    // Things written without an id are numbered after all those that have one.
    std::vector<const Json*> unnumbered;
    for (const Json& thing : list) {
        if (thing.contains("id")) {
            add(thing, file_.whole_number(thing["id"], "id", 1, Level::largest_id));
        } else {
            unnumbered.push_back(&thing);
        }
    }
    for (const Json* thing : unnumbered) {
        if (last_id == Level::largest_id) {
            file_.refuse(*thing, R"(This thing needs an "id".)");
        }
        add(*thing, last_id + 1);
    }
    check_parents(std::move(children));
}

// Each child is climbed past once, and marked with the child from which the climb began.
void LevelReader::check_parents(std::vector<Child> children) const {
    std::ranges::sort(children, {}, &Child::id);
    for (Child& first : children) {
        for (Child* at = &first; at != nullptr && at->climbed_from == ThingId::none;) {
            at->climbed_from = first.id;
            const auto above = std::ranges::lower_bound(children, at->parent, {}, &Child::id);
            const bool goes_on = above != children.end() && above->id == at->parent;
            if (!goes_on && !level_.things.contains(at->parent)) {
                file_.refuse(*at->entry, fmt::format("No thing has the id {}.", at->entry->dump()));
            }
            if (goes_on && above->climbed_from == first.id) {
                file_.refuse(*at->entry, fmt::format("This makes thing {} its own ancestor.",
                                                     std::to_underlying(at->id)));
            }
            at = goes_on ? &*above : nullptr;
        }
    }
}

void LevelReader::read_scripts(const Json& list) {
    for (const Json& entry : file_.list(list, "scripts", Level::most_things)) {
        file_.object(entry, "script");
        const auto owner = file_.choice(file_.needed(entry, "for", "script"), "for", script_owners);
        const ScriptKey key{static_cast<ScriptKey::Owner>(owner),
                            file_.text(file_.needed(entry, "name", "script"), "name")};
        if (level_.scripts.contains(key)) {
            file_.refuse(entry["name"], "Two scripts are called " + in_quotes(key.name) + ".");
        }
        Script& script = level_.scripts.set(key, read_script(entry, script_keys));
        if (const Json* borrowed = member(entry, "borrowed")) {
            script.borrowed = file_.truth(*borrowed, "borrowed");
        }
    }
}

Script LevelReader::read_script(const Json& entry, Keys known) const {
    Script script{.unknown = unknown_in(file_.object(entry, "script"), known)};
    const Json& lua = file_.needed(entry, "lua", "script");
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
    if (std::max(script.text.size(), script.layout.size()) > Script::longest) {
        file_.refuse(entry, "This script is too long; the limit is 1 MB.");
    }
    return script;
}

void LevelReader::read_joints(const Json& list) {
    std::uint32_t id = 0;
    for (const Json& entry : file_.list(list, "joints", Joint::most)) {
        const Json* given = member(file_.object(entry, "joint"), "id");
        id = given != nullptr ? file_.whole_number(*given, "id", 1, Level::largest_id) : id + 1;
        if (level_.joints.contains(JointId{id})) {
            file_.refuse(entry, fmt::format("Two joints have the id {}.", id));
        }
        level_.joints.set(JointId{id}, read_joint(entry));
    }
}

Joint LevelReader::read_joint(const Json& entry) const {
    Joint joint;
    keep(joint.unknown, "", unknown_in(entry, joint_keys));
    joint.kind = static_cast<Joint::Kind>(
        file_.choice(file_.needed(entry, "kind", "joint"), "kind", Joint::kind_names));
    joint.ends = {read_end(entry, "from", joint.unknown), read_end(entry, "to", joint.unknown)};
    if (joint.ends[0].thing == joint.ends[1].thing) {
        file_.refuse(entry, "Both ends of this joint are on the same thing.");
    }
    if (joint.kind == Joint::Kind::rope) {
        joint.length = file_.small_number(file_.needed(entry, "length", "rope"), "length",
                                          Joint::shortest_rope, Joint::longest_rope);
    } else if (joint.kind == Joint::Kind::hinge) {
        if (const Json* speed = member(entry, "speed")) {
            joint.motor = {file_.small_number(*speed, "speed", -Motor::top_speed, Motor::top_speed),
                           Motor::usual_strength};
        }
        if (const Json* strength = member(entry, "strength")) {
            joint.motor.strength =
                file_.small_number(*strength, "strength", 0, Motor::most_strength);
        }
    }
    return joint;
}

JointEnd LevelReader::read_end(const Json& joint, const char* key, Unknown& unknown) const {
    const Json& entry = file_.object(file_.needed(joint, key, "joint"), "joint's end");
    keep(unknown, key, unknown_in(entry, end_keys));
    JointEnd end{.frame = {file_.three(file_.needed(entry, "at", "joint's end"), "at",
                                       -Level::reach, Level::reach),
                           read_turn(entry, "turn")}};
    if (const Json* thing = member(entry, "thing")) {
        end.thing = ThingId{file_.whole_number(*thing, "thing", 1, Level::largest_id)};
        if (!level_.things.contains(end.thing)) {
            file_.refuse(*thing, fmt::format("No thing has the id {}.", thing->dump()));
        }
    }
    if (const Json* bone = member(entry, "bone")) {
        end.bone = static_cast<std::uint8_t>(
            file_.whole_number(*bone, "bone", 0, Anatomy::most_bones - 1));
    }
    return end;
}

Level level_from_json(const JsonFile& file, const Blocks& blocks) {
    return LevelReader(file, blocks).read();
}

Result<Level> level_from_text(std::string text, const std::string& source, const Blocks& blocks) {
    try {
        return level_from_json(JsonFile(std::move(text), source), blocks);
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

bool is_from_newer_romp(const Error& error) {
    return error.sentence.starts_with(too_new);
}

Result<Level> load_level(const std::filesystem::path& path, const Blocks& blocks) {
    return read_text_file(path, largest_level_file).and_then([&](std::string text) {
        return level_from_text(std::move(text), path.string(), blocks);
    });
}

} // namespace romp
