#include "cli/arguments.hpp"

#include "base/text.hpp"
#include "bench/benchmark.hpp"
#include "cli/numbers.hpp"
#include "cli/together_options.hpp"
#include "ship/installation.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <thread>

namespace romp {
namespace {

constexpr int most_threads = 64;
constexpr int least_side = 64;
constexpr int most_side = 8192;
constexpr double most_seconds = 1e7;

/// Past a few threads the physics of a lawn gets no faster.
int usual_threads() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);
}

void add_path(CLI::App& app, const std::string& name, std::optional<std::filesystem::path>& into,
              const std::string& kind, const std::string& help) {
    const auto read = [name, &into](const std::string& text) {
        into = text.empty() ? throw CLI::ValidationError(name + " needs the name of a file") : text;
    };
    app.add_option_function<std::string>(name, read, help)->type_name(kind);
}

Vec2 read_size(const std::string& text) {
    const std::string_view all = text;
    const std::size_t cross = std::min(all.find_first_of("xX"), all.size());
    const auto width = number_within(all.substr(0, cross), least_side, most_side);
    const auto height =
        number_within(all.substr(std::min(cross + 1, all.size())), least_side, most_side);
    if (!width || !height) {
        throw CLI::ValidationError(
            fmt::format("--size takes WIDTHxHEIGHT, each from {} to {}, not {}", least_side,
                        most_side, in_quotes(text)));
    }
    return {*width, *height};
}

void add_run_options(CLI::App& app, PlayOptions& options) {
    // An exported game is all that its program plays, and it has no editor.
    std::vector<std::string> modes(mode_names.begin(), mode_names.end());
    if (options.is_exported) {
        std::erase(modes, "build");
    } else {
        add_path(app, "LEVEL", options.level, "FILE",
                 "A level (*.romp.json), or a game: its folder, a .romp file or an example's name");
        app.add_option("--look", options.look,
                       "Start with Look inside open on this block, or on level")
            ->type_name("BLOCK");
    }
    app.add_option("--level", options.first_level, "Which of a game's levels to start on")
        ->type_name("NAME");
    app.add_option_function<std::string>(
           "--mode",
           [&options](const std::string& name) {
               options.mode =
                   static_cast<Mode>(std::ranges::find(mode_names, name) - mode_names.begin());
               options.has_mode = true;
           },
           "Where to start")
        ->check(CLI::IsMember(modes));
    app.add_flag("--intro", options.intro, "Show the intro and the title, even with no window");
    app.add_option("--packs", options.packs, "A folder of asset packs; may repeat; also ROMP_PACKS")
        ->type_name("DIR")
        ->allow_extra_args(false);
    app.add_option("--script", options.scripts, "Run this Lua file too; may repeat")
        ->type_name("FILE")
        ->allow_extra_args(false);
    add_path(app, "--blocks", options.blocks, "DIR",
             "A folder of block files, in place of your own");
    add_path(app, "--store", options.store, "FILE", "Where scripts' saved values are kept");
    add_path(app, "--replay", options.replay, "FILE", "Play the device input in this file");
    add_path(app, "--record", options.record, "FILE", "Record device input to this file");
    app.add_flag("--headless", options.headless, "No window: one tick a frame, unpaced");
    app.add_option_function<std::string>(
           "--size", [&options](const std::string& text) { options.size = read_size(text); },
           "The size of the window or the picture")
        ->type_name("WxH");
    add_number(app, "--seconds", options.seconds, 0.0, most_seconds,
               "Quit when the world's clock reaches N");
    add_number(app, "--seed", options.seed, 0u, std::numeric_limits<unsigned>::max(),
               "In place of the level's seed");
    add_number(app, "--threads", options.threads, 1, most_threads, "For the physics");
    add_path(app, "--audio-out", options.audio_out, "WAV", "Save the sound on quitting");
    add_path(app, "--save", options.save, "LEVEL", "Save the level on quitting");
    add_path(app, "--report", options.report, "FILE",
             "Write a JSON report on quitting; - for standard output");
}

