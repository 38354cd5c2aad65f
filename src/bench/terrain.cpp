// One touch of a brush on the biggest terrain, beside the same on one of the usual size.
#include "app/modules.hpp"
#include "bench/benchmark.hpp"
#include "bench/turns.hpp"
#include "game/land/land.hpp"
#include "game/scripts/block_file.hpp"
#include "screens/land/land_view.hpp"
#include "terrain/noise.hpp"
#include "terrain/reshaping.hpp"

namespace romp {
namespace {

/// Hilly all over, so that every patch is stored and no chunk is flat.
Level hills_of(int cells) {
    Level level;
    const Terrain& terrain =
        level.land.terrains.set(TerrainId{1}, {.columns = cells, .rows = cells});
    Reshaper reshaper(level.land);
    corners_of(terrain).each([&](glm::ivec2 corner) {
        reshaper.set_height(TerrainId{1}, corner,
                            to_steps(6 * layered_noise(place_of(terrain, corner) / 60.0f, 1, 3)));
    });
    reshape(level.land, std::move(reshaper).done());
    return level;
}

/// The edit with its undo, the collision, a tick, and the chunks that are drawn.
class Sculptor {
public:
    Sculptor(int cells, int threads, Log& log)
        : world_(built_in_blocks(), hills_of(cells), {threads}), modules_(log) {
        world_.obey(command::Build{true});
        draw();
    }

    void step() {
        constexpr std::uint32_t steps_a_stroke = 30;
        const Vec3 at = turn_by_yaw(0.05f * static_cast<float>(steps_)) * x_axis * 20.0f;
        world_.obey(command::Sculpt{{.at = at, .radius = 12, .strength = 0.1f},
                                    1 + steps_++ / steps_a_stroke});
        world_.tick();
        draw();
    }

    float height_at(Vec3 point) const { return world_.systems().land->height_at(point); }

private:
    void draw() {
        list_.clear();
        view_.draw(list_, world_.systems().land->now(), world_, modules_);
    }

    World world_;
    Modules modules_;
    Cast cast_;
    LandView view_{cast_};
    DrawList list_;
    std::uint32_t steps_ = 0;
};

} // namespace

Result<Measurement> measure_terrain(int threads, Log& log) {
    Sculptor big(Terrain::most_cells, threads, log);
    Sculptor small(Terrain{}.columns, threads, log);
    const auto [big_ms, small_ms] = time_in_turns<2>({[&] { big.step(); }, [&] { small.step(); }});
    return Measurement{
        .name = "terrain",
        .ms = big_ms,
        .baseline = "the same step on 32 × 32 cells",
        .baseline_ms = small_ms,
        .facts = {{"heights", fmt::format("{:.3f} m and {:.3f} m", big.height_at(x_axis * 20.0f),
                                          small.height_at(x_axis * 20.0f))}}};
}

} // namespace romp
