// `LevelReader`: things and settings, whose components are read by the fields that they list.
#include "base/text.hpp"
#include "world/level_reader.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::uint32_t version_with_components = 3;
constexpr float any_whole_number = 4'294'967'295.0f;

constexpr auto level_keys = std::to_array<std::string_view>(
    {"format", "version", "name", "seed", "things", "scripts", "joints", "description", "packs",
     "pinned", "spawn", "daylight", "grounds", "terrains", "navigation", "sea", "ponds"});
constexpr auto thing_keys = std::to_array<std::string_view>(
    {"id",     "block",      "asset",    "position", "yaw",     "variant", "tilt",
     "paint",  "size",       "script",   "name",     "parent",  "stretch", "pivot",
     "hidden", "locked",     "blockout", "body",     "surface", "light",   "breakable",
     "bones",  "nav_volume", "nav_link", "jiggle"});

/// How many of those, from the first, came before version 3.
constexpr std::ptrdiff_t older_level_keys = 7;
constexpr std::ptrdiff_t older_thing_keys = 10;

std::string as_member(const std::string& key, const Json& value) {
    return to_json(key) + ": " + value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// For a member of an older file whose name has since been given a meaning.
std::string as_old_member(const Json& object, const std::string& key) {
    std::string name = "old_" + key;
    while (object.contains(name)) {
        name.insert(0, "old_");
    }
    return as_member(name, object[key]);
}

} // namespace

template <class T>
void LevelReader::read_value(const Json& json, const Field& field, T& value,
                             Unknown& unknown) const {
    if constexpr (std::same_as<T, bool>) {
        value = file_.truth(json, field.key);
    } else if constexpr (std::same_as<T, ThingId>) {
        value = ThingId{file_.whole_number(json, field.key, 1, Level::largest_id)};
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(file_.choice(json, field.key, field.choices));
    } else if constexpr (std::same_as<T, float>) {
        value = file_.small_number(json, field.key, field.low, field.high);
    } else if constexpr (std::integral<T>) {
        const double high = std::min<double>(field.high, std::numeric_limits<T>::max());
        value =
            file_.whole_number(json, field.key, static_cast<T>(field.low), static_cast<T>(high));
    } else if constexpr (std::same_as<T, Vec3>) {
        value = file_.three(json, field.key, field.low, field.high);
    } else if constexpr (std::same_as<T, std::string>) {
        value = file_.text(json, field.key);
        if (value.size() > Level::longest_text) {
            file_.refuse(json, fmt::format(R"("{}" is too long; the limit is {} bytes.)", field.key,
                                           Level::longest_text));
        }
    } else if constexpr (snapshot::Optional<T>) {
        read_value(json, field, value.emplace(), unknown);
    } else if constexpr (snapshot::Listed<T>) {
        file_.object(json, in_quotes(field.key));
        std::vector<std::string_view> keys;
        value.fields([&](const Field& each, auto& inner) {
            keys.emplace_back(each.key);
            read_member(json, each, inner, unknown);
        });
        keep(unknown, field.key, unknown_in(json, keys));
    } else {
        file_.list(json, field.key, Settings::longest_list);
        if constexpr (requires { value.resize(0); }) {
            value.resize(json.size());
        } else if (json.size() != value.size()) {
            file_.refuse(json,
                         fmt::format(R"("{}" must be a list of {}.)", field.key, value.size()));
        }
        for (std::size_t index = 0; index < value.size(); ++index) {
            read_value(json[index], field, value.at(index), unknown);
        }
    }
}

template <class T>
void LevelReader::read_member(const Json& object, const Field& field, T& value,
                              Unknown& unknown) const {
    if (const Json* json = member(object, field.key)) {
        read_value(*json, field, value, unknown);
    }
}

template <class T>
void LevelReader::read_newer_member(const Json& object, const Field& field, T& value,
                                    Unknown& unknown) const {
    const Json* json = member(object, field.key);
    if (json == nullptr) {
        return;
    }
    const bool is_a_label = std::same_as<T, std::string> && json->is_string();
    if (version_ >= version_with_components || is_a_label) {
        read_value(*json, field, value, unknown);
    } else {
        keep(unknown, "", as_old_member(object, field.key));
    }
}

