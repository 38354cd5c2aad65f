// The pile's whole tick, recorded for rewinding, beside the same pile in Godot's server.
#include "bench/benchmark.hpp"
#include "bench/godot/peer.hpp"
#include "bench/pile.hpp"

namespace romp {
namespace {

struct PileRun {
    double ms = 0;
    /// Of the boxes' centres at the end, on average. It shows that both piles fell alike.
    double height = 0;
};

PileRun run_romps_pile(int threads) {
    RecordedPile pile(threads);
    PileRun run{milliseconds_for([&] {
                    for (int tick = 0; tick < RecordedPile::ticks; ++tick) {
                        pile.tick();
                    }
                }) /
                RecordedPile::ticks};
    const auto& boxes = pile.world.things().all();
    for (const auto& [id, box] : boxes) {
        run.height +=
            pile.world.physics().centre_of_mass(box.body).y / static_cast<double>(boxes.size());
    }
    return run;
}

} // namespace

Result<Measurement> measure_godot_pile(int threads, Log& /*log*/) {
    constexpr int rounds = 3;
    return attempt([&] {
        const ScratchFolder scratch;
        const Setting data("XDG_DATA_HOME", (scratch / "data").string());
        const Godot godot("godot3-server", scratch / "project");
        godot.add_file("pile.json", fmt::format(R"({{"ticks": {}, "positions": [{}]}})",
                                                RecordedPile::ticks, listed(pile_positions())));
        std::vector<double> romps;
        std::vector<double> godots;
        PileRun romp;
        Outcome peer;
        for (int round = 0; round < rounds; ++round) {
            romp = run_romps_pile(threads);
            romps.push_back(romp.ms);
            peer = godot.run("pile.gd");
            godots.push_back(peer.figure("milliseconds"));
        }
        return Measurement{
            .name = "godot-pile",
            .ms = median_of(romps),
            .baseline = "Godot " + godot.version(),
            .baseline_ms = median_of(godots),
            .facts = {{"times_faster", fmt::format("{:.2f}", median_of(godots) / median_of(romps))},
                      {"threads", std::to_string(threads)},
                      {"height", fmt::format("{:.2f}", romp.height)},
                      {"godot_height", fmt::format("{:.2f}", peer.figure("height"))},
                      {"godot_awake", fmt::format("{}", peer.figure("awake"))}}};
    });
}

} // namespace romp
