// The runtime's sources, as Romp carries them. Paths start with "console/" or "include/".
#pragma once

#include "cook/tools/program.hpp"

#include <map>

namespace romp::cook {

/// The files of one folder, which are compiled as one.
struct RuntimeUnit {
    std::string name;
    std::string text; ///< It only includes them.
};

std::vector<RuntimeUnit> runtime_units(Machine machine);

/// Of `text`, and of all that it includes of the runtime, however indirectly.
std::uint64_t hash_with_includes(std::string_view text, std::uint64_t seed);

/// Throws `Failure`.
void unpack_runtime(const std::filesystem::path& folder);

} // namespace romp::cook