void LevelReader::read_settings(const Json& root) {
    Settings& settings = level_.settings;
    Unknown& unknown = level_.unknown;
    keep(unknown, "", unknown_in(root, level_keys, older_level_keys));
    read_member(root, {"name"}, settings.name, unknown);
    read_member(root, {.key = "seed", .high = any_whole_number}, settings.seed, unknown);
    read_newer_member(root, {"description"}, settings.description, unknown);
    read_newer_member(root, {"packs"}, settings.packs, unknown);
    read_newer_member(root, {"pinned"}, settings.pinned, unknown);
    read_newer_member(root, {"spawn"}, settings.spawn, unknown);
    read_newer_member(root, {"daylight"}, settings.daylight, unknown);
    read_newer_member(root, {"grounds"}, settings.grounds, unknown);
    read_newer_member(root, {"navigation"}, settings.navigation, unknown);
    read_newer_member(root, {"sea"}, settings.water.sea, unknown);
    read_newer_member(root, {"ponds"}, settings.water.ponds, unknown);
    if (settings.water.ponds.size() > Pond::most) {
        file_.list(root["ponds"], "ponds", Pond::most);
    }
    if (settings.daylight.sun_direction == Vec3(0)) {
        file_.refuse(root["daylight"]["sun_direction"],
                     "The sun must shine some way, such as [0, -1, 0].");
    }
    if (const Fog fog = settings.daylight.fog.value_or(Fog{}); fog.start >= fog.end) {
        file_.refuse(root["daylight"]["fog"],
                     fmt::format(R"(The fog's "near", {}, must be less than its "far", {}.)",
                                 fog.start, fog.end));
    }
}

Placement LevelReader::read_thing(const Json& entry) const {
    Placement thing;
    Unknown& unknown = thing.unknown;
    keep(unknown, "", unknown_in(file_.object(entry, "thing"), thing_keys, older_thing_keys));
    thing.block = read_block(file_.needed(entry, "block", "thing"));
    thing.position = file_.three(file_.needed(entry, "position", "thing"), "position",
                                 -Level::reach, Level::reach);
    thing.tilt = read_turn(entry, "tilt");
    read_member(entry, {"asset"}, thing.asset, unknown);
    read_member(entry, {"yaw", "", -Placement::most_yaw, Placement::most_yaw}, thing.yaw_degrees,
                unknown);
    read_member(entry, {.key = "variant", .high = any_whole_number}, thing.variant, unknown);
    read_member(entry, {"paint"}, thing.paint, unknown);
    const auto [smallest, biggest] = thing.scale_range();
    read_member(entry, {"size", "", smallest, biggest}, thing.size, unknown);
    read_newer_member(entry, {"name"}, thing.name, unknown);
    read_newer_member(entry, {"parent"}, thing.parent, unknown);
    read_newer_member(entry, {"stretch", "", 1 / Placement::most_stretch, Placement::most_stretch},
                      thing.stretch, unknown);
    read_newer_member(entry, {"pivot"}, thing.pivot, unknown);
    read_newer_member(entry, {"hidden"}, thing.hidden, unknown);
    read_newer_member(entry, {"locked"}, thing.locked, unknown);
    read_newer_member(entry, {"blockout"}, thing.blockout, unknown);
    read_newer_member(entry, {"body"}, thing.body, unknown);
    read_newer_member(entry, {"surface"}, thing.surface, unknown);
    read_newer_member(entry, {"light"}, thing.light, unknown);
    read_newer_member(entry, {"breakable"}, thing.breakable, unknown);
    read_newer_member(entry, {"jiggle"}, thing.jiggle, unknown);
    read_newer_member(entry, {"nav_volume"}, thing.nav_volume, unknown);
    read_newer_member(entry, {"nav_link"}, thing.nav_link, unknown);
    read_newer_member(entry, {"bones"}, thing.bones, unknown);
    return thing;
}

std::string LevelReader::read_block(const Json& value) const {
    const std::string id(block_id_of(file_.text(value, "block")));
    const Block* block = blocks_.find(id);
    if (level_.scripts.contains(ScriptKey::of_block(id))) {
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

Quat LevelReader::read_turn(const Json& object, const char* key) const {
    const Json* value = member(object, key);
    if (value == nullptr) {
        return unturned;
    }
    const auto part = [&](int index) { return file_.small_number((*value)[index], key, -1, 1); };
    if (value->is_array() && value->size() == 4) {
        const Quat turn{part(3), part(0), part(1), part(2)};
        if (std::abs(glm::length(turn) - 1) < 0.05f) {
            return turn;
        }
    }
    file_.refuse(*value,
                 fmt::format(R"("{}" must be a unit quaternion, such as [0, 0, 0, 1].)", key));
}

std::string LevelReader::unknown_in(const Json& object, Keys known, std::ptrdiff_t older) const {
    std::string kept;
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        if (std::ranges::contains(known, key)) {
            continue;
        }
        const auto alike = std::ranges::find(known, lower_case(key));
        if (version_ < version_with_components && alike < known.end() &&
            alike - known.begin() >= older) {
            kept += (kept.empty() ? "" : ", ") + as_old_member(object, key);
            continue;
        }
        if (alike != known.end()) {
            file_.refuse(
                value, fmt::format("Write {} as {}.", in_quotes(key), in_quotes(lower_case(key))));
        }
        kept += (kept.empty() ? "" : ", ") + as_member(key, value);
    }
    return kept;
}

void LevelReader::keep(Unknown& unknown, const std::string& place, const std::string& members) {
    if (!members.empty()) {
        const std::string* earlier = unknown.find(place);
        unknown.set(place, earlier != nullptr ? *earlier + ", " + members : members);
    }
}

} // namespace romp
