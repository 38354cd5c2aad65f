// Bat Duel with no window, and players who never stop. The tests of rollback use it too.
#pragma once

#include "base/random.hpp"
#include "net/rollback/opening.hpp"

namespace romp {

namespace embedded {
std::span<const std::pair<std::string_view, std::string_view>> example_files();
}

inline net::rollback::Opening duel_opening(int players) {
    net::rollback::Opening opening{.game = {{"ring"}, "ring"}, .is_a_round = true};
    for (const auto& [path, text] : embedded::example_files()) {
        const auto name_in = [path](std::string_view folder) {
            return std::string(path.substr(folder.size(), path.rfind('.') - folder.size()));
        };
        if (path.starts_with("bat-duel/levels/")) {
            opening.level = text;
        } else if (constexpr std::string_view blocks = "bat-duel/blocks/";
                   path.starts_with(blocks)) {
            opening.files.set(ScriptKey::of_block(name_in(blocks)), {std::string(text)});
        } else if (constexpr std::string_view scripts = "bat-duel/scripts/";
                   path.starts_with(scripts)) {
            const bool is_a_module = name_in(scripts).contains('/');
            opening.files.set({is_a_module ? ScriptKey::Owner::module : ScriptKey::Owner::level,
                               name_in(scripts)},
                              {std::string(text)});
        }
    }
    for (int number = 1; number <= players; ++number) {
        opening.players.set(static_cast<PlayerId>(number), {});
    }
    return opening;
}

/// Goes for the next player, changes its mind about six times a second, and swings when it is near.
inline std::vector<Command> duellist_commands(const World& world, PlayerId me, Random& random) {
    std::vector<Command> commands;
    const auto all = world.players().all();
    const auto own = std::ranges::find(all, me, &Player::id);
    if (own == all.end()) {
        return commands;
    }
    const Player& rival = std::next(own) == all.end() ? *all.front() : **std::next(own);
    const Vec3 gap = flat(rival.avatar.now().place - (*own)->avatar.now().place);
    if (random.chance(0.1f)) {
        commands.emplace_back(command::Stroll{
            .stick = {random.between(-0.6f, 0.6f), glm::length(gap) > 1.2f ? 0.8f : 0},
            .yaw = yaw_of(gap),
            .running = random.chance(0.3f)});
    }
    if (random.chance(glm::length(gap) < 2 ? 0.06f : 0.005f)) {
        commands.emplace_back(command::Deed{command::Deed::Kind::use});
    }
    if (random.chance(0.004f)) {
        commands.emplace_back(command::Deed{command::Deed::Kind::jump});
    }
    if (const Rules& rules = world.systems().rules; rules.is_over() && random.chance(0.02f)) {
        commands.emplace_back(rules.again());
    }
    return commands;
}

} // namespace romp
