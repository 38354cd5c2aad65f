#include "ship/linux/export.hpp"

#include "base/files.hpp"
#include "base/os_programs.hpp"
#include "base/text.hpp"
#include "ship/code_build.hpp"
#include "ship/linux/binary.hpp"
#include "ship/linux/notices.hpp"
#include "ship/used_files.hpp"

namespace romp {
namespace {

namespace fs = std::filesystem;

/// SDL opens these as it runs. It opens those of Wayland, PulseAudio, D-Bus and udev too, but each
/// of them must match a service of the player's desktop, so the desktop's own are left to be found.
constexpr std::array opened_by_sdl{"libX11.so.6",   "libX11-xcb.so.1", "libXcursor.so.1",
                                   "libXext.so.6",  "libXfixes.so.3",  "libXi.so.6",
                                   "libXrandr.so.2"};
constexpr const char* software_driver = "libvulkan_lvp.so";
/// What an export has beside its program.
constexpr auto parts_of_an_export = std::to_array<std::string_view>({"game", "lib", "licences"});

/// Copies programs and libraries, along with all that they need from Romp's own libraries.
class Bundler {
public:
    Bundler(const NewFolder& unfinished, std::string library_folder, std::stop_token stop = {})
        : unfinished_(unfinished), library_folder_(std::move(library_folder)),
          stop_(std::move(stop)) {}

    void add(const fs::path& file, const std::string& name) {
        if (stop_.stop_requested()) {
            throw Failure({"The export was called off."});
        }
        Binary binary(file);
        binary.look_only_beside_itself();
        if (romp_.environment) {
            binary.forget_environment(*romp_.environment);
        }
        unfinished_.write(name, binary.bytes());
        if (binary.bytes().contains(".debug_abbrev")) {
            strip(unfinished_.folder() / name);
        }
        for (const std::string& needed : binary.needs()) {
            add_library(needed);
        }
    }

    /// It is this one, or the one called `sibling` beside it.
    void add_program(const std::string& name, const char* sibling = nullptr) {
        add(sibling != nullptr ? romp_.program.parent_path() / sibling : romp_.program, name);
        using enum fs::perms;
        fs::permissions(unfinished_.folder() / name, owner_exec | group_exec | others_exec,
                        fs::perm_options::add);
        for (const char* library : opened_by_sdl) {
            add_library(library);
        }
    }

    /// One that didn't come with Romp is part of every Linux.
    void add_library(const std::string& name) {
        const fs::path file = romp_.libraries / name;
        if (is_there(file) && libraries_.insert(name).second) {
            // A package may own the file that the name is a link to, and not the link.
            libraries_.insert(fs::canonical(file).filename().string());
            add(file, library_folder_ + name);
        }
    }

    void add_notices(const std::string& folder) const {
        FileSet files;
        for (const auto& [name, source] : licence_notices(romp_, libraries_)) {
            files.emplace(fmt::format("{}/{}", folder, name), source);
        }
        unfinished_.write(files);
    }

private:
    /// What is there for debuggers is half of the libraries' size. Without the tool, it stays.
    void strip(const fs::path& file) const {
        const auto tool = os::find_program("x86_64-conda-linux-gnu-strip",
                                           romp_.environment.value_or("") / "bin");
        if (tool && romp_.environment) {
            or_throw(os::Process::start(std::array<std::string, 3>{tool->string(), "--strip-debug",
                                                                   file.string()}))
                ->wait();
        }
    }

    Installation romp_ = Installation::here();
    const NewFolder& unfinished_;
    std::string library_folder_;
    std::stop_token stop_;
    std::set<std::string> libraries_;
};

/// Whatever else is in it would be lost.
bool is_only_an_export(const fs::path& folder) {
    std::size_t parts = 0;
    std::size_t others = 0;
    std::error_code ignored;
    for (const fs::path& entry : fs::directory_iterator(folder, ignored)) {
        ++(std::ranges::contains(parts_of_an_export, entry.filename().string()) ? parts : others);
    }
    return parts == parts_of_an_export.size() && others == 1 &&
           folders_in(folder).size() == parts && is_there(folder / "licences/Romp.txt");
}

} // namespace

Result<fs::path> export_linux(const Game& game, const fs::path& folder,
                              std::span<const fs::path> packs, const std::stop_token& stop) {
    return attempt([&] {
        const bool holds_the_game =
            stays_inside(tidy_path(game.folder).lexically_relative(tidy_path(folder)));
        const bool replaces = is_only_an_export(folder) && !holds_the_game;
        if (std::error_code ignored; !replaces && is_there(folder) &&
                                     !(is_folder(folder) && fs::is_empty(folder, ignored))) {
            throw Failure({"There is something here besides an earlier export. Choose a new or an "
                           "empty folder.",
                           folder.string()});
        }
        FileSet files;
        for (const auto& [name, source] : files_used_by(game, packs)) {
            files.emplace("game/" + name, source);
        }
        const fs::path code = game.has_code() ? or_throw(build_code(game, stop)) : "";

        NewFolder unfinished(folder);
        unfinished.write(files);
        std::string program = file_name_for(game.manifest.title);
        program += std::ranges::contains(parts_of_an_export, program) ? "-play" : "";
        Bundler bundler(unfinished, "lib/", stop);
        bundler.add_program(program);
        if (!code.empty()) {
            bundler.add(code, Installation::built_code);
        }
        bundler.add_notices("licences");
        replaces ? unfinished.finish_over() : unfinished.finish();
        return folder / program;
    });
}

Result<> install_romp(const fs::path& prefix) {
    return attempt([&] {
        const NewFolder unfinished(prefix / "romp");
        Bundler bundler(unfinished, "lib/romp/");
        bundler.add_program("bin/romp");
        bundler.add_program("bin/romp-bare-window", "romp-bare-window");
        bundler.add_library(software_driver);
        unfinished.write(
            "lib/romp/vulkan/icd.d/lavapipe.json",
            fmt::format(R"({{"file_format_version": "1.0.1", )"
                        R"("ICD": {{"api_version": "1.4.0", "library_path": "../../{}"}}}})",
                        software_driver));
        bundler.add_notices(installed_notices);

        // The prefix has other people's files in it, so these go in one at a time.
        for (const std::string& name : files_in(unfinished.folder())) {
            std::error_code error;
            fs::create_directories((prefix / name).parent_path(), error);
            if (fs::rename(unfinished.folder() / name, prefix / name, error); error) {
                throw Failure(
                    {fmt::format("This can't be installed: {}.", lower_case(error.message())),
                     (prefix / name).string()});
            }
        }
    });
}

} // namespace romp
