// Reads YAML into the same values as JSON, so that one reader serves both.
#pragma once

#include "base/files.hpp"
#include "world/json_file.hpp"

namespace romp {

struct YamlLimits {
    std::size_t bytes = 8 * megabyte;
    /// With every alias written out.
    std::size_t values = 1'000'000;
    std::size_t text_bytes = 64 * megabyte;
    std::size_t depth = 256;
};

inline constexpr YamlLimits yaml_limits;

/// Only its first document, typed as in YAML 1.2. It throws `Failure` with the line and column.
JsonFile read_yaml(const std::string& text, const std::string& source);

/// How many brackets deep it would go as JSON, which allows fewer than YAML does.
std::size_t depth_of(const Json& value);

} // namespace romp
