// `ToyBox`: opening a game in place of a level, and going from one to another.
#include "app/modules/game_code.hpp"
#include "app/modules/outputs.hpp"
#include "app/moods/mood_files.hpp"
#include "app/playstation/console_target.hpp"
#include "base/os_memory.hpp"
#include "base/text.hpp"
#include "game/native/native_code.hpp"
#include "screens/toy_box.hpp"
#include "ship/archive.hpp"
#include "ship/code_build.hpp"
#include "ship/folders.hpp"
#include "ship/installation.hpp"
#include "ship/shelf.hpp"

namespace romp {
namespace {

LevelFiles::Source first_level_of(const Game& game, const std::string& wanted) {
    if (wanted.empty()) {
        return game.levels.empty() ? LevelFiles::Source{.is_new = true}
                                   : LevelFiles::Source{game.levels.front().file};
    }
    if (const Game::LevelFile* level = game.level(wanted)) {
        return {level->file};
    }
    if (is_there(wanted)) {
        return {wanted};
    }
    const std::vector<std::string_view> names(
        std::from_range, std::views::transform(game.levels, &Game::LevelFile::name));
    throw Failure({fmt::format("This game has no level called {}. It has: {}.", in_quotes(wanted),
                               names.empty() ? "none" : listed(names)),
                   game.folder.string()});
}

} // namespace

void ToyBox::find_game() {
    opening_ = {.is_exported = options_.is_exported,
                .is_trial = options_.is_trial,
                .is_first = !earlier_ticks_,
                .is_guest = is_guest()};
    const std::filesystem::path given = options_.level.value_or("");
    if (!names_a_game(given) && !names_an_archive(given) &&
        (is_there(given) || !is_an_example(given))) {
        if (!options_.first_level.empty()) {
            throw Failure({"--level chooses among a game's levels, and no game was named."});
        }
        return;
    }
    const GameShelf games = GameShelf::of_user();
    const Game& game = game_.emplace(or_throw(
        names_an_archive(given) && user_folder_ ? games.import(given) : games.open(given)));
    source_ = first_level_of(game, options_.first_level);
    opening_.role = options_.mode == Mode::build && !is_guest() ? OpenGame::Role::editing
                                                                : OpenGame::Role::playing;
    if (is_guest()) {
        return;
    }

    if (opening_.role == OpenGame::Role::editing) {
        if (!games.may_edit(game.folder)) {
            throw Failure({"An update would undo any change to this game. Remix it, or make a copy "
                           "with \"romp new FOLDER --from GAME\".",
                           given.string()});
        }
        if (user_folder_) {
            games.remember(game.folder);
        }
    } else if (const auto built = game.folder.parent_path() / Installation::built_code;
               options_.is_exported && is_there(built)) {
        opening_.code = or_throw(load_native_code(built));
    } else if (game.has_code()) {
        opening_.code = or_throw(build_code(game).and_then(load_native_code));
    }
}

Blocks ToyBox::readable_blocks() const {
    return game_ ? game_->with_own_blocks(shelf_.blocks()) : shelf_.blocks();
}

void ToyBox::add_game_modules() {
    modules_.add<MoodFiles>(game_ ? std::optional(game_->folder / "moods") : std::nullopt);
    modules_.add<OpenGame>(game_ ? &*game_ : nullptr, opening_);
    if (opening_.role != OpenGame::Role::playing && !is_guest()) {
        const auto folder = game_ ? std::optional(game_->folder / ".romp") : user_folder_;
        modules_.add<ConsoleTarget>(ConsoleTarget::Options{
            folder.transform([](const auto& each) { return each / "play-on"; }),
            options_.headless});
    }
    if (opening_.role != OpenGame::Role::editing) {
        return;
    }
    GameCode::Options trying{{"--trial"}, options_.headless};
    if (options_.headless) {
        trying.arguments.emplace_back("--headless");
    }
    for (const std::filesystem::path& packs : options_.packs) {
        trying.arguments.push_back("--packs=" + packs.string());
    }
    for (const std::filesystem::path& script : options_.scripts) {
        trying.arguments.push_back("--script=" + script.string());
    }
    modules_.add<GameCode>(std::move(trying));
}

bool ToyBox::move_on(std::unique_ptr<ToyBox>& box) {
    const auto* open_game = box->modules_.find<OpenGame>();
    const auto* together = box->modules_.find<Together>();
    const auto visit = together != nullptr ? together->destination() : std::nullopt;
    if (open_game == nullptr || !(open_game->destination() || visit) ||
        !box->modules_.can_go_on()) {
        return false;
    }
    PlayOptions here = box->options_;
    here.together.hosting.reset();
    here.together.joining.reset();
    here.together.rolls_back = false;
    // Someone who is playing a game takes its models and its sounds along on a visit.
    const OpenGame::Destination to = open_game->destination().value_or(OpenGame::Destination{
        open_game->role() == OpenGame::Role::playing ? here.level : std::nullopt});
    PlayOptions there = here;
    there.together.joining = visit ? visit->joining : std::nullopt;
    there.level = to.game;
    there.mode = to.mode;
    there.first_level = to.level;
    // These were for where the run began.
    there.scripts.clear();
    there.look.reset();
    there.seed.reset();
    if (!box->game_ || to.game != box->game_->folder) {
        there.store.reset();
        there.blocks.reset();
    }

    Log& log = box->modules_.log();
    const std::optional<Replay> replay = std::move(box->replay_);
    Tick ticks = 0;
    box->modules_.each<Outputs>([&](Outputs& outputs) {
        ticks = outputs.ticks();
        outputs.hold();
    });
    box->modules_.stop();

    Modules lasting(log);
    const auto open_next = [&](const PlayOptions& options) {
        box->modules_.hand_on_to(lasting);
        // The lawn's file is let go before it is asked for again.
        box.reset();
        os::return_free_memory();
        box = std::make_unique<ToyBox>(options, log);
        box->replay_ = replay;
        box->earlier_ticks_ = ticks;
        box->start(lasting, std::nullopt);
    };
    if (const Result<> opened = attempt([&] { open_next(there); }); !opened) {
        open_next(here);
        log.error(opened.error());
    }
    return true;
}

} // namespace romp
