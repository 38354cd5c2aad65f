// Reads values as tolerantly as KKE does, and notes whatever had to be left out or changed.
#pragma once

#include "world/json_file.hpp"
#include "world/unknown.hpp"

namespace romp::kke {

/// Nothing unless all of it, but for blanks round it, is one finite number.
std::optional<double> number_in(std::string_view text);
/// A member for `Unknown`.
std::string kept_as(std::string_view key, const Json& value);

/// Each takes a member of `object`, and gives `otherwise` when it is missing.
class Values {
public:
    static constexpr std::size_t most_notes = 50;

    explicit Values(const JsonFile& json) : file(json) {}

    std::string text(const Json& object, const char* key) const;
    float number(const Json& object, const char* key, float otherwise) const;
    std::uint32_t seed(const Json& object, const char* key) const;
    /// A list of the wrong length gives nothing too, with a note.
    std::optional<Vec3> numbers(const Json& object, const char* key, std::size_t count = 3);
    Vec3 point(const Json& object, const char* key);
    std::optional<Vec3> colour(const Json& object, const char* key);
    /// A light's "intensity".
    float strength(const Json& light, float most);
    /// What isn't in curly brackets gives null too, with a note.
    const Json* group(const Json& object, const char* key);
    double number(const Json& value, std::string_view name) const;

    /// The members that aren't `known`, as one called "kke", after any that `extra` has.
    Unknown rest_of(const Json& object, std::initializer_list<std::string_view> known,
                    Json extra = Json::object());

    void note(const Json& about, std::string sentence);

    const JsonFile& file;
    std::vector<Error> notes;
};

} // namespace romp::kke
