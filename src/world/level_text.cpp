// Writing levels, laid out for people to read and for version control to compare.
#include "base/text.hpp"
#include "world/level_file.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

std::string to_text(Vec3 v) {
    return fmt::format("[{}, {}, {}]", v.x, v.y, v.z);
}

std::string to_text(Quat q) {
    return fmt::format("[{}, {}, {}, {}]", q.x, q.y, q.z, q.w);
}

/// The members of a script, with each line of its Lua on a line of the file.
std::string to_text(const Script& script) {
    std::string text;
    if (!script.layout.empty()) {
        text += R"("layout": )" + to_json(script.layout) + ", ";
    }
    text += R"("lua": [)";
    std::string_view separator = "\n      ";
    for (const auto line : std::views::split(script.text, '\n')) {
        text += std::exchange(separator, ",\n      ");
        text += to_json(std::string_view(line));
    }
    return text + "\n    ]";
}

std::string to_text(const ScriptKey& key, const Script& script) {
    return fmt::format(R"({{"for": "{}", "name": {}, {}{}}})",
                       script_owners.at(std::to_underlying(key.owner)), to_json(key.name),
                       script.borrowed ? R"("borrowed": true, )" : "", to_text(script));
}

std::string to_text(ThingId id, const Placement& thing, const Script* script) {
    std::string text =
        fmt::format(R"({{"id": {}, "block": {})", std::to_underlying(id), to_json(thing.block));
    if (!thing.asset.empty()) {
        text += R"(, "asset": )" + to_json(thing.asset);
    }
    text += R"(, "position": )" + to_text(thing.position);
    if (thing.yaw_degrees != 0) {
        text += fmt::format(R"(, "yaw": {})", thing.yaw_degrees);
    }
    if (thing.tilt != unturned) {
        text += R"(, "tilt": )" + to_text(thing.tilt);
    }
    if (thing.variant != 0) {
        text += fmt::format(R"(, "variant": {})", thing.variant);
    }
    if (thing.paint) {
        text += R"(, "paint": )" + to_text(*thing.paint);
    }
    if (thing.size) {
        text += fmt::format(R"(, "size": {})", *thing.size);
    }
    text += (thing.unknown.empty() ? "" : ", ") + thing.unknown;
    if (script != nullptr) {
        text += R"(, "script": {)" + to_text(*script) + "}";
    }
    return text + "}";
}

std::string to_text(const JointEnd& end) {
    std::string text = "{";
    if (end.thing != ThingId::none) {
        text += fmt::format(R"("thing": {}, )", std::to_underlying(end.thing));
    }
    if (end.bone != 0) {
        text += fmt::format(R"("bone": {}, )", int{end.bone});
    }
    text += R"("at": )" + to_text(end.frame.position);
    if (end.frame.rotation != unturned) {
        text += R"(, "turn": )" + to_text(end.frame.rotation);
    }
    return text + "}";
}

std::string to_text(JointId id, const Joint& joint) {
    std::string text =
        fmt::format(R"({{"id": {}, "kind": "{}", "from": {}, "to": {})", std::to_underlying(id),
                    Joint::kind_names.at(std::to_underlying(joint.kind)), to_text(joint.ends[0]),
                    to_text(joint.ends[1]));
    if (joint.kind == Joint::Kind::rope) {
        text += fmt::format(R"(, "length": {})", joint.length);
    }
    if (joint.motor != Motor{}) {
        text += fmt::format(R"(, "speed": {}, "strength": {})", joint.motor.degrees_per_second,
                            joint.motor.strength);
    }
    return text + "}";
}

std::string list(std::string_view name, const std::vector<std::string>& entries) {
    std::string text = fmt::format(",\n  \"{}\": [", name);
    std::string_view separator = "\n    ";
    for (const std::string& entry : entries) {
        text += std::exchange(separator, ",\n    ");
        text += entry;
    }
    return text + "\n  ]";
}

} // namespace

std::string level_to_text(const Level& level) {
    std::vector<std::string> things;
    for (const auto& [id, thing] : level.things) {
        things.push_back(to_text(id, thing, level.scripts.find(ScriptKey::of_thing(id))));
    }
    std::vector<std::string> joints;
    for (const auto& [id, joint] : level.joints) {
        joints.push_back(to_text(id, joint));
    }
    std::vector<std::string> scripts;
    for (const auto& [key, script] : level.scripts) {
        if (key.owner != ScriptKey::Owner::thing) {
            scripts.push_back(to_text(key, script));
        }
    }

    std::string text =
        fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {},\n", level_format, level_version);
    if (!level.settings.name.empty()) {
        text += "  \"name\": " + to_json(level.settings.name) + ",\n";
    }
    text += fmt::format("  \"seed\": {}", level.settings.seed);
    if (!level.unknown.empty()) {
        text += ",\n  " + level.unknown;
    }
    text += list("things", things);
    text += joints.empty() ? "" : list("joints", joints);
    text += scripts.empty() ? "" : list("scripts", scripts);
    return text + "\n}\n";
}

} // namespace romp
