#include "app/settings/preferences_file.hpp"

#include "base/text.hpp"
#include "input/binding_text.hpp"
#include "world/json_file.hpp"

#include <cmath>

namespace romp {
namespace {

constexpr std::string_view format_name = "romp.settings";
constexpr std::uint32_t format_version = 1;
constexpr std::string_view newer_settings = "These settings are from a newer Romp.";
constexpr auto quality_choices =
    std::to_array<std::string_view>({"quick", "fine", "grand", "auto"});
constexpr std::uint32_t lowest_frame_limit = 15;
constexpr std::uint32_t highest_frame_limit = 1000;
constexpr std::size_t most_hidden_toys = 4096;

/// Lists the settings once, for reading and for writing.
void each_setting(auto& all, auto&& setting) {
    setting("picture", "fullscreen", all.fullscreen);
    setting("picture", "vsync", all.vsync);
    setting("picture", "frame_limit", all.frame_limit);
    setting("picture", "quality", all.quality);
    setting("picture", "field_of_view", all.field_of_view, field_of_view_range);
    setting("picture", "brightness", all.brightness, brightness_range);
    setting("picture", "interface_scale", all.interface_scale, interface_scale_range);
    setting("picture", "reduced_motion", all.reduced_motion);
    setting("picture", "hint_hand", all.hint_hand);
    setting("volumes", "master", all.volumes.master, volume_range);
    setting("volumes", "effects", all.volumes.effects, volume_range);
    setting("volumes", "music", all.volumes.music, volume_range);
    setting("volumes", "voices", all.volumes.voices, volume_range);
    setting("volumes", "ambience", all.volumes.ambience, volume_range);
    setting("hearing", "headphones", all.hearing.headphones);
    setting("hearing", "echoes", all.hearing.echoes);
    setting("hearing", "marks", all.hearing.marks);
    setting("hearing", "pings", all.hearing.pings);
    setting("hearing", "ping_button", all.hearing.ping_button);
    setting("controls", "sensitivity", all.turning.sensitivity, sensitivity_range);
    setting("controls", "invert_x", all.turning.invert_x);
    setting("controls", "invert_y", all.turning.invert_y);
    setting("controls", "left_handed", all.rebindings.left_handed);
    setting("controls", "gyro", all.rebindings.gyro);
    setting("controls", "bindings", all.rebindings.built_in);
    setting("controls", "games", all.rebindings.games);
    setting("together", "name", all.name);
    setting("grown_ups", "hidden_toys", all.locks.hidden_toys);
    setting("grown_ups", "lock_quit", all.locks.quit);
    setting("grown_ups", "lock_network", all.locks.network);
    setting("remembered", "pads", all.devices.pads);
    setting("remembered", "joysticks", all.devices.joysticks);
    setting("remembered", "has_started", all.has_started_before);
}

using ChangesBySet = decltype(Rebindings::built_in);

struct SettingReader {
    const JsonFile& file;
    const Json& value;
    const char* name;

    void into(bool& flag) const { flag = file.truth(value, name); }
    void into(std::string& text) const { text = file.text(value, name); }

    void into(float& number, SettingRange range) const {
        number = file.small_number(value, name, range.low, range.high);
    }
    void into(int& frame_limit) const {
        const std::uint32_t limit = file.whole_number(value, name, 0, highest_frame_limit);
        frame_limit = static_cast<int>(limit == 0 ? 0 : std::max(limit, lowest_frame_limit));
    }
    void into(std::optional<Quality>& quality) const {
        const std::size_t index = file.choice(value, name, quality_choices);
        quality = index < quality_names.size() ? std::optional(static_cast<Quality>(index))
                                               : std::nullopt;
    }
    void into(std::set<std::string, std::less<>>& toys) const {
        for (const Json& toy : file.list(value, name, most_hidden_toys)) {
            toys.insert(file.text(toy, "a toy"));
        }
    }
    void into(ChangesBySet& sets) const {
        for (const auto& [set, changes] : file.object(value, name).items()) {
            for (const auto& [action, controls] : file.object(changes, set).items()) {
                const std::string& text = sets[set][action] = file.text(controls, action);
                if (const Result<Bindings> read = parse_bindings({}, text); !read) {
                    file.refuse(controls, read.error().sentence);
                }
            }
        }
    }
    void into(std::vector<KnownDevice>& devices) const {
        for (const Json& device : file.list(value, name, most_devices)) {
            const auto text = [&](const char* key) {
                const Json* found = member(file.object(device, "a device"), key);
                return found != nullptr ? file.text(*found, key) : "";
            };
            devices.push_back({text("name"), text("model"), text("serial"), text("port")});
        }
    }
};

Json json_of(const auto& plain) {
    return plain;
}

Json json_of(float number, SettingRange /*range*/) {
    return std::round(double{number} * 1000) / 1000;
}

Json json_of(const std::optional<Quality>& quality) {
    return quality ? quality_names.at(std::to_underlying(*quality)) : quality_choices.back();
}

Json json_of(const std::vector<KnownDevice>& devices) {
    Json list = Json::array();
    for (const auto& [name, model, serial, port] : devices) {
        list.push_back({{"name", name}, {"model", model}, {"serial", serial}, {"port", port}});
    }
    return list;
}

Json parts_of(const Preferences& preferences) {
    Json parts;
    each_setting(preferences, [&](const char* part, const char* name, const auto&... setting) {
        parts[part][name] = json_of(setting...);
    });
    return parts;
}

} // namespace

Result<Preferences> parse_preferences(const std::string& text, const std::string& source) {
    bool is_newer = false;
    try {
        const JsonFile file(text, source);
        const Json& root = file.object(file.root(), "the settings");
        const Json& format = file.needed(root, "format", "settings file");
        if (file.text(format, "format") != format_name) {
            file.refuse(format, "The format should be " + in_quotes(format_name) + ".");
        }
        const Json* version = member(root, "version");
        is_newer = version != nullptr && version->is_number() && *version > format_version;
        Preferences preferences;
        each_setting(preferences, [&](const char* part, const char* name, auto&&... setting) {
            const Json* group = member(root, part);
            if (const Json* value = group ? member(file.object(*group, part), name) : nullptr) {
                SettingReader{file, *value, name}.into(setting...);
            }
        });
        return preferences;
    } catch (const Failure& failure) {
        return fail(is_newer ? Error{std::string(newer_settings), source} : failure.error());
    }
}

bool are_from_newer_romp(const Error& error) {
    return error.sentence.starts_with(newer_settings);
}

std::string text_of(const Preferences& preferences, const std::string& earlier,
                    const Preferences& before) {
    Json root = earlier.empty() ? Json::object() : JsonFile(earlier, "").root();
    root["format"] = format_name;
    root.emplace("version", format_version);
    const Json now = parts_of(preferences);
    const Json was = parts_of(before);
    for (const auto& [part, settings] : now.items()) {
        for (const auto& [name, value] : settings.items()) {
            if (!root[part].contains(name) || value != was.at(part).at(name)) {
                root[part][name] = value;
            }
        }
    }
    return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace romp
