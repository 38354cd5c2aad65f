#include "bench/net/rollback.hpp"

#include "bench/net/duel.hpp"
#include "game/rewind/timeline.hpp"
#include "game/scripts/block_file.hpp"
#include "net/rollback/guesswork.hpp"

namespace romp {
namespace {

constexpr int duel_seconds = 60;
constexpr Tick ticks_late = 8;
constexpr std::array duellists{PlayerId::first, PlayerId{2}};

using DuelInputs = std::array<net::rollback::Input, duellists.size()>;

/// The second player's camera never rests, so every guess at their input is wrong.
DuelInputs next_duel_inputs(const World& world, Random& random) {
    DuelInputs inputs;
    for (auto [peer, input] : std::views::zip(duellists, inputs)) {
        std::vector<Command> commands = duellist_commands(world, peer, random);
        const Vec3 place = world.player(peer).avatar.now().place;
        commands.emplace_back(command::LookFrom{place + Vec3(0, 2, 4), place});
        input = net::rollback::Input::of(peer, commands);
    }
    return inputs;
}

} // namespace

void add_rollback_cost(Measurement& result, int threads) {
    const Blocks blocks = built_in_blocks();
    World plain(blocks, {}, {.threads = threads});
    World guessed(blocks, {}, {.threads = threads});
    for (World* world : {&plain, &guessed}) {
        or_throw(duel_opening(duellists.size()).apply_to(*world));
    }
    net::rollback::Guesswork game(guessed, duellists);
    std::map<Tick, DuelInputs> inputs;
    Random random(1);
    Timeline timeline;
    double ticking = 0;
    double recording = 0;
    std::array<std::vector<double>, 2> corrections; ///< With no check, and with one.
    // They take turns by the second. Asking for a hash first brings each one's Lua into place.
    for (int second = 0; second < duel_seconds; ++second) {
        plain.hash();
        for (int tick = 0; tick < ticks_per_second; ++tick) {
            const DuelInputs& both = inputs[plain.now()] = next_duel_inputs(plain, random);
            PooledList<Command> commands = both[0].commands;
            commands.append_range(both[1].commands);
            ticking += milliseconds_for([&] { plain.tick(commands); });
            recording += milliseconds_for([&] { timeline.record(plain, commands); });
        }
        guessed.hash();
        while (game.now() < plain.now()) {
            if (const auto late = inputs.find(game.now() - ticks_late); late != inputs.end()) {
                game.learn(duellists[1], late->first, late->second[1]);
                const auto before = game.tally();
                const double taken = milliseconds_for([&] { game.correct(guessed); });
                corrections.at(game.tally().checks - before.checks).push_back(taken);
            }
            game.learn(duellists[0], game.now(), inputs.at(game.now())[0]);
            game.advance(guessed);
        }
    }
    for (const auto& [tick, both] : inputs) {
        game.learn(duellists[1], tick, both[1]);
    }
    game.correct(guessed);

    const auto mean = [](const std::vector<double>& all) {
        return std::ranges::fold_left(all, 0.0, std::plus()) / static_cast<double>(all.size());
    };
    const double rollback_ms = mean(corrections[0]);
    const double tick_ms = ticking / (duel_seconds * ticks_per_second);
    const double recording_ms = recording / (duel_seconds * ticks_per_second);
    result.parts.emplace_back("duel rollback", rollback_ms);
    result.parts.emplace_back("duel tick", tick_ms);
    result.parts.emplace_back("duel recording", recording_ms);
    result.parts.emplace_back("duel check", mean(corrections[1]) - rollback_ms);
    result.facts.emplace_back("rollback_of_8_in_ticks",
                              fmt::format("{:.2f}", rollback_ms / tick_ms));
    result.facts.emplace_back("in_recorded_ticks",
                              fmt::format("{:.2f}", rollback_ms / (tick_ms + recording_ms)));
    result.facts.emplace_back("snapshot_kb", std::to_string(guessed.snapshot().size() / 1000));
    result.facts.emplace_back("rollback_agrees", plain.hash() == guessed.hash() ? "yes" : "no");
}

} // namespace romp