void add_play_options(CLI::App& play, PlayOptions& options) {
    add_run_options(play, options);
    add_path(play, "--screenshot", options.screenshot, "PNG", "Save the picture on quitting");
    play.add_option_function<std::string>(
            "--quality",
            [&options](const std::string& name) {
                options.quality = static_cast<Quality>(std::ranges::find(quality_names, name) -
                                                       quality_names.begin());
            },
            "By default it suits the graphics card")
        ->check(
            CLI::IsMember(std::vector<std::string>(quality_names.begin(), quality_names.end())));
    // Only the editor uses it, so --help leaves it out.
    play.add_flag("--trial", options.is_trial)->group("");
    // And only the benchmarks use these.
    play.add_flag_callback("--first-frame", [&options] { options.timed_frames = 0; })->group("");
    play.add_option("--time-frames", options.timed_frames)
        ->check(CLI::Range(1, 100'000))
        ->group("");
    play.add_flag("--full-load", options.full_load)->group("");
    play.add_flag("--validate", options.validate,
                  "Check the use of Vulkan; any finding is an error");
}

CLI::App& add_convert_command(CLI::App& app, ConvertOptions& options) {
    CLI::App& convert =
        *app.add_subcommand("convert", "Turn any level that Romp reads into Romp's own");
    convert.add_option("IN", options.from, "A level, or a folder of them")->required();
    convert.add_option("OUT", options.to, "The .romp.json file, or a folder")->required();
    return convert;
}

CLI::App& add_assets_command(CLI::App& app, AssetsOptions& options) {
    CLI::App& assets = *app.add_subcommand("assets", "Load every model in a folder, and list them");
    assets.add_option("DIR", options.source, "A folder of packs, a zip or a model")->required();
    assets.add_flag("--json", options.json, "Print the list as JSON");
    add_path(assets, "--sheet", options.sheet, "PNG", "Save their thumbnails, in the same order");
    return assets;
}

void add_usual_packs(std::vector<std::filesystem::path>& packs) {
    const std::string listed = os::environment("ROMP_PACKS").value_or("");
    for (const auto folder : std::views::split(listed, os::path_list_separator)) {
        if (!folder.empty()) {
            packs.emplace_back(std::string_view(folder));
        }
    }
}

void check_benchmark(const std::string& name) {
    if (std::ranges::contains(benchmarks, name, &Benchmark::name)) {
        return;
    }
    std::string known;
    for (const Benchmark& benchmark : benchmarks) {
        known += fmt::format("{}{}", known.empty() ? "" : ", ", benchmark.name);
    }
    throw CLI::ValidationError(
        fmt::format("There is no benchmark called {}. There are: {}", in_quotes(name), known));
}

/// Only --save may write over the level, and nothing may write over anything else that is named.
Result<> check_files_differ(const PlayOptions& options) {
    namespace fs = std::filesystem;
    std::vector<std::pair<std::string_view, std::optional<fs::path>>> files{
        {{"the level", options.level},
         {"--save", options.save},
         {"--store", options.store},
         {"--replay", options.replay},
         {"--record", options.record},
         {"--report", options.report},
         {"--screenshot", options.screenshot},
         {"--audio-out", options.audio_out}}};
    for (const fs::path& script : options.scripts) {
        files.emplace_back("--script", script);
    }
    std::map<fs::path, std::string_view> uses;
    for (const auto& [use, file] : files) {
        std::error_code ignored;
        if (!file || *file == "-" || fs::is_other(*file, ignored)) {
            continue;
        }
        const auto [first, is_new] =
            uses.emplace(fs::weakly_canonical(fs::absolute(*file, ignored), ignored), use);
        if (!is_new && use != "--save" && !first->first.empty()) {
            return fail(
                {.sentence = fmt::format("It is named for both {} and {}, and one would be lost.",
                                         first->second, use),
                 .source = file->string()});
        }
    }
    return {};
}

/// `romp` and `romp LEVEL` mean `romp play`. A bare word that names no file is a mistyped command.
Result<> imply_play(std::vector<std::string>& arguments) {
    constexpr auto known = std::to_array<std::string_view>(
        {"play", "sim", "serve", "new", "export", "import", "install", "bench", "api", "graph",
         "assets", "convert", "doctor", "--help", "-h", "--version"});
    const std::string first = arguments.empty() ? "--" : arguments.front();
    if (first == "help") {
        arguments = {"--help"};
        return {};
    }
    if (std::ranges::contains(known, first)) {
        return {};
    }
    if (std::error_code ignored; first.find_first_of("-./") == std::string::npos &&
                                 !std::filesystem::exists(first, ignored)) {
        return fail(
            {.sentence = in_quotes(first) +
                         " is neither a level nor a command. The "
                         "commands are play, sim, serve, new, export, import, bench, api, graph, "
                         "assets, convert and doctor."});
    }
    arguments.insert(arguments.begin(), "play");
    return {};
}

/// Nothing if there is work to do.
std::optional<Result<Request>> parse_or_answer(CLI::App& app, std::vector<std::string>& arguments) {
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return Answer{app.help()};
    } catch (const CLI::CallForVersion& version) {
        return Answer{std::string(version.what()) + '\n'};
    } catch (const CLI::ParseError& wrong) {
        return fail({.sentence = std::string(wrong.what()) + ". Add --help to see the options."});
    }
    return std::nullopt;
}

Result<Request> finish(PlayOptions options, const TogetherOptions& together, bool serves) {
    return check_files_differ(options)
        .and_then([&] { return together.finish(serves); })
        .transform([&](Together::Options made) {
            options.together = std::move(made);
            return Request(std::move(options));
        });
}

/// An exported game takes the options of `play`, with or without that word.
Result<Request> parse_for_game(const Installation& exported, std::vector<std::string> arguments) {
    const std::string first = arguments.empty() ? "" : arguments.front();
    PlayOptions options{.level = exported.game, .is_exported = true, .threads = usual_threads()};
    if (first == "play" || first == "sim" || first == "serve") {
        arguments.erase(arguments.begin());
        options.headless = first != "play";
        options.may_draw = first == "play";
    }
    CLI::App app("A game made with Romp.", exported.program.filename().string());
    app.set_version_flag("--version", "Made with Romp " ROMP_VERSION);
    add_play_options(app, options);
    TogetherOptions together;
    together.add_to(app, first == "serve");
    if (std::optional<Result<Request>> answer = parse_or_answer(app, arguments)) {
        return *std::move(answer);
    }
    return finish(std::move(options), together, first == "serve");
}

} // namespace

