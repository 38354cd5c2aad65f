// The tools that each flavour and each target needs, and whether this computer has them.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace romp {

struct Dependency {
    std::string name;
    std::string purpose; ///< A few words, such as "compiles the game".
    std::string package; ///< What to install, on Debian.
    std::optional<std::filesystem::path> found;
    bool is_optional = false;
};

struct DependencyGroup {
    enum class Kind : bool { flavour, target };

    Kind kind = Kind::flavour;
    std::string name;  ///< As the command line has it: "cpp", "linux".
    std::string label; ///< "C++", "Linux".
    std::vector<Dependency> tools;

    bool is_ready() const;
    /// A sentence on whether it can be used, and if not, why.
    std::string verdict() const;
};

/// The flavours, and then the targets.
std::vector<DependencyGroup> survey_dependencies();

/// The `cpp` flavour's, in this order: CMake, Ninja or Make, a compiler, and Romp's headers.
DependencyGroup survey_cpp_tools();
/// The `playstation` target's, in this order: its compiler, Mednafen and Beetle PSX.
DependencyGroup survey_console_tools();

} // namespace romp
