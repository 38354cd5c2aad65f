// The licence notices of everything that a shipped program is made of. They are the packages' own.
#pragma once

#include "ship/folders.hpp"
#include "ship/installation.hpp"

#include <set>

namespace romp {

/// Romp's own, a folder for each package that is compiled in or has one of these libraries, and a
/// list of them all. It throws `Failure`.
FileSet licence_notices(const Installation& romp, const std::set<std::string>& libraries);

/// Where an installed Romp keeps them, from its prefix.
inline constexpr const char* installed_notices = "share/licenses/romp";

} // namespace romp