Result<Request> parse_arguments(std::vector<std::string> arguments) {
    if (const Installation here = Installation::here(); here.game) {
        return parse_for_game(here, std::move(arguments));
    }
    if (auto implied = imply_play(arguments); !implied) {
        return fail(std::move(implied).error());
    }
    CLI::App app("Romp: a game engine that opens as a toy.", "romp");
    app.set_version_flag("--version", "Romp " ROMP_VERSION);
    app.require_subcommand(1);

    PlayOptions options{.threads = usual_threads()};
    TogetherOptions together;
    CLI::App& play = *app.add_subcommand("play", "Open the toy box (the default)");
    add_play_options(play, options);
    together.add_to(play, false);
    CLI::App& sim = *app.add_subcommand(
        "sim", "Run the world as fast as it goes, with no window and no Vulkan");
    add_run_options(sim, options);
    together.add_to(sim, false);
    CLI::App& serve = *app.add_subcommand("serve", "Host a level with no window and no player");
    add_run_options(serve, options);
    together.add_to(serve, true);

    std::optional<ShippingOptions> shipping;
    add_shipping_commands(app, shipping);

    BenchOptions timing{.threads = usual_threads()};

    CLI::App& bench = *app.add_subcommand("bench", "Run benchmarks, each beside its baseline");
    bench.add_option("NAME", timing.names, "Which ones; all if none is named")
        ->each(check_benchmark);
    bench.add_flag("--json", timing.json, "Print the results as JSON");
    add_number(bench, "--threads", timing.threads, 1, most_threads, "For the physics");

    ApiOptions listing;
    CLI::App& api = *app.add_subcommand("api", "Print the gameplay API");
    const auto add_form = [&](const char* flag, ApiOptions::Form form, const char* help) {
        api.add_flag_callback(flag, [&listing, form] { listing.form = form; }, help);
    };
    add_form("--json", ApiOptions::Form::json, "For programs");
    add_form("--markdown", ApiOptions::Form::markdown, "For people (the default)");
    add_form("--luals", ApiOptions::Form::luals, "As annotations for the Lua language server");
    add_form("--cpp", ApiOptions::Form::cpp, "As the C++ header romp/operations.hpp");
    add_form("--console", ApiOptions::Form::console, "As that header is on the PlayStation");
    api.require_option(0, 1);

    GraphOptions converting;
    CLI::App& graph =
        *app.add_subcommand("graph", "Turn Lua into a graph or back, to standard output");
    graph.require_subcommand(1);
    CLI::App& from_lua = *graph.add_subcommand("from-lua", "Print a script's graph, as JSON");
    from_lua.add_option("FILE", converting.file, "A Lua file")->required();
    graph.add_subcommand("to-lua", "Print a graph's script")
        ->add_option("FILE", converting.file, "A graph, as JSON")
        ->required();

    ConvertOptions exchanging;
    const CLI::App& convert = add_convert_command(app, exchanging);
    AssetsOptions surveying;
    const CLI::App& assets = add_assets_command(app, surveying);

    const CLI::App& doctor = *app.add_subcommand("doctor", "Say what this computer has and lacks");

    if (std::optional<Result<Request>> answer = parse_or_answer(app, arguments)) {
        return *std::move(answer);
    }
    if (shipping) {
        add_usual_packs(shipping->packs);
        return *shipping;
    }
    if (doctor.parsed()) {
        return DoctorOptions{};
    }
    if (convert.parsed()) {
        return exchanging;
    }
    if (assets.parsed()) {
        return surveying;
    }
    if (api.parsed()) {
        return listing;
    }
    if (graph.parsed()) {
        converting.from_lua = from_lua.parsed();
        return converting;
    }
    if (bench.parsed()) {
        return timing;
    }
    add_usual_packs(options.packs);
    options.may_draw = play.parsed();
    options.headless = options.headless || !play.parsed();
    return finish(std::move(options), together, serve.parsed());
}

} // namespace romp
