#include "world/moods/mood_file.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "world/json_file.hpp"
#include "world/paint_names.hpp"
#include "world/settings.hpp"

namespace romp {

namespace embedded {
std::span<const std::pair<std::string_view, std::string_view>> mood_files();
} // namespace embedded

namespace {

constexpr std::string_view mood_format = "romp.mood";
constexpr std::uint32_t mood_version = 1;
constexpr std::size_t longest_mood_file = 64 << 10;

class MoodReader {
public:
    explicit MoodReader(const JsonFile& file) : file_(file) {}

    Atmosphere read() const {
        const Json& root = file_.object(file_.root(), "mood");
        if (const Json* format = member(root, "format");
            format != nullptr && file_.text(*format, "format") != mood_format) {
            file_.refuse(*format, fmt::format(R"(A mood's "format" is "{}".)", mood_format));
        }
        if (const Json* version = member(root, "version");
            version != nullptr && file_.whole_number(*version, "version", 1, 9999) > mood_version) {
            file_.refuse(*version, "This mood was made for a newer Romp.");
        }
        Atmosphere mood;
        if (const Json* like = member(root, "like")) {
            mood = *built_in_mood(Daylight::moods.at(file_.choice(*like, "like", Daylight::moods)));
        }
        read_members(root, mood, {"format", "version", "like"});
        if (mood.fog.fog_start >= mood.fog.fog_end && member(root["fog"], "near") == nullptr) {
            mood.fog.fog_start = 0;
        } else if (mood.fog.fog_start >= mood.fog.fog_end) {
            file_.refuse(root["fog"],
                         fmt::format(R"(The fog's "near", {}, must be less than its "far", {}.)",
                                     mood.fog.fog_start, mood.fog.fog_end));
        }
        return mood;
    }

private:
    void read_members(const Json& object, auto& part, std::vector<std::string_view> keys) const {
        part.fields([&](const Field& field, auto& value) {
            keys.emplace_back(field.key);
            if (const Json* json = member(object, field.key)) {
                read_value(*json, field, value);
            }
        });
        refuse_others(object, keys);
    }

    void refuse_others(const Json& object, std::span<const std::string_view> keys) const {
        for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
            if (!std::ranges::contains(keys, key)) {
                file_.refuse(value, fmt::format("A mood has no {} here. There are: {}.",
                                                in_quotes(key), listed(keys)));
            }
        }
    }

    void read_value(const Json& json, const Field& field, auto& part) const {
        read_members(file_.object(json, in_quotes(field.key)), part, {});
    }

    void read_value(const Json& json, const Field& field, float& number) const {
        number = file_.small_number(json, field.key, field.low, field.high);
    }

    void read_value(const Json& json, const Field& field, Vec3& colour) const {
        if (!json.is_string()) {
            colour = file_.three(json, field.key, field.low, field.high);
        } else if (const std::optional<Vec3> paint = paint_named(file_.text(json, field.key))) {
            colour = *paint;
        } else {
            file_.refuse(json,
                         fmt::format(R"("{}" must be a colour, such as "#ff8800" or [1, 0.25, 0].)",
                                     field.key));
        }
    }

    void read_value(const Json& json, const Field& field, Ambience& ambience) const {
        refuse_others(file_.object(json, in_quotes(field.key)), ambient_names);
        for (const auto& [loudness, name] : std::views::zip(ambience, ambient_names)) {
            if (const Json* given = member(json, std::string(name).c_str())) {
                loudness = file_.small_number(*given, name, 0, 1);
            }
        }
    }

    const JsonFile& file_;
};

using Moods = std::map<std::string_view, Atmosphere>;

Moods read_built_in_moods() {
    Moods moods;
    for (const auto& [name, text] : embedded::mood_files()) {
        moods.emplace(name, or_throw(mood_from_text(std::string(text), std::string(name))));
    }
    return moods;
}

} // namespace

const Atmosphere* built_in_mood(std::string_view name) {
    // None of these may be "like" another, which would ask for them all before they were read.
    static const Moods moods = read_built_in_moods();
    const auto found = moods.find(name);
    return found != moods.end() ? &found->second : nullptr;
}

Result<Atmosphere> mood_from_text(std::string text, std::string source) {
    try {
        return MoodReader(JsonFile(std::move(text), std::move(source))).read();
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

Result<Atmosphere> load_mood(const std::filesystem::path& file) {
    return read_text_file(file, longest_mood_file).and_then([&](std::string text) {
        return mood_from_text(std::move(text), file.string());
    });
}

} // namespace romp
