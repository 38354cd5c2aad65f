// Creatures that walk and think, beside the bare pile; and ragdolls, beside the same ones in Jolt
// alone.
#include "bench/pile.hpp"
#include "bench/turns.hpp"
#include "game/scripts/block_file.hpp"
#include "motion/jiggle/jiggling.hpp"
#include "screens/view/cast.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr int ragdolls = 160;
constexpr long least_walking = 450;

/// Left to themselves most would be grazing, so each is sent somewhere new every few seconds.
constexpr std::string_view keep_walking = R"(
for thing = 1, COUNT do
  local home = play.position(thing)
  if play.isPerson(thing) then ai.add(thing, "farmer") end
  local function send()
    local at = play.position(thing)
    local across = Vec(math.random() - 0.5, 0, math.random() - 0.5) * 6
    ai.goTo(thing, home + (home - at + across):normalized() * 6)
  end
  send()
  timer.Simple(math.random() * 3, function() timer.Create("send" .. thing, 3, 0, send) end)
end
)";

/// On a square grid.
Level level_of_creatures(int count, std::span<const char* const> blocks, float spacing) {
    const int side = static_cast<int>(std::ceil(std::sqrt(count)));
    Level level;
    level.settings.grounds.garden = false;
    for (int index = 0; index < count; ++index) {
        const int row = index / side;
        level.things.set(static_cast<ThingId>(index + 1),
                         {.block = blocks[index % blocks.size()],
                          .position = Vec3(index % side, 0, row) * spacing,
                          .yaw_degrees = static_cast<float>(index * 47 % 360),
                          .variant = static_cast<std::uint32_t>(index)});
    }
    return level;
}

Level crowd_of(int count) {
    constexpr std::array cast{"person", "dog",     "sheep",  "cow",   "pig",
                              "horse",  "chicken", "spider", "beetle"};
    Level level = level_of_creatures(count, cast, 3.5f);
    std::string script(keep_walking);
    script.replace(script.find("COUNT"), 5, std::to_string(count));
    level.scripts.set(ScriptKey::of_level(), {script});
    return level;
}

/// Gives how many of the 500 were walking, on average.
long measure_walkers(const PhysicsOptions& options, Measurement& result) {
    const Blocks blocks = built_in_blocks();
    Recorded many{World(blocks, crowd_of(500), options)};
    Recorded few{World(blocks, crowd_of(50), options)};
    BareJolt pile(options);
    lay_bare_pile(pile);
    long walking = 0;
    const auto count_walkers = [&] {
        for (const auto& [id, creature] : many.world.creatures().all()) {
            walking += !creature.ragdoll && glm::length(creature.stride.velocity()) > 0.1f ? 1 : 0;
        }
    };
    const auto ms = time_in_turns<4>(
        {[&] { many.tick(); }, [&] { few.tick(); }, [&] { pile.step(); }, count_walkers});
    result.ms = ms[0];
    result.baseline_ms = ms[2];
    result.parts.emplace_back("creatures_50", ms[1]);
    result.facts.insert(result.facts.end(), {{"growth_ratio", fmt::format("{:.2f}", ms[0] / ms[1])},
                                             {"walking", std::to_string(walking / timed_ticks)},
                                             {"hash", fmt::format("{:016x}", many.world.hash())}});
    return walking / timed_ticks;
}

/// A tick of the 500 walkers' spring bones, and turning their joints for one frame.
void measure_jiggle(const PhysicsOptions& options, Measurement& result) {
    constexpr int ticks = 120;
    const Blocks blocks = built_in_blocks();
    World world(blocks, crowd_of(500), options);
    world.tick();
    const Cast cast;
    const PooledList<ThingId> ids = world.creatures().all().ids();
    std::vector<Jiggling> crowd;
    std::size_t links = 0;
    for (const ThingId id : ids) {
        const Thing& thing = world.things().at(id);
        const auto rig = cast.jiggle_rig(*thing.block, cast.costume(thing.origin.variant), {});
        links += rig->links.size();
        crowd.emplace_back(rig).carry(world.creatures().poses(id));
        crowd.back().conditions.floor = 0;
        crowd.back().settle();
    }
    std::vector<BonePoses> poses(ids.size());
    std::vector<std::vector<Mat4>> joints(ids.size());
    std::vector<double> times;
    for (int tick = 0; tick < ticks; ++tick) {
        world.tick();
        for (std::size_t index = 0; index < ids.size(); ++index) {
            poses[index] = world.creatures().poses(ids[index]);
            joints[index].assign(2 * std::size_t{Anatomy::most_bones}, Mat4(1));
        }
        times.push_back(milliseconds_for([&] {
            for (std::size_t index = 0; index < ids.size(); ++index) {
                crowd[index].carry(poses[index]);
                crowd[index].tick();
                crowd[index].swing(joints[index], 0.5f);
            }
        }));
    }
    result.parts.emplace_back("jiggle", median_of(times));
    result.facts.emplace_back("spring_bones", std::to_string(links));
}

void measure_ragdolls(const PhysicsOptions& options, Measurement& result) {
    const Blocks blocks = built_in_blocks();
    Level level = level_of_creatures(ragdolls, std::array{"person"}, 1.6f);
    level.scripts.set(ScriptKey::of_level(),
                      {fmt::format("for thing = 1, {} do play.ragdoll(thing, Vec(math.random(-5, "
                                   "5), 4, math.random(-5, 5))) end",
                                   ragdolls)});
    Recorded limp{World(blocks, std::move(level), options)};
    limp.tick();
    BareJolt bare(options);
    bare.copy(limp.world.physics());
    const auto ms = time_in_turns<2>({[&] { limp.tick(); }, [&] { bare.step(); }});
    result.parts.insert(result.parts.end(), {{"ragdolls", ms[0]}, {"bare_ragdolls", ms[1]}});
    result.facts.insert(result.facts.end(),
                        {{"ragdoll_ratio", fmt::format("{:.2f}", ms[0] / ms[1])},
                         {"ragdolls_down", std::to_string(limp.world.creatures().count_down())}});
}

} // namespace

Result<Measurement> measure_crowd(int threads, Log& /*log*/) {
    const PhysicsOptions options{.threads = threads, .allow_sleep = false};
    Measurement result{.name = "crowd",
                       .baseline = "the bare pile",
                       .facts = {{"threads", std::to_string(threads)}}};
    if (measure_walkers(options, result) < least_walking) {
        return fail({"Too few of the creatures walked for this to mean anything.", "crowd"});
    }
    measure_jiggle(options, result);
    measure_ragdolls(options, result);
    return result;
}

} // namespace romp
