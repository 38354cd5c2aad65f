// 20,000 props, 100 people and 256 lamps at 1080p, seen at dusk from above one corner so that most
// of them are in view. It gives the GPU's time for the whole frame, beside an empty lawn's.
#include "app/modules/picture.hpp"
#include "base/random.hpp"
#include "bench/benchmark.hpp"
#include "screens/toy_box.hpp"
#include "ship/folders.hpp"

namespace romp {
namespace {

struct CityPlan {
    /// Each square has a house and a lamp, and the rest of the props are shared among them.
    int squares_across = 16;
    float square_metres = 14;
    int props = 20'000;
    int people = 100;
    Vec2 picture{1920, 1080};
    /// In the first ones, pipelines and the palette's pictures are made, and models are simplified.
    int warm_up_frames = 160;
    int frames = 80;
    /// Software takes seconds over each.
    int warm_up_frames_in_software = 8;
    int frames_in_software = 5;
};
constexpr CityPlan city_plan;

constexpr auto city_props =
    std::to_array<const char*>({"crate", "barrel", "cone", "hay", "vase", "rock", "ball", "tyre"});
constexpr auto city_camera = "camera.shot(Vec(122, 42, 122), Vec(58, 0, 58))";

void add_to_city(Level& level, Placement thing) {
    level.things.set(static_cast<ThingId>(level.things.size() + 1), std::move(thing));
}

Level empty_city() {
    Level level{.settings = {.daylight = {.mood = "dusk"}, .grounds = {.garden = false}}};
    level.scripts.set(ScriptKey::of_level(), {city_camera});
    return level;
}

/// The props stand in rows round the house, and leave a street on two sides.
void add_square(Level& level, Vec3 corner, int props, Random& random) {
    const auto bright = [&] {
        return Vec3(random.between(0.3f, 1), random.between(0.3f, 1), random.between(0.3f, 1));
    };
    const Body fixed{.motion = Body::Motion::fixed};
    add_to_city(level, {.block = std::string(marker_id),
                        .position = corner + Vec3(12.5f, 3.5f, 12.5f),
                        .light = Lamp{bright(), 4, 12}});
    add_to_city(level,
                {.block = std::string(blockout_id),
                 .position = corner + Vec3(1.6f, 0, 1.6f),
                 .paint = bright(),
                 .body = fixed,
                 .blockout = Blockout{.size = {4, static_cast<float>(3 + random.below(6)), 4}}});
    for (int spot = 0, placed = 1; placed < props; ++spot) {
        if (const glm::ivec2 at(spot % 10, spot / 10); at.x > 3 || at.y > 3) {
            add_to_city(level, {.block = city_props.at(random.below(city_props.size())),
                                .position = corner + 1.2f * Vec3(at.x, 0, at.y),
                                .yaw_degrees = random.between(0, 360),
                                .body = fixed});
            ++placed;
        }
    }
}

Level city() {
    Level level = empty_city();
    Random random(8);
    const int across = city_plan.squares_across;
    const int squares = across * across;
    const auto corner_of = [&](int square) {
        const glm::ivec2 at(square % across - across / 2, square / across - across / 2);
        return Vec3(at.x, 0, at.y) * city_plan.square_metres;
    };
    for (int square = 0; square < squares; ++square) {
        const int extra = square < city_plan.props % squares ? 1 : 0;
        add_square(level, corner_of(square), city_plan.props / squares + extra, random);
    }
    for (int person = 0; person < city_plan.people; ++person) {
        const int square = (across - 3 - person / 10) * across + across - 3 - person % 10;
        add_to_city(level, {.block = "person",
                            .position = corner_of(square) + Vec3(12.3f, 0, 8),
                            .variant = static_cast<std::uint32_t>(person)});
    }
    return level;
}

Measurement measure_view_of(Level level, std::optional<Quality> quality, int threads, Log& log) {
    const auto box = or_throw(ToyBox::open({.threads = threads,
                                            .headless = true,
                                            .size = city_plan.picture,
                                            .quality = quality,
                                            .full_load = true,
                                            .overlaps = false},
                                           log, std::move(level)));
    Modules& modules = box->modules();
    if (!modules.can_go_on()) {
        throw Failure({"The city can't be measured without a picture.", "city"});
    }
    Renderer& renderer = modules.get<Picture>().renderer();
    const bool is_slow = renderer.gpu().is_software;
    std::vector<double> wholes;
    std::map<std::string, std::vector<double>> parts;
    for (int frame = is_slow ? -city_plan.warm_up_frames_in_software : -city_plan.warm_up_frames;
         frame < (is_slow ? city_plan.frames_in_software : city_plan.frames); ++frame) {
        run_frame(modules, tick_seconds);
        if (!modules.can_go_on()) {
            throw Failure({"The city couldn't be drawn.", "city"});
        }
        renderer.wait();
        if (frame < 0) {
            continue;
        }
        double& whole = wholes.emplace_back();
        for (const PassTime& pass : renderer.stats().passes) {
            whole += parts["gpu_" + std::string(pass.name)].emplace_back(pass.milliseconds);
        }
        parts["cpu_submit"].push_back(renderer.stats().submit_milliseconds);
        for (const Modules::Entry& entry : modules.entries()) {
            if (entry.declared.name == "view") {
                parts["cpu_draw_list"].push_back(entry.last_frame.count());
            }
        }
    }
    if (median_of(wholes) == 0) {
        throw Failure({"This graphics card has no clock to time it by.", "city"});
    }
    Measurement measured{
        .name = "city",
        .ms = median_of(wholes),
        .facts = {
            {"gpu", renderer.gpu().name},
            {"quality", std::string(quality_names.at(std::to_underlying(renderer.quality())))},
            {"instances",
             std::to_string(renderer.stats().instances_drawn + renderer.stats().instances_culled)},
            {"in_view", std::to_string(renderer.stats().instances_drawn)},
            {"simplified", std::to_string(renderer.stats().instances_simplified)},
            {"lamps_in_view", std::to_string(renderer.stats().lamps)},
            {"lamp_shadows", std::to_string(renderer.stats().lamps_with_shadows)},
            {"draw_calls", std::to_string(renderer.stats().draw_calls)},
            {"triangles", std::to_string(renderer.stats().triangles)}}};
    for (const auto& [name, times] : parts) {
        measured.parts.emplace_back(name, median_of(times));
    }
    return measured;
}

} // namespace

Result<Measurement> measure_city(int threads, Log& log) {
    return attempt([&] {
        Measurement measured = measure_view_of(city(), {}, threads, log);
        measured.baseline = "an empty lawn";
        measured.baseline_ms = measure_view_of(empty_city(), {}, threads, log).ms;
        // A graphics card is timed at the lower qualities too.
        if (std::ranges::contains(measured.facts,
                                  std::pair<std::string, std::string>("quality", "grand"))) {
            measured.parts.emplace_back("gpu_when_fine",
                                        measure_view_of(city(), Quality::fine, threads, log).ms);
            measured.parts.emplace_back("gpu_when_quick",
                                        measure_view_of(city(), Quality::quick, threads, log).ms);
        }
        return measured;
    });
}

} // namespace romp
