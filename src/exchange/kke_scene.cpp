#include "exchange/kke_scene.hpp"

#include "assets/packs/names.hpp"
#include "base/text.hpp"
#include "exchange/kke_graph.hpp"
#include "script/syntax/outline.hpp"
#include "world/asset_names.hpp"

#include <fmt/format.h>

namespace romp::kke {
namespace {

constexpr auto kke_materials =
    std::to_array<std::string_view>({"wood", "stone", "glass", "ceramic", "metal"});

struct SceneTuning {
    std::size_t most_copies = 10'000;
    Vec3 ground_colour{0.35f, 0.42f, 0.3f};
    Vec3 sun_direction{-0.4f, -1, -0.3f};
    Vec3 sun_colour{1, 0.98f, 0.92f};
    Vec3 ambient{0.15f};
    float light_reach = 12; ///< KKE's lights have none.
};

constexpr SceneTuning tuning;

float wrapped(float degrees) {
    return std::remainder(degrees, 360.0f) + 0.0f;
}

class SceneReader {
public:
    explicit SceneReader(const JsonFile& file) : values_(file), file_(file), root_(file.root()) {}

    OpenedLevel scene(const Blocks& blocks) {
        const Json& version = file_.needed(root_, "version", "scene");
        if (const double number = values_.number(version, "version"); number != 1) {
            file_.refuse(
                version,
                fmt::format("Romp reads only version 1 of KKE's scenes, and this is version {}.",
                            number));
        }
        read_settings();
        read_daylight();
        for (const Json& object : objects()) {
            read_object(file_.object(object, "object"));
        }
        read_lights();
        if (const Json* graph = member(root_, "graph")) {
            level_.scripts.set(ScriptKey::of_level(), script_from(values_, *graph, false));
        }
        if (const Json* recipes = member(root_, "recipes")) {
            for (const auto& [id, graph] : file_.object(*recipes, R"("recipes")").items()) {
                read_recipe(id, graph, blocks);
            }
        }
        return {std::move(level_), std::move(values_.notes), false};
    }

    OpenedLevel layout() {
        level_.settings.seed = values_.seed(root_, "worldSeed");
        level_.settings.grounds.garden = false;
        for (const Json& object : objects()) {
            const Json* position = member(object, "position");
            if (values_.text(object, "asset").empty() ||
                (position != nullptr && (!position->is_array() || position->size() != 3))) {
                values_.note(object, "This object has no asset, or no position of three numbers, "
                                     "so it is left out.");
                continue;
            }
            add(common_parts(object, labelled_kind(object)), object);
        }
        return {std::move(level_), std::move(values_.notes), false};
    }

private:
    const Json& objects() const {
        return file_.list(file_.needed(root_, "objects", "scene"), "objects", Level::most_things);
    }

    /// A layout has a label for it, such as "Wood (splinters)".
    std::optional<std::string_view> labelled_kind(const Json& object) {
        const std::string label = values_.text(object, "breakable");
        const std::vector<std::string> words = words_in_name(label);
        if (words.empty()) {
            return std::nullopt;
        }
        const auto* kind = std::ranges::find(kke_materials, words.front());
        if (kind == kke_materials.end()) {
            values_.note(object["breakable"],
                         in_quotes(label) + " is no material, so this isn't breakable.");
            return std::nullopt;
        }
        return *kind;
    }

    ThingId add(Placement thing, const Json& from) {
        if (level_.things.size() == Level::most_things) {
            file_.refuse(from,
                         fmt::format("With this there are more than {} things, which is the limit.",
                                     Level::most_things));
        }
        const ThingId id{static_cast<std::uint32_t>(level_.things.size() + 1)};
        level_.things.set(id, std::move(thing));
        return id;
    }

    void read_settings() {
        Settings& settings = level_.settings;
        settings.name = values_.text(root_, "name");
        settings.description = values_.text(root_, "description");
        settings.seed = values_.seed(root_, "worldSeed");
        if (const Json* packs = member(root_, "packs")) {
            for (const Json& pack : file_.list(*packs, "packs", Settings::longest_list)) {
                settings.packs.push_back(cut_text(file_.text(pack, "packs"), Level::longest_text));
            }
        }
        if (const Json* spawn = values_.group(root_, "spawn")) {
            // KKE's player looks along -Z at a yaw of 0.
            settings.spawn = {values_.point(*spawn, "position"),
                              wrapped(values_.number(*spawn, "yaw", 0) + 180)};
        }
        settings.grounds.garden = false;
        Json extra = Json::object();
        if (const Json* ground = values_.group(root_, "ground")) {
            settings.grounds.colour =
                values_.colour(*ground, "color").value_or(tuning.ground_colour);
            if (const auto size = values_.numbers(*ground, "size", 2)) {
                extra["ground_size"] = {size->x, size->y};
            }
        }
        level_.unknown = values_.rest_of(root_,
                                         {"format", "version", "name", "description", "packs",
                                          "spawn", "ground", "worldSeed", "mood", "sun", "ambient",
                                          "lights", "graph", "recipes", "objects"},
                                         std::move(extra));
    }

