#include "ship/code_build.hpp"

#include "base/files.hpp"
#include "base/os.hpp"
#include "base/os_programs.hpp"
#include "base/snapshot.hpp"
#include "base/text.hpp"
#include "game/api/gameplay_api.hpp"
#include "script/cpp_header.hpp"
#include "ship/dependencies.hpp"
#include "ship/folders.hpp"
#include "ship/templates.hpp"

#include <charconv>
#include <thread>

namespace romp {
namespace {

namespace fs = std::filesystem;

std::uint64_t hash_with(std::uint64_t before, std::string_view text) {
    return hash_of(std::as_bytes(std::span(text)), before);
}

/// Takes ":12" off the end of `text`.
int take_last_number(std::string_view& text) {
    const std::size_t colon = text.rfind(':');
    const std::string_view digits = text.substr(colon + 1);
    int number = 0;
    const char* end = std::to_address(digits.end());
    if (colon == std::string_view::npos ||
        std::from_chars(std::to_address(digits.begin()), end, number).ptr != end) {
        return 0;
    }
    text = text.substr(0, colon);
    return number;
}

void run_tool(const std::vector<std::string>& words, const Game& game,
              const std::stop_token& stop) {
    const std::unique_ptr<os::Process> tool = or_throw(os::Process::start(words));
    const std::optional<int> status = tool->wait(stop);
    if (!status) {
        throw Failure({"The build was called off.", game.folder.string()});
    }
    if (status != 0) {
        throw Failure(first_mistake_in(tool->output(), game.folder));
    }
}

/// CMake's notes hold whole paths, so they are no use once the game or a tool has moved.
void configure(const Game& game, const fs::path& work, const std::vector<Dependency>& tools,
               const std::stop_token& stop) {
    fs::path source = tidy_path(game.folder);
    if (!is_there(source / "CMakeLists.txt")) {
        source = work;
        or_throw(write_file(work / "CMakeLists.txt", cmake_lists_for("../src")));
    }
    const bool has_ninja = tools[1].found->filename() == "ninja";
    const std::vector<std::string> words{tools[0].found->string(),
                                         "-S" + source.string(),
                                         "-B" + (work / "build").string(),
                                         has_ninja ? "-GNinja" : "-GUnix Makefiles",
                                         "-DCMAKE_MAKE_PROGRAM=" + tools[1].found->string(),
                                         "-DCMAKE_CXX_COMPILER=" + tools[2].found->string(),
                                         "-DRomp_DIR=" + tools[3].found->string(),
                                         "-DCMAKE_BUILD_TYPE=RelWithDebInfo",
                                         "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"};
    const std::string plan(std::from_range, std::views::join_with(words, '\n'));
    if (read_file(work / "build/plan.txt", megabyte) != plan) {
        std::error_code ignored;
        fs::remove_all(work / "build", ignored);
        run_tool(words, game, stop);
        or_throw(write_file(work / "build/plan.txt", plan));
    }
}

void build_into(const fs::path& module, const Game& game, const std::stop_token& stop) {
    const DependencyGroup cpp = survey_cpp_tools();
    if (!cpp.is_ready()) {
        throw Failure(
            {"This game's C++ can't be built here. " + cpp.verdict(), game.folder.string()});
    }
    const fs::path work = module.parent_path();
    configure(game, work, cpp.tools, stop);
    run_tool({cpp.tools[0].found->string(), "--build", (work / "build").string()}, game, stop);

    std::error_code error;
    for (const std::string& name : files_in(work, Depth::top)) {
        if (name.ends_with(".so")) {
            fs::remove(work / name, error);
        }
    }
    const Result<std::string> built = read_file(work / "build/game.so", 1024 * megabyte);
    if (!built) {
        throw Failure({"This builds no game. It must call romp_add_game.",
                       (game.folder / "CMakeLists.txt").string()});
    }
    or_throw(write_file(module, *built));
}

} // namespace

std::uint64_t code_stamp(const Game& game) {
    static const std::uint64_t romps =
        hash_with(hash_with(0, engine_version()), api_as_cpp(gameplay_api()));
    std::uint64_t stamp = romps;
    std::vector<std::string> names{"CMakeLists.txt"};
    for (const std::string within : {"src/", "include/"}) {
        for (const std::string& name : files_in(game.folder / within)) {
            names.push_back(within + name);
        }
    }
    for (const std::string& name : names) {
        stamp = hash_with(hash_with(stamp, name),
                          read_file(game.folder / name, 16 * megabyte).value_or(""));
    }
    return stamp;
}

Result<fs::path> build_code(const Game& game, const std::stop_token& stop) {
    const fs::path work = tidy_path(game.folder) / ".romp";
    // A library is loaded only once under any one name, so each version has its own.
    fs::path module = work / fmt::format("game-{:016x}.so", code_stamp(game));
    std::error_code error;
    if (fs::create_directories(work, error); error) {
        return fail({fmt::format("This game's C++ has nowhere to be built: {}.",
                                 lower_case(error.message())),
                     work.string()});
    }
    while (!is_there(module)) {
        if (const os::FileLock lock(work / "lock"); !lock.held_by_another()) {
            return attempt([&] { build_into(module, game, stop); }).transform([&] {
                return module;
            });
        }
        if (stop.stop_requested() || os::stop_requested()) {
            return fail({"The build was called off.", game.folder.string()});
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return module;
}

Error first_mistake_in(std::string_view output, const fs::path& folder) {
    constexpr std::size_t longest_detail = 6000;
    const std::string whole = tidy_path(folder).string();
    Error error{"This game's C++ can't be built.", folder.string()};
    std::vector<std::string_view> lines;
    for (const auto each : std::views::split(output, '\n')) {
        // The build's own progress and command lines would bury what the compiler said.
        if (const std::string_view line(each);
            !line.empty() && !line.starts_with('[') && !line.starts_with("FAILED:") &&
            !line.starts_with("ninja:") && !line.starts_with("-- ") && !line.contains(" -o ")) {
            lines.push_back(line);
        }
    }
    error.detail =
        cut_text(std::string(std::from_range, std::views::join_with(lines, '\n')), longest_detail);
    // A mistake that shows inside one of Romp's templates is at the game's line that used it.
    bool has_place = false;
    for (const std::string_view line : lines) {
        const std::size_t mark = std::min(line.find(": error: "), line.find(": fatal error: "));
        const std::size_t end = std::min(mark, line.find(":   required from here"));
        if (end == std::string_view::npos || !line.starts_with('/')) {
            continue;
        }
        std::string_view file = line.substr(0, end);
        const int last = take_last_number(file);
        const int first = take_last_number(file);
        const fs::path within = fs::path(file).lexically_normal().lexically_relative(whole);
        if (stays_inside(within) || !has_place) {
            error.place = first > 0 ? Place{first, last} : Place{last};
            error.source = stays_inside(within) ? (folder / within).string() : std::string(file);
            has_place = stays_inside(within);
        }
        if (mark != std::string_view::npos) {
            const std::string_view cause =
                line.substr(line.find("error: ", mark) + sizeof "error:");
            error.sentence =
                fmt::format("This doesn't compile: {}{}", cause, cause.ends_with('.') ? "" : ".");
            break;
        }
    }
    return error;
}

} // namespace romp
