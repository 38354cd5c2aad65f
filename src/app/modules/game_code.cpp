#include "app/modules/game_code.hpp"

#include "ship/code_build.hpp"
#include "ship/folders.hpp"
#include "world/level_file.hpp"

namespace romp {
namespace {

constexpr float seconds_between_looks_at_code = 0.5f;

/// From what the game logged.
Error why_it_ended(const std::string& output, int status) {
    constexpr std::string_view prefix = "romp: ";
    std::string_view cause;
    for (const auto each : std::views::split(output, '\n')) {
        if (const std::string_view line(each);
            line.starts_with(prefix) && !cause.contains("crashed")) {
            cause = line.substr(prefix.size());
        }
    }
    return {fmt::format("{} Your edits are safe.",
                        status == 1 && !cause.empty() ? cause : "The game crashed."),
            "the game",
            {},
            output};
}

} // namespace

void GameCode::start(Modules& modules) {
    modules_ = &modules;
    open_game_ = &modules.get<OpenGame>();
}

void GameCode::react(float seconds) {
    seconds_until_look_ -= seconds;
    if (seconds_until_look_ <= 0 && building_.pending() == 0) {
        build_if_changed();
    }
    options_.waits ? building_.finish() : building_.deliver();
    if (building_.pending() == 0 && seconds_until_look_ > 0 &&
        std::exchange(wants_to_play_, false)) {
        launch();
    }
    watch_game();
}

void GameCode::stop() {
    if (game_ && game_->status()) {
        watch_game();
    }
    game_.reset();
}

void GameCode::try_out() {
    wants_to_play_ = true;
    seconds_until_look_ = 0;
    // What was wrong may have been a missing tool, and is worth saying again.
    if (mistake_) {
        stamp_.reset();
    }
}

void GameCode::build_if_changed() {
    seconds_until_look_ = seconds_between_looks_at_code;
    const Game& game = *open_game_->game();
    const std::optional stamp = has_code() ? std::optional(code_stamp(game)) : std::nullopt;
    const std::optional before = std::exchange(stamp_, stamp);
    if (!stamp || stamp == before) {
        return;
    }
    building_.send([this, game, is_news = before.has_value()](const std::stop_token& stop) {
        return [this, is_news, built = build_code(game, stop)] {
            mistake_ = built ? std::nullopt : std::optional(built.error());
            if (mistake_) {
                modules_->log().error(*mistake_);
            } else if (is_news) {
                open_game_->tell(
                    {"The game's C++ is built.", "Play runs it in a window of its own."});
            }
        };
    });
}

void GameCode::launch() {
    if (mistake_) {
        return;
    }
    game_.reset();
    const std::filesystem::path folder = tidy_path(open_game_->game()->folder);
    std::filesystem::path level = modules_->get<LevelFiles>().file();
    Result<> written;
    if (!open_game_->save()) {
        level = folder / ".romp" / (level.empty() ? "untitled" : open_game_->level());
        level += ".romp.json";
        written = save_level(modules_->get<Simulation>().world().level(), level);
    }
    std::vector<std::string> words{
        os::program_file().string(), "play", folder.string(), "--mode=play", "--level",
        tidy_path(level).string()};
    words.append_range(options_.arguments);
    if (auto started = written.and_then([&] { return os::Process::start(words); })) {
        game_ = *std::move(started);
        open_game_->tell(
            {"The game is playing in a window of its own.", "F2 there comes back here."});
    } else {
        modules_->log().error(started.error());
    }
}

void GameCode::watch_game() {
    const std::optional<int> status = !game_           ? std::nullopt
                                      : options_.waits ? game_->wait()
                                                       : game_->status();
    if (!status) {
        return;
    }
    const std::string output = std::exchange(game_, nullptr)->output();
    if (status != 0) {
        modules_->log().error(why_it_ended(output, *status));
    } else if (!output.empty()) {
        modules_->log().note("The game said:\n" + output.substr(0, output.size() - 1));
    }
}

} // namespace romp
