#include "bench/editor_level.hpp"

#include "base/random.hpp"
#include "game/picking.hpp"
#include "game/scripts/block_file.hpp"
#include "world/level_file.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr float spacing = 3;
constexpr int edit_rounds = 41;
constexpr int tries_a_round = 200;
constexpr std::string_view arch_asset = "town/Arch";

int side_for(int count) {
    return static_cast<int>(std::ceil(std::sqrt(count)));
}

/// Someone at work, who goes to another part of the town each round.
class Builder {
public:
    Builder(const Blocks& blocks, int count, int threads)
        : world_(blocks, town_of(count), {.threads = threads}), side_(side_for(count)),
          rows_(count / side_) {
        world_.obey(command::Build{});
        world_.tick();
    }

    void move_on() { corner_ = {random_.below(side_ - view + 1), random_.below(rows_ - view + 1)}; }

    void point() {
        const Vec3 low = Vec3(corner_.x, 0, corner_.y) * spacing;
        const Vec3 eye = low + Vec3(0.5f, 0.5f, 1.3f) * (view * spacing);
        const Vec3 target =
            low + Vec3(random_.between(0, view - 1), 0, random_.between(0, view - 1)) * spacing;
        pick(world_, {eye, glm::normalize(target - eye)});
    }

    /// Moves, copies, removes or stretches one thing, and takes that back.
    void edit_and_undo() {
        const auto id = static_cast<ThingId>((corner_.y + random_.below(view)) * side_ + corner_.x +
                                             2 + random_.below(view - 1));
        Placement thing = world_.level().things.at(id);
        command::Revise revise;
        const int kind = random_.below(4);
        (kind == 3 ? thing.stretch : thing.position).y += random_.between(0.1f, 2);
        revise.things.set(kind == 1 ? world_.things().next_id() : id,
                          kind == 2 ? std::nullopt : std::optional(thing));
        world_.tick(std::array<Command, 1>{std::move(revise)});
        world_.tick(std::array<Command, 1>{command::Undo{}});
    }

private:
    /// How many things are in sight, each way. It is nearly all of the small town.
    static constexpr int view = 20;

    World world_;
    int side_;
    int rows_;
    Random random_{7};
    glm::ivec2 corner_{};
};

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// In the small town, and in the big one.
std::array<double, 2> time_both(const std::array<Builder*, 2>& builders, void (Builder::*work)()) {
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < edit_rounds; ++round) {
        for (const int which : {round % 2, 1 - round % 2}) {
            Builder& builder = *builders.at(which);
            builder.move_on();
            times.at(which).push_back(milliseconds_for([&] {
                                          for (int turn = 0; turn < tries_a_round; ++turn) {
                                              (builder.*work)();
                                          }
                                      }) /
                                      tries_a_round);
        }
    }
    return {median(times[0]), median(times[1])};
}

/// From a file's text to a world that can be picked in.
std::array<double, 2> time_loading(const Blocks& blocks, int threads) {
    const std::array texts{level_to_text(town_of(5000)), level_to_text(town_of(50'000))};
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 5; ++round) {
        for (const int which : {0, 1}) {
            std::optional<World> world;
            times.at(which).push_back(milliseconds_for([&] {
                world.emplace(blocks, or_throw(level_from_text(texts.at(which), "town", blocks)),
                              PhysicsOptions{.threads = threads});
                pick(*world, {{0, 9, 0}, -y_axis});
            }));
        }
    }
    return {median(times[0]), median(times[1])};
}

} // namespace

Level town_of(int count) {
    const int side = side_for(count);
    Random random(1);
    Level level;
    for (int index = 0; index < count; ++index) {
        const int row = index / side;
        Placement thing{.block = "crate",
                        .parent = static_cast<ThingId>(index % side == 0 ? 0 : row * side + 1)};
        thing.move_to(Vec3(index % side, 0, row) * spacing, random.between(-pi, pi));
        if (index % side % 3 == 0) {
            thing.block = blockout_id;
            thing.blockout = Blockout{.size = {2, 1 + random.below(4), 2}};
        } else if (index % side % 3 == 1) {
            thing.block = model_id;
            thing.asset = arch_asset;
        }
        level.things.set(static_cast<ThingId>(index + 1), std::move(thing));
    }
    return level;
}

Measurement measure_big_levels(int threads) {
    Blocks blocks = built_in_blocks();
    blocks.add(model_block(std::string(arch_asset), model_of({.form = Blockout::Form::arch})));
    const std::array loads = time_loading(blocks, threads);

    Builder small(blocks, 500, threads);
    Builder big(blocks, 50'000, threads);
    const std::array edits = time_both({&small, &big}, &Builder::edit_and_undo);
    const std::array picks = time_both({&small, &big}, &Builder::point);

    const auto ratio = [](const std::array<double, 2>& times) {
        return fmt::format("{:.2f}", times[1] / times[0]);
    };
    return {.name = "editor",
            .ms = edits[1],
            .baseline = "500 things",
            .baseline_ms = edits[0],
            .parts = {{"1k_picks_500", 1000 * picks[0]},
                      {"1k_picks_50000", 1000 * picks[1]},
                      {"1k_edits_500", 1000 * edits[0]},
                      {"1k_edits_50000", 1000 * edits[1]},
                      {"load_5000", loads[0]},
                      {"load_50000", loads[1]}},
            .facts = {{"pick_ratio", ratio(picks)},
                      {"edit_ratio", ratio(edits)},
                      {"load_ratio", ratio(loads)}}};
}

} // namespace romp
