#include "net/rollback/opening.hpp"

#include "world/level_file.hpp"
#include "world/moods/mood_file.hpp"

namespace romp::net::rollback {

Opening Opening::of(const World& world) {
    const Round& round = world.systems().rules.now();
    Opening opening{.level = level_to_text(world.level()),
                    .files = world.library().files(),
                    .stored = world.scripts().stored(),
                    .game = round.game,
                    .is_a_round = round.on,
                    .style = round.style,
                    .carried = round.opening};
    // The round that is already under way has saved the arrival.
    opening.carried.is_new_visit = false;
    for (const Player* player : world.players().all()) {
        opening.players.set(player->id, player->badge);
    }
    const Sky& sky = *world.systems().sky;
    for (const std::string& name :
         sky.mood_names() | std::views::transform([](auto each) { return std::string(each); })) {
        if (const Atmosphere* mood = sky.mood(name); mood != built_in_mood(name)) {
            opening.moods.set(name, *mood);
        }
    }
    return opening;
}

Result<> Opening::apply_to(World& world, const Loader& load) const {
    const Blocks& shelf = world.library().shelf();
    Blocks readable = shelf;
    std::vector<Command> commands{command::Reserve{reserved}, command::Remember{stored}, game};
    for (const auto& [name, mood] : moods) {
        commands.emplace_back(command::AddMood{name, std::make_shared<const Atmosphere>(mood)});
    }
    for (const auto& [key, file] : files) {
        commands.emplace_back(command::LoadFile{key, file.text});
        if (key.owner == ScriptKey::Owner::block && readable.find(key.name) == nullptr) {
            readable.add({.id = key.name, .kind = Block::Kind::prop});
        }
    }
    commands.emplace_back(command::BeginRound{is_a_round, style, carried});
    for (const auto& [id, badge] : players) {
        commands.emplace_back(command::Join{id, badge});
    }
    return level_from_text(level, "the host's level", readable).transform([&](Level read) {
        if (load) {
            const Blocks& loaded = load(read);
            for (const Block& block : loaded.all()) {
                if (!block.asset.empty() && shelf.share(block.id, block.asset) == nullptr) {
                    world.obey(command::Supply{loaded.share(block.id, block.asset)});
                }
            }
        }
        // Ids, random numbers and Lua's memory all carry a world's past, so only a new one will do.
        World fresh(shelf, std::move(read));
        fresh.tick(commands);
        world.restore(fresh.snapshot());
    });
}

} // namespace romp::net::rollback