    void read_daylight() {
        Daylight& daylight = level_.settings.daylight;
        daylight.mood = values_.text(root_, "mood");
        if (!daylight.mood.empty() && !std::ranges::contains(Daylight::moods, daylight.mood)) {
            values_.note(root_["mood"],
                         "Romp knows no mood called " + in_quotes(daylight.mood) + ". It is kept.");
        }
        if (const Json* sun = member(root_, "sun")) {
            const Vec3 way = values_.numbers(file_.object(*sun, R"("sun")"), "direction")
                                 .value_or(tuning.sun_direction);
            if (normalized_or(way, {}) == Vec3(0)) {
                file_.refuse((*sun)["direction"],
                             "The sun must shine some way, such as [0, -1, 0].");
            }
            daylight.sun_direction = rounded({glm::normalize(way)}).position;
            daylight.sun_colour = values_.colour(*sun, "color").value_or(tuning.sun_colour);
            daylight.sun_strength = values_.strength(*sun, 10);
        }
        if (member(root_, "ambient") != nullptr) {
            daylight.ambient = values_.colour(root_, "ambient").value_or(tuning.ambient);
        }
    }

    void read_lights() {
        const Json* lights = member(root_, "lights");
        if (lights == nullptr) {
            return;
        }
        for (const Json& light : file_.list(*lights, "lights", Level::most_things)) {
            add({.block = std::string(marker_id),
                 .position = values_.point(file_.object(light, "light"), "position"),
                 .name = "Light",
                 .light = Lamp{values_.colour(light, "color").value_or(Vec3(1)),
                               values_.strength(light, 100), tuning.light_reach},
                 .unknown = values_.rest_of(light, {"position", "color", "intensity"})},
                light);
        }
    }

    /// What both formats have.
    Placement common_parts(const Json& object, std::optional<std::string_view> breaks_as) {
        Placement thing{.block = std::string(model_id),
                        .asset = values_.text(object, "asset"),
                        .position = values_.point(object, "position"),
                        .yaw_degrees = wrapped(values_.number(object, "yaw", 0)),
                        .surface = {.texture = values_.text(object, "texture")}};
        const std::uint32_t seed = values_.seed(object, "fractureSeed");
        if (breaks_as) {
            thing.breakable = {.material = std::string(*breaks_as), .seed = seed};
        } else if (!guess_substance(thing.asset) || names_scenery(thing.asset)) {
            // In KKE nothing moves but what can break, as said or as guessed from its name.
            thing.body.motion = Body::Motion::fixed;
        }
        thing.unknown =
            values_.rest_of(object, {"asset", "position", "yaw", "scale", "pivot", "collision",
                                     "grid", "pack", "texture", "breakable", "graph",
                                     breaks_as || seed == 0 ? "fractureSeed" : "asset"});
        return thing;
    }

    void read_object(const Json& object) {
        if (values_.text(object, "asset").empty()) {
            file_.refuse(object, R"(This object has no "asset".)");
        }
        std::optional<std::string_view> breaks_as;
        if (!values_.text(object, "breakable").empty()) {
            breaks_as =
                kke_materials.at(file_.choice(object["breakable"], "breakable", kke_materials));
        }
        Placement thing = common_parts(object, breaks_as);
        if (const std::string pack = values_.text(object, "pack"); !pack.empty()) {
            thing.asset = pack + "/" + thing.asset;
            // It is only the first to try, and so is a pack that a level lists.
            std::vector<std::string>& packs = level_.settings.packs;
            if (packs.size() < Settings::longest_list && !std::ranges::contains(packs, pack)) {
                packs.push_back(pack);
            }
        }
        if (const Json* pivot = member(object, "pivot")) {
            thing.pivot = file_.truth(*pivot, "pivot");
        }
        if (const Json* collision = member(object, "collision")) {
            using enum Body::Collision;
            constexpr auto names = std::to_array<std::string_view>({"mesh", "box", "none"});
            thing.body.collision =
                std::array{shape, box, none}.at(file_.choice(*collision, "collision", names));
        }
        read_scale(object, thing);
        add_copies(object, thing);
    }

