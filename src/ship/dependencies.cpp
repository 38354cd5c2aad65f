#include "ship/dependencies.hpp"

#include "base/os.hpp"
#include "base/os_programs.hpp"
#include "base/text.hpp"
#include "ship/folders.hpp"
#include "ship/installation.hpp"

namespace romp {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> first_program(std::initializer_list<std::string> names,
                                      const fs::path& first = {}) {
    for (const std::string& name : names) {
        if (auto found = os::find_program(name, first)) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<fs::path> first_file(std::initializer_list<fs::path> files) {
    const auto* found = std::ranges::find_if(files, is_there);
    return found != files.end() ? std::optional(*found) : std::nullopt;
}

} // namespace

bool DependencyGroup::is_ready() const {
    return std::ranges::all_of(
        tools, [](const Dependency& tool) { return tool.found || tool.is_optional; });
}

std::string DependencyGroup::verdict() const {
    std::vector<std::string_view> missing;
    for (const Dependency& tool : tools) {
        if (!tool.found) {
            missing.push_back(tool.package);
        }
    }
    if (!missing.empty()) {
        return is_ready() ? fmt::format("Ready. To try a game there, install {}.", listed(missing))
                          : fmt::format("Install {}.", listed(missing));
    }
    return tools.empty() ? "Ready: it needs no tools." : "Ready.";
}

DependencyGroup survey_console_tools() {
    return {DependencyGroup::Kind::target,
            "playstation",
            "PlayStation",
            {{"MIPS compiler", "compiles for the console", "g++-mipsel-linux-gnu",
              first_program({"mipsel-linux-gnu-g++"})},
             {"Mednafen", "an emulator to play in", "mednafen",
              first_program({"mednafen"}, "/usr/games"), true},
             {"Beetle PSX", "an emulator for tests", "libretro-beetle-psx",
              first_file({"/usr/lib/x86_64-linux-gnu/libretro/mednafen_psx_libretro.so",
                          "/usr/lib/libretro/mednafen_psx_libretro.so"}),
              true}}};
}

DependencyGroup survey_cpp_tools() {
    const Installation romp = Installation::here();
    const fs::path own = romp.environment ? *romp.environment / "bin" : fs::path();
    std::optional<fs::path> compiler =
        first_program({"x86_64-conda-linux-gnu-g++", "g++", "clang++", "c++"}, own);
    if (const std::optional<fs::path> chosen = os::environment("CXX")) {
        const auto found = first_program({chosen->filename().string()}, chosen->parent_path());
        compiler = found ? found : compiler;
    }
    return {
        DependencyGroup::Kind::flavour,
        "cpp",
        "C++",
        {{"CMake", "plans the build", "cmake", first_program({"cmake"}, own)},
         {"Ninja or Make", "runs the build", "ninja-build", first_program({"ninja", "make"}, own)},
         {"C++ compiler", "compiles the game", "g++", compiler},
         {"Romp's headers", "the C++ API", "Romp's whole archive", romp.cmake_package}}};
}

std::vector<DependencyGroup> survey_dependencies() {
    using enum DependencyGroup::Kind;
    return {{flavour, "lua", "Lua"},    {flavour, "graph", "Graph"},     survey_cpp_tools(),
            {target, "linux", "Linux"}, {target, "share", "Share file"}, survey_console_tools()};
}

} // namespace romp
