// Writing levels, laid out for people to read and for version control to compare.
#include "base/text.hpp"
#include "terrain/patch_text.hpp"
#include "world/field_lookup.hpp"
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
    std::string text = script.unknown.empty() ? "" : script.unknown + ", ";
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

/// Members, with commas between.
class Members {
public:
    Members(const Unknown& unknown, std::string_view between)
        : unknown_(unknown), between_(between) {}

    void add(std::string_view member) {
        text_ += text_.empty() || member.empty() ? "" : between_;
        text_ += member;
    }
    void add_unknown(const std::string& place) {
        if (const std::string* kept = unknown_.find(place)) {
            add(*kept);
        }
    }
    /// Leaves it out while it is as usual.
    template <class T>
    void add(const Field& field, const T& value, const T& usual = T{}) {
        if (value != usual || (snapshot::Listed<T> && unknown_.contains(field.key))) {
            add(fmt::format(R"("{}": {})", field.key, text_of(field, value)));
        }
    }

    const std::string& text() const { return text_; }

private:
    template <class T>
    std::string text_of(const Field& field, const T& value) const {
        if constexpr (std::same_as<T, ThingId>) {
            return fmt::to_string(std::to_underlying(value));
        } else if constexpr (std::is_enum_v<T>) {
            return to_json(field.choices[std::to_underlying(value)]);
        } else if constexpr (std::is_arithmetic_v<T>) {
            return fmt::format("{}", value);
        } else if constexpr (snapshot::Raw<T>) {
            return to_text(value);
        } else if constexpr (std::same_as<T, std::string>) {
            return to_json(value);
        } else if constexpr (snapshot::Optional<T>) {
            return value ? text_of(field, *value) : "null";
        } else if constexpr (snapshot::Listed<T>) {
            const T usual{};
            Members inner(unknown_, ", ");
            value.fields([&]<class Each>(const Field& each, const Each& member) {
                inner.add(each, member, member_of<const Each>(usual, each));
            });
            inner.add_unknown(field.key);
            return "{" + inner.text() + "}";
        } else {
            Members items(unknown_, ", ");
            for (const auto& item : value) {
                items.add(text_of(field, item));
            }
            return "[" + items.text() + "]";
        }
    }

    const Unknown& unknown_;
    std::string_view between_;
    std::string text_;
};

std::string to_text(ThingId id, const Placement& thing, const Script* script) {
    Members members(thing.unknown, ", ");
    members.add({"id"}, id);
    members.add({"name"}, thing.name);
    members.add({"parent"}, thing.parent);
    members.add({"block"}, thing.block);
    members.add({"asset"}, thing.asset);
    members.add(R"("position": )" + to_text(thing.position));
    members.add({"pivot"}, thing.pivot);
    members.add({"yaw"}, thing.yaw_degrees);
    members.add({"tilt"}, thing.tilt, unturned);
    members.add({"variant"}, thing.variant);
    members.add({"paint"}, thing.paint);
    members.add({"size"}, thing.size);
    members.add({"stretch"}, thing.stretch, Vec3(1));
    members.add({"hidden"}, thing.hidden);
    members.add({"locked"}, thing.locked);
    members.add({"blockout"}, thing.blockout);
    members.add({"body"}, thing.body);
    members.add({"surface"}, thing.surface);
    members.add({"light"}, thing.light);
    members.add({"breakable"}, thing.breakable);
    members.add({"jiggle"}, thing.jiggle);
    members.add({"nav_volume"}, thing.nav_volume);
    members.add({"nav_link"}, thing.nav_link);
    members.add({"bones"}, thing.bones);
    members.add_unknown("");
    if (script != nullptr) {
        members.add(R"("script": {)" + to_text(*script) + "}");
    }
    return "{" + members.text() + "}";
}

std::string to_text(const JointEnd& end, const Unknown& unknown, const std::string& key) {
    Members members(unknown, ", ");
    members.add({"thing"}, end.thing);
    members.add({"bone"}, int{end.bone});
    members.add(R"("at": )" + to_text(end.frame.position));
    members.add({"turn"}, end.frame.rotation, unturned);
    members.add_unknown(key);
    return "{" + members.text() + "}";
}

std::string to_text(JointId id, const Joint& joint) {
    Members members(joint.unknown, ", ");
    members.add(fmt::format(R"("id": {}, "kind": "{}", "from": {}, "to": {})",
                            std::to_underlying(id),
                            Joint::kind_names.at(std::to_underlying(joint.kind)),
                            to_text(joint.ends[0], joint.unknown, "from"),
                            to_text(joint.ends[1], joint.unknown, "to")));
    members.add({"length"}, joint.length);
    if (joint.motor != Motor{}) {
        members.add(fmt::format(R"("speed": {}, "strength": {})", joint.motor.degrees_per_second,
                                joint.motor.strength));
    }
    members.add_unknown("");
    return "{" + members.text() + "}";
}

std::string to_text(TerrainId id, const Landscape& land) {
    const Terrain& terrain = land.terrains.at(id);
    std::string text =
        fmt::format(R"({{"id": {}, "x": {}, "z": {}, "columns": {}, "rows": {}, "cell": {})",
                    std::to_underlying(id), terrain.middle.x, terrain.middle.y, terrain.columns,
                    terrain.rows, terrain.cell);
    if (const std::optional<Atlas>& atlas = terrain.atlas) {
        text += fmt::format(R"(, "atlas": {}, "atlas_columns": {}, "atlas_rows": {})",
                            to_json(atlas->picture), atlas->columns, atlas->rows);
    }
    if (const std::optional<Wilds>& wilds = terrain.wilds) {
        text += fmt::format(R"(, "seed": {}, "hills": {}, "props": {})", wilds->seed, wilds->hills,
                            wilds->props);
        text += wilds->depth > 0 ? fmt::format(R"(, "depth": {})", wilds->depth) : "";
    }
    text += terrain.unknown.empty() ? "" : ", " + terrain.unknown;
    text += R"(, "patches": [)";
    std::string_view separator = "\n      ";
    for (const auto& [key, patch] : land.patches) {
        if (key.terrain == id) {
            text += fmt::format(R"({}[{}, {}, "{}"])", std::exchange(separator, ",\n      "), key.x,
                                key.z, patch_to_text(patch));
        }
    }
    return text + "]}";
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

    std::vector<std::string> terrains;
    for (const auto& [id, terrain] : level.land.terrains) {
        terrains.push_back(to_text(id, level.land));
    }
    const Settings& settings = level.settings;
    Members members(level.unknown, ",\n  ");
    members.add({"format"}, std::string(level_format));
    members.add({"version"}, level_version);
    members.add({"name"}, settings.name);
    members.add({"description"}, settings.description);
    members.add(fmt::format(R"("seed": {})", settings.seed));
    members.add({"packs"}, settings.packs);
    members.add({"pinned"}, settings.pinned);
    members.add({"spawn"}, settings.spawn);
    members.add({"daylight"}, settings.daylight);
    members.add({"grounds"}, settings.grounds);
    members.add({"sea"}, settings.water.sea);
    members.add({"ponds"}, settings.water.ponds);
    members.add({"navigation"}, settings.navigation);
    members.add_unknown("");
    std::string text = "{\n  " + members.text();
    text += list("things", things);
    text += joints.empty() ? "" : list("joints", joints);
    text += scripts.empty() ? "" : list("scripts", scripts);
    text += terrains.empty() ? "" : list("terrains", terrains);
    return text + "\n}\n";
}

} // namespace romp
