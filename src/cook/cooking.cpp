#include "cook/cooking.hpp"

#include "base/files.hpp"
#include "cook/disc/disc.hpp"
#include "cook/weighing.hpp"
#include "ship/folders.hpp"

namespace romp::cook {
namespace {

/// Of the whole wait, when nothing has been kept from before.
constexpr float programs_share = 0.5f;

void cook_levels(const GameIngredients& game, const GameCasting& casting, Kitchen& kitchen,
                 CookedGame& cooked) {
    for (const auto& [index, level] : std::views::enumerate(game.levels)) {
        const Casting& cast = casting.levels.at(index);
        const auto progress = [&](int done, int total) {
            const float levels = static_cast<float>(index) +
                                 static_cast<float>(done) / static_cast<float>(std::max(total, 1));
            kitchen.progress(
                level.name.empty() ? "Cooking the level" : "Cooking " + level.name,
                std::lerp(programs_share, 1.0f, levels / static_cast<float>(game.levels.size())));
        };
        if (kitchen.stop.stop_requested()) {
            throw Failure({"The cooking was stopped."});
        }
        progress(0, 1);
        CookedParts parts{
            cook_picture(level, cast.cast, cast.mentions, kitchen.larder,
                         {.folder = game.folder, .progress = progress, .stop = kitchen.stop}),
            cook_sound(cast.mentions, game.folder, kitchen.larder), cook_play(game, index, cast)};
        Weighing weighing = weigh(level, cast, parts, cooked.program.memory);
        cooked.budgets.push_back(std::move(weighing.budgets));
        cooked.snags.append_range(weighing.snags);
        cooked.level_files.push_back(
            level_file({std::move(parts.picture.video), std::move(parts.sound.part),
                        std::move(parts.picture.part), std::move(parts.play.part)}));
    }
}

std::string_view as_text(const Bytes& bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

} // namespace

Bytes CookedGame::disc() const {
    return disc_image(title, program.image.empty() ? Bytes() : exe_file(program.image),
                      level_files);
}

CookedGame cook_game(const GameIngredients& game, Kitchen kitchen) {
    CookedGame cooked{game.title};
    kitchen.progress = kitchen.progress ? kitchen.progress : [](const std::string&, float) {};
    try {
        const GameCasting casting = cast_game(game);
        cooked.snags = casting.snags;
        if (!cooked.is_fit()) {
            return cooked;
        }
        const auto progress = [&](int done, int total) {
            kitchen.progress("Compiling", programs_share * static_cast<float>(done) /
                                              static_cast<float>(std::max(total, 1)));
        };
        // The levels are weighed even with no program, as when the tools are missing.
        if (Result<Program> built =
                build_program(kitchen.machine, {link(casting.scripts), game.code, game.folder},
                              kitchen.larder, {progress, kitchen.stop})) {
            cooked.program = *std::move(built);
            if (kitchen.machine == Machine::console) {
                cooked.boot_roms = or_throw(build_boot_rom(kitchen.larder, {.stop = kitchen.stop}));
            }
        } else {
            cooked.snags.push_back({built.error()});
        }
        cook_levels(game, casting, kitchen, cooked);
    } catch (const Failure& failure) {
        cooked.budgets.clear();
        cooked.snags.push_back({failure.error()});
    }
    cooked.made = kitchen.larder.made();
    cooked.reused = kitchen.larder.reused();
    return cooked;
}

Result<DiscFiles> write_disc(const CookedGame& game, const std::filesystem::path& folder) {
    const std::string name = file_name_for(game.title);
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    DiscFiles files{folder / (name + ".cue")};
    Result<> written =
        write_file(folder / (name + ".bin"), as_text(raw_sectors(game.disc()))).and_then([&] {
            return write_file(files.cue, cue_sheet(name + ".bin"));
        });
    if (const std::optional<Bytes> exe = exe_file(game.program.image, game.level_files.front());
        exe && written) {
        written = write_file(files.exe.emplace(folder / (name + ".exe")), as_text(*exe));
    } else if (written) {
        // One from an earlier export would be taken for this game.
        std::filesystem::remove(folder / (name + ".exe"), ignored);
    }
    // Not in a folder called "bios" or "firmware", where a real one might be written over.
    std::filesystem::create_directories(folder / "romp-boot-rom", ignored);
    for (const std::string& rom : files_in(game.boot_roms)) {
        written = written.and_then([&] { return read_file(game.boot_roms / rom, megabyte); })
                      .and_then([&](const std::string& bytes) {
                          return write_file(folder / "romp-boot-rom" / rom, bytes);
                      });
    }
    return written.transform([&] { return files; });
}

} // namespace romp::cook
