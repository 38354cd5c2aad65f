// JSON as people write it, with comments and trailing commas, and errors that point into the text.
// This header is heavy: include it only from the source files of formats.
#pragma once

#include "base/error.hpp"

#define JSON_DIAGNOSTIC_POSITIONS 1
#include <nlohmann/json.hpp>

namespace romp {

using Json = nlohmann::json;

/// Everything here throws `Failure` with the source, line and column.
class JsonFile {
public:
    static constexpr std::size_t deepest_nesting = 64;
    static constexpr std::size_t most_values = 3'000'000;

    JsonFile(std::string text, std::string source);

    const Json& root() const { return root_; }

    [[noreturn]] void refuse(const Json& value, std::string sentence) const;

    /// `name` says what the value is, in an error.
    const std::string& text(const Json& value, std::string_view name) const;
    double number(const Json& value, std::string_view name, double low, double high) const;
    std::uint32_t whole_number(const Json& value, std::string_view name, std::uint32_t low,
                               std::uint32_t high) const;

    bool truth(const Json& value, std::string_view name) const;
    /// Refuses anything but a list of at most `most` entries.
    const Json& list(const Json& value, std::string_view name, std::size_t most) const;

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
};

} // namespace romp