    void read_scale(const Json& object, Placement& thing) {
        const Json* given = member(object, "scale");
        if (given == nullptr) {
            return;
        }
        const Vec3 asked = given->is_array() ? values_.numbers(object, "scale").value_or(Vec3(1))
                                             : Vec3(values_.number(object, "scale", 1));
        const auto [smallest, biggest] = thing.scale_range();
        const Vec3 scale = glm::clamp(glm::abs(asked), smallest, biggest);
        if (scale != asked) {
            values_.note(
                *given,
                fmt::format(
                    "Romp scales from {} to {} and doesn't mirror, so this is as near as it gets.",
                    smallest, biggest));
        }
        if (scale != Vec3(scale.x)) {
            thing.stretch = scale;
        } else if (scale.x != 1) {
            thing.size = scale.x;
        }
    }

    void add_copies(const Json& object, const Placement& first) {
        Vec3 count{1};
        Vec3 step{};
        if (const Json* grid = member(object, "grid")) {
            const Json* counts = member(file_.object(*grid, R"("grid")"), "count");
            count = counts != nullptr ? values_.numbers(*grid, "count", 2).value_or(Vec3()) : count;
            step = values_.numbers(*grid, "step", 2).value_or(step);
            if (std::min(count.x, count.y) < 1 || count != glm::floor(count) ||
                count.x * count.y > static_cast<float>(tuning.most_copies)) {
                file_.refuse(
                    (*grid)["count"],
                    fmt::format(
                        "A grid's \"count\" is two whole numbers from 1, for at most {} copies.",
                        tuning.most_copies));
            }
        }
        const Json* graph = member(object, "graph");
        const Script script = graph != nullptr ? script_from(values_, *graph, true) : Script{};
        const std::size_t each = script.text.size() + script.layout.size() + script.unknown.size() +
                                 first.asset.size() +
                                 (first.unknown.empty() ? 0 : first.unknown.at("").size());
        bytes_ += each * static_cast<std::size_t>(count.x * count.y);
        if (bytes_ > largest_level_file) {
            file_.refuse(
                object,
                fmt::format("With these copies the level is over {} MB, which is the limit.",
                            largest_level_file / megabyte));
        }
        for (int row = 0; row < static_cast<int>(count.y); ++row) {
            for (int column = 0; column < static_cast<int>(count.x); ++column) {
                Placement copy = first;
                if (row + column > 0) {
                    copy.position =
                        rounded({first.pose() * (Vec3(column, 0, row) * Vec3(step.x, 0, step.y))})
                            .position;
                }
                if (!within_level(copy.position)) {
                    file_.refuse(
                        object["grid"],
                        fmt::format("This grid goes more than {} metres out.", Level::reach));
                }
                const ThingId id = add(std::move(copy), object);
                if (graph != nullptr) {
                    level_.scripts.set(ScriptKey::of_thing(id), script);
                }
            }
        }
    }

    /// The block stays what it is, and does something else.
    void read_recipe(const std::string& name, const Json& graph, const Blocks& blocks) {
        const std::string id(block_id_of(name));
        const Blocks::Shared block = blocks.share(id);
        const auto outline = syntax::outline(block ? block->text : "");
        if (!outline || !outline->definition) {
            values_.note(graph, "Romp has no block called " + in_quotes(id) +
                                    ", so its recipe is kept as a module that nothing runs.");
            level_.scripts.set({ScriptKey::Owner::module, "kke/" + id},
                               script_from(values_, graph, true));
            return;
        }
        const std::string definition = block->text.substr(
            outline->definition->begin, outline->definition->end - outline->definition->begin);
        level_.scripts.set(
            ScriptKey::of_block(id),
            script_from(values_, graph, block->kind != Block::Kind::tool, definition));
    }

    Values values_;
    const JsonFile& file_;
    const Json& root_;
    Level level_;
    std::size_t bytes_ = 0; ///< Of the texts that grids have copied.
};

} // namespace

OpenedLevel read_scene(const JsonFile& file, const Blocks& blocks) {
    return SceneReader(file).scene(blocks);
}

OpenedLevel read_layout(const JsonFile& file) {
    return SceneReader(file).layout();
}

} // namespace romp::kke
