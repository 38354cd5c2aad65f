// JSON as people write it, with comments and trailing commas, and errors that point into the text.
// This header is heavy: include it only from the source files of formats.
#pragma once

#include "base/error.hpp"
#include "base/math.hpp"

#define JSON_DIAGNOSTIC_POSITIONS 1
#include <nlohmann/json.hpp>

#include <map>
#include <span>

namespace romp {

using Json = nlohmann::json;

/// Null when it is missing or given as null, and when `object` is something else.
const Json* member(const Json& object, const char* key);

/// Everything here throws `Failure` with the source, line and column.
class JsonFile {
public:
    static constexpr std::size_t deepest_nesting = 64;
    static constexpr std::size_t most_values = 6'000'000;

    JsonFile(std::string text, std::string source);
    /// For values that were read from another notation, with where the text had each.
    JsonFile(Json root, std::map<const Json*, Place> places, std::string source);

    const std::string& source() const { return source_; }
    const Json& root() const { return root_; }

    Place place_of(const Json& value) const;
    [[noreturn]] void refuse(const Json& value, std::string sentence) const;

    /// `name` says what the value is, in an error.
    const std::string& text(const Json& value, std::string_view name) const;
    double number(const Json& value, std::string_view name, double low, double high) const;
    std::uint32_t whole_number(const Json& value, std::string_view name, std::uint32_t low,
                               std::uint32_t high) const;

    bool truth(const Json& value, std::string_view name) const;
    /// Refuses anything but a list of at most `most` entries.
    const Json& list(const Json& value, std::string_view name, std::size_t most) const;
    /// Refuses anything but curly brackets.
    const Json& object(const Json& value, std::string_view name) const;
    /// `what` says what `object` is.
    const Json& needed(const Json& object, const char* key, std::string_view what) const;
    std::size_t choice(const Json& value, std::string_view name,
                       std::span<const std::string_view> choices) const;
    /// These two take their limits as they are written, without the error that a float adds.
    float small_number(const Json& value, std::string_view name, float low, float high) const;
    Vec3 three(const Json& value, std::string_view name, float low, float high) const;

private:
    [[noreturn]] void refuse_at(std::size_t offset, std::string sentence,
                                std::string detail = {}) const;
    /// Blanks out comments and trailing commas, and refuses repeated keys and oversized input.
    void tidy();
    std::size_t end_of_string(std::size_t quote) const;
    std::size_t blank_comment(std::size_t slash);

    std::string text_;
    std::string source_;
    Json root_;
    std::map<const Json*, Place> places_;
};

} // namespace romp
