// Pieces beside the same hulls in Jolt alone; how evenly a wall's collapse is spread over its
// ticks; and the cutting of a prop, beside a tick of the bare pile.
#include "assets/import/importer.hpp"
#include "assets/packs.hpp"
#include "base/os.hpp"
#include "bench/pile.hpp"
#include "bench/turns.hpp"
#include "game/scripts/block_file.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::size_t wanted_pieces = 500;
constexpr int burst_ticks = 12;
constexpr int collapse_ticks = 120;
/// The work is the same each time, so the quickest of a few leaves out only the machine's noise.
constexpr int repeats = 5;

void measure_pieces(int threads, Measurement& result) {
    const PhysicsOptions options{.threads = threads, .allow_sleep = false};
    constexpr std::array props{"crate", "rock", "vase", "barrel"};
    Recorded rubble{World(built_in_blocks(), {}, options)};
    for (std::size_t prop = 0; rubble.world.things().all().size() < wanted_pieces; ++prop) {
        const std::size_t row = prop / 4;
        rubble.world.tick(std::array<Command, 1>{command::Try{
            ScriptKey::of_level(),
            fmt::format("play.shatter(play.spawn('{}', Vec({}, 0, {})))",
                        props.at(prop % props.size()), 1.5 * static_cast<double>(prop % 4),
                        1.5 * static_cast<double>(row))}});
        if (prop > wanted_pieces) {
            throw Failure({"The props didn't break.", "shatter"});
        }
    }
    // Until then the last pieces pass through each other, and would do so for good in the copy.
    for (int tick = 0; tick < burst_ticks; ++tick) {
        rubble.tick();
    }
    BareJolt bare(options);
    bare.copy(rubble.world.physics());
    const auto ms = time_in_turns<2>({[&] { rubble.tick(); }, [&] { bare.step(); }});
    result.ms = ms[0];
    result.baseline_ms = ms[1];
    result.facts.insert(result.facts.end(),
                        {{"awake", std::to_string(rubble.world.physics().awake_count())},
                         {"hash", fmt::format("{:016x}", rubble.world.hash())}});
}

/// From the tick in which a ball takes the foot out of a brick wall, for two seconds.
void measure_collapse(int threads, Measurement& result) {
    constexpr ThingId wall{1};
    Level level;
    level.things.set(wall, {.block = "brick_wall"});
    std::vector<double> ticks(collapse_ticks, std::numeric_limits<double>::max());
    std::size_t pieces = 0;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        World world(built_in_blocks(), level, {.threads = threads});
        // The game has this done on another thread, as the wall arrives.
        const Systems& systems = world.systems();
        systems.fractures->cut(Original::of(*world.things().at(wall).block, {}),
                               systems.stuffs.cut_for(wall, systems.stuffs.of(wall).value()));
        world.tick(std::array<Command, 1>{command::Throw{{0, 0.5f, 6}, {0, 0, -40}}});
        for (std::size_t tick = 0; tick < ticks.size() && world.now() < timed_ticks;) {
            const double ms = milliseconds_for([&] { world.tick(); });
            if (world.things().at(wall).is_ruined()) {
                ticks[tick] = std::min(ticks[tick], ms);
                ++tick;
            }
        }
        pieces = systems.debris.count();
    }
    const double worst = std::ranges::max(ticks);
    result.parts.insert(result.parts.end(),
                        {{"collapse_worst", worst}, {"collapse_median", median_of(ticks)}});
    result.facts.insert(result.facts.end(),
                        {{"collapse_ratio", fmt::format("{:.2f}", worst / median_of(ticks))},
                         {"collapse_pieces", std::to_string(pieces)}});
}

/// The rigid models in the packs that ROMP_PACKS names, or else the toys.
std::vector<Block> props_to_cut() {
    std::vector<Block> props;
    Importer importer;
    const std::string folders = os::environment("ROMP_PACKS").value_or("");
    for (const auto folder : std::views::split(folders, os::path_list_separator)) {
        for (const Asset& asset : or_throw(scan_packs(std::string_view(folder))).assets) {
            if (const auto imported = importer.model(asset.path);
                imported && !imported->model->rigging) {
                props.push_back(model_block(asset.id, imported->model));
            }
        }
    }
    if (props.empty()) {
        const Blocks blocks = built_in_blocks();
        std::ranges::copy_if(blocks.all(), std::back_inserter(props), [](const Block& block) {
            return block.kind == Block::Kind::prop && !block.body.soft;
        });
    }
    return props;
}

void measure_cutting(int threads, Measurement& result) {
    BareJolt pile({.threads = threads, .allow_sleep = false});
    lay_bare_pile(pile);
    const double pile_ms = time_in_turns<1>({[&] { pile.step(); }})[0];

    const std::vector<Stuff> stuffs = built_in_stuffs();
    const std::vector<Block> props = props_to_cut();
    std::vector<double> times;
    for (const Block& block : props) {
        const Stuff& stuff = stuffs.at(std::to_underlying(block.substance));
        const Cut cut{.pattern = stuff.pattern, .chunk = stuff.chunk, .substance = stuff.substance};
        Original original = Original::of(block, {});
        // Making a toy's model is no more a part of this than importing a pack's is.
        original.model = original.model ? original.model : original.sculpt();
        double& quickest = times.emplace_back(std::numeric_limits<double>::max());
        for (int repeat = 0; repeat < repeats; ++repeat) {
            Fractures fresh;
            quickest = std::min(quickest, milliseconds_for([&] { fresh.cut(original, cut); }));
        }
    }
    const auto worst = std::ranges::max_element(times);
    const Block& slowest = props.at(worst - times.begin());
    result.parts.insert(
        result.parts.end(),
        {{"cut_median", median_of(times)}, {"cut_worst", *worst}, {"bare_pile", pile_ms}});
    result.facts.insert(result.facts.end(),
                        {{"cut_ratio", fmt::format("{:.3f}", median_of(times) / pile_ms)},
                         {"cut_worst_ratio", fmt::format("{:.3f}", *worst / pile_ms)},
                         {"cut_props", std::to_string(props.size())},
                         {"cut_slowest", slowest.asset.empty() ? slowest.id : slowest.asset}});
}

} // namespace

Result<Measurement> measure_shatter(int threads, Log& /*log*/) {
    Measurement result{.name = "shatter",
                       .baseline = "bare Jolt",
                       .facts = {{"threads", std::to_string(threads)}}};
    measure_pieces(threads, result);
    measure_collapse(threads, result);
    measure_cutting(threads, result);
    return result;
}

} // namespace romp
