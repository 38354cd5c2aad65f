#include "world/level_file.hpp"

#include "base/text.hpp"
#include "world/json_file.hpp"

#include <format>

namespace romp {
namespace {

constexpr std::string_view format_name = "romp.level";
constexpr std::string_view too_new = "This level is from a newer Romp";
constexpr std::uint32_t any_whole_number = std::numeric_limits<std::uint32_t>::max();

std::string thing_to_text(ThingId id, const Placement& thing) {
    std::string text =
        std::format(R"({{"id": {}, "block": {})", std::to_underlying(id), to_json(thing.block));
    if (!thing.asset.empty()) {
        text += R"(, "asset": )" + to_json(thing.asset);
    }
    text += std::format(R"(, "position": [{}, {}, {}])", thing.position.x, thing.position.y,
                        thing.position.z);
    if (thing.yaw_degrees != 0) {
        text += std::format(R"(, "yaw": {})", thing.yaw_degrees);
    }
    if (thing.variant != 0) {
        text += std::format(R"(, "variant": {})", thing.variant);
    }
    return text + (thing.unknown.empty() ? "" : ", ") + thing.unknown + "}";
}

class LevelReader {
public:
    LevelReader(const JsonFile& file, const Blocks& blocks) : file_(file), blocks_(blocks) {}

    Level read() const {
        const Json& root = file_.root();
        check_format(root);
        Level level;
        for (const auto& [key, value] : root.items()) {
            const bool left_out = value.is_null() && (key == "name" || key == "seed");
            if (key == "format" || key == "version" || left_out) {
                continue;
            }
            if (key == "name") {
                level.name = file_.text(value, key);
            } else if (key == "seed") {
                level.seed = file_.whole_number(value, key, 0, any_whole_number);
            } else if (key == "things") {
                read_things(value, level);
            } else {
                keep_unknown(level.unknown, key, value, {"name", "seed", "things"});
            }
        }
        if (!root.contains("things")) {
            file_.refuse(root, R"(This level has no "things". An empty lawn has "things": [].)");
        }
        return level;
    }

private:
    void check_format(const Json& root) const {
        if (!root.is_object() || root.value("format", Json()) != format_name) {
            file_.refuse(root, R"(This isn't a Romp level: it has no "format": "romp.level".)");
        }
        if (!root.contains("version")) {
            file_.refuse(root, R"(This level has no "version".)");
        }
        const Json& version = root["version"];
        if (file_.whole_number(version, "version", 1, any_whole_number) > level_version) {
            file_.refuse(version,
                         std::format("{}: it is version {}, and this Romp reads up to version {}.",
                                     too_new, version.dump(), level_version));
        }
    }

    void read_things(const Json& list, Level& level) const {
        if (!list.is_array()) {
            file_.refuse(list, R"("things" must be a list, in square brackets.)");
        }
        if (list.size() > Level::most_things) {
            file_.refuse(list, std::format("This level has {} things; the limit is {}.",
                                           list.size(), Level::most_things));
        }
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
                    file_.refuse(thing["id"], std::format("Two things have the id {}.", id));
                }
                if (id > Level::largest_id) {
                    file_.refuse(thing, R"(This thing needs an "id".)");
                }
                level.things.set(ThingId{id}, read_thing(thing));
                last_id = std::max(last_id, id);
            }
        }
    }

    Placement read_thing(const Json& thing) const {
        if (!thing.is_object()) {
            file_.refuse(thing, "Each thing goes in curly brackets.");
        }
        Placement placement;
        for (const auto& [key, value] : thing.items()) {
            const bool left_out =
                value.is_null() && (key == "asset" || key == "yaw" || key == "variant");
            if (key == "id" || left_out) {
                continue;
            }
            if (key == "block") {
                placement.block = read_block(value);
            } else if (key == "asset") {
                placement.asset = file_.text(value, key);
            } else if (key == "position") {
                placement.position = read_position(value);
            } else if (key == "yaw") {
                placement.yaw_degrees = static_cast<float>(file_.number(value, key, -3600, 3600));
            } else if (key == "variant") {
                placement.variant = file_.whole_number(value, key, 0, any_whole_number);
            } else {
                keep_unknown(placement.unknown, key, value,
                             {"id", "block", "asset", "position", "yaw", "variant"});
            }
        }
        for (const char* needed : {"block", "position"}) {
            if (!thing.contains(needed)) {
                file_.refuse(thing, std::format(R"(This thing has no "{}".)", needed));
            }
        }
        return placement;
    }

    std::string read_block(const Json& value) const {
        const std::string_view id = block_id_of(file_.text(value, "block"));
        if (blocks_.find(id) == nullptr) {
            file_.refuse(value, std::format("There is no block called {}. There are: {}.",
                                            in_quotes(id), blocks_.list_ids()));
        }
        return std::string(id);
    }

    Vec3 read_position(const Json& value) const {
        if (!value.is_array() || value.size() != 3) {
            file_.refuse(value, R"("position" must be three numbers, such as [1.5, 0, -2].)");
        }
        const auto metres = [&](int axis) {
            return file_.number(value[axis], "position", -Level::reach, Level::reach);
        };
        return {metres(0), metres(1), metres(2)};
    }

    /// Keeps a member for saving, unless it is a known one in capitals, which would be ignored.
    void keep_unknown(std::string& kept, const std::string& key, const Json& value,
                      std::initializer_list<std::string_view> known) const {
        if (std::ranges::contains(known, lower_case(key))) {
            file_.refuse(
                value, std::format("Write {} as {}.", in_quotes(key), in_quotes(lower_case(key))));
        }
        kept += (kept.empty() ? "" : ", ") + to_json(key) + ": " + value.dump();
    }

    const JsonFile& file_;
    const Blocks& blocks_;
};

} // namespace

std::string level_to_text(const Level& level) {
    std::string text =
        std::format("{{\n  \"format\": \"{}\",\n  \"version\": {},\n", format_name, level_version);
    if (!level.name.empty()) {
        text += "  \"name\": " + to_json(level.name) + ",\n";
    }
    text += std::format("  \"seed\": {},\n", level.seed);
    if (!level.unknown.empty()) {
        text += "  " + level.unknown + ",\n";
    }
    text += "  \"things\": [";
    std::string_view separator = "\n    ";
    for (const auto& [id, thing] : level.things) {
        text += std::exchange(separator, ",\n    ");
        text += thing_to_text(id, thing);
    }
    return text + "\n  ]\n}\n";
}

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
