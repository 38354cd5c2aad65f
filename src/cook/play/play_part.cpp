#include "cook/play/play_part.hpp"

#include "assets/rigging.hpp"
#include "cook/packer.hpp"
#include "cook/play/footholds.hpp"
#include "terrain/relief.hpp"
#include "world/embodiment.hpp"

namespace romp::cook {
namespace {

constexpr struct {
    int most_lump_cells = 48; ///< Along a side.
    /// Round all the things, with no volume to say where creatures may go.
    float roaming = 10;
    float widest_creature = 0.4f;
} play_tuning;

format::Point point_of(Vec3 at) {
    return {at.x, at.y, at.z};
}

std::uint16_t angle_of(float degrees) {
    return static_cast<std::uint16_t>(std::lround(degrees / 360 * 65536));
}

std::int32_t script_number(std::optional<std::size_t> script) {
    return script ? static_cast<std::int32_t>(*script) : format::no_script;
}

class PlayCook {
public:
    PlayCook(const GameIngredients& game, std::size_t number, const Casting& casting)
        : game_(game), ingredients_(game.levels.at(number)), level_(ingredients_.level),
          casting_(casting) {
        part().number = static_cast<std::int32_t>(number);
    }

    CookedPlay cook() && {
        add_settings();
        add_kinds();
        add_actors();
        add_scenery();
        add_lump_grid();
        add_terrains();
        add_footholds();
        part().planes = packer_.add(planes_);
        const std::size_t room = part().footholds.count * format::foothold_room;
        return {std::move(packer_).finish(), room, std::move(shapes_)};
    }

private:
    format::PlayPart& part() { return packer_.header; }

    format::Words words(const std::string& text) {
        const auto [known, is_new] = words_.try_emplace(text);
        return is_new ? known->second = packer_.add(text) : known->second;
    }

    format::Lump lump_of(const Convex& convex, std::size_t scenery = 0) {
        const auto first = static_cast<std::uint32_t>(planes_.size());
        for (const auto& [normal, distance] : convex.faces) {
            const auto part_of = [](float share) {
                return static_cast<std::int16_t>(std::lround(share * format::Plane::one));
            };
            planes_.push_back({part_of(normal.x), part_of(normal.y), part_of(normal.z),
                               part_of(glm::length(flat(normal))), distance,
                               normal.y == 0 ? 0 : 1 / normal.y});
        }
        return {{point_of(convex.bounds.low), point_of(convex.bounds.high)},
                first,
                static_cast<std::uint16_t>(convex.faces.size()),
                static_cast<std::uint16_t>(scenery)};
    }

    void add_settings() {
        const Settings& settings = level_.settings;
        part().seed = settings.seed;
        part().is_on_foot = game_.is_on_foot ? 1 : 0;
        part().spawn = point_of(settings.spawn.position);
        part().spawn_yaw = angle_of(settings.spawn.facing);
        part().listed_levels = static_cast<std::int32_t>(game_.listed_levels);
        std::vector<format::Words> names;
        names.reserve(game_.levels.size());
        for (const LevelIngredients& level : game_.levels) {
            names.push_back(words(level.name));
        }
        part().level_names = packer_.add(names);
        part().scripts = packer_.add(std::vector<std::int32_t>(std::from_range, casting_.scripts));
        part().walkers = packer_.add(std::vector<std::uint16_t>(std::from_range, casting_.walkers));
    }

    format::Kind kind_of(const Placement& look) {
        using enum format::Kind::Trait;
        const Block& block = ingredients_.block_of(look);
        const bool is_free = is_loose(look, block, level_.settings.grounds.loose_props);
        const Pose pose{{}, pose_of(look, block).rotation};
        Shape shape = shape_of(look, block,
                               look.body.collision == Body::Collision::mesh ? Body::Collision::shape
                                                                            : look.body.collision);
        const Bounds bounds = shape.empty() ? Bounds{{}, {}} : bounds_of(shape, pose);
        float radius = std::max(std::min(bounds.size().x, bounds.size().z) / 2, 0.05f);
        if (block.is_creature()) {
            radius = std::min((bounds.size().x + bounds.size().z) / 4, play_tuning.widest_creature);
            shape = {Solid::cylinder({0, bounds.high.y / 2, 0}, radius, bounds.high.y)};
        }
        std::vector<format::Lump> lumps;
        if (look.body.collision != Body::Collision::none && block.make != Block::Make::marker) {
            for (const Convex& convex : convexes_of(shape, pose, nullptr)) {
                lumps.push_back(lump_of(convex));
            }
        }
        const Rigging* rigging = block.imported ? block.imported->rigging.get() : nullptr;
        for (const Clip& clip :
             rigging != nullptr ? std::span(rigging->clips) : std::span<const Clip>()) {
            if (casting_.mentions.contains(clip.name)) {
                clip_names_.push_back(words(clip.name));
            }
        }
        const bool is_round = shape.size() == 1 && shape[0].kind == Solid::Kind::sphere;
        const int traits = (is_free ? loose : 0) | (is_trigger(look, block) ? trigger : 0) |
                           (block.is_creature() ? creature | loose : 0) |
                           (block.kind == Block::Kind::person ? person : 0) |
                           (is_free && is_round ? rolls : 0) |
                           (rigging != nullptr && !rigging->clips.empty() ? has_clips : 0);
        const Vec3 corner = glm::max(glm::abs(bounds.low), glm::abs(bounds.high));
        return {.block = words(look.block),
                .lumps = packer_.add(lumps),
                .box = {point_of(bounds.low), point_of(bounds.high)},
                .radius = radius,
                .outer_radius =
                    block.is_creature() || is_round ? radius * 1.1f : glm::length(flat(corner)),
                .mass = std::clamp(mass_of(look, block), 0.1f, 10'000.0f),
                .friction = block.body.friction,
                .bounce = block.is_creature() ? 0 : block.body.bounce,
                .traits = static_cast<std::uint16_t>(traits)};
    }

    void add_kinds() {
        std::vector<format::Kind> kinds;
        for (const Placement& look : casting_.cast.looks) {
            const auto place = static_cast<std::uint16_t>(kinds.size());
            kinds.push_back(kind_of(look));
            kinds.back().look =
                ingredients_.block_of(look).make == Block::Make::marker ? format::no_look : place;
        }
        for (const auto& [look, script] : casting_.spawned) {
            kinds[look].traits |= format::Kind::spawns;
            kinds[look].script = script_number(script);
        }
        part().kinds = packer_.add(kinds);
        part().clip_names = packer_.add(clip_names_);
    }

    void add_actors() {
        std::vector<format::Placed> placed;
        for (const auto& [id, role] : casting_.actors) {
            const Placement& thing = level_.things.at(id);
            format::Link link;
            if (const std::optional<NavLink>& given = thing.nav_link) {
                link = {point_of(thing.tilt * given->to), given->arc,
                        given->kind == NavLink::Kind::jump ? format::Link::jump
                                                           : format::Link::climb,
                        static_cast<std::uint16_t>(!given->both_ways)};
            }
            placed.push_back({std::to_underlying(id), std::to_underlying(thing.parent),
                              words(thing.name),
                              point_of(pose_of(thing, ingredients_.block_of(thing)).position),
                              angle_of(thing.yaw_degrees), static_cast<std::uint16_t>(role.look),
                              script_number(role.script), link});
        }
        part().placed = packer_.add(placed);
        part().last_id = level_.things.empty() ? 0 : std::to_underlying(level_.things.ids().back());
    }

    void add_scenery() {
        std::vector<format::Scenery> scenery;
        std::vector<format::Lump> lumps;
        for (const ThingId id : casting_.cast.scenery) {
            const Placement& thing = level_.things.at(id);
            const Block& block = ingredients_.block_of(thing);
            const Pose pose = pose_of(thing, block);
            std::size_t& bytes = shapes_.set(id, 0);
            if (const Body::Collision asked = thing.body.collision;
                asked != Body::Collision::none) {
                const Shape shape = shape_of(
                    thing, block, asked == Body::Collision::shape ? Body::Collision::mesh : asked);
                for (Convex& convex : convexes_of(shape, pose, block.imported.get())) {
                    lumps.push_back(lump_of(convex, scenery.size()));
                    bytes += sizeof(format::Lump) + convex.faces.size() * sizeof(format::Plane);
                    solids_.push_back(std::move(convex));
                }
            }
            if (std::max(lumps.size(), scenery.size()) >= UINT16_MAX) {
                throw Failure(
                    {fmt::format(
                         "The scenery has too many shapes for the console, from thing {} on. "
                         "Take some away, or set their Collision to box.",
                         std::to_underlying(id)),
                     ingredients_.name});
            }
            scenery.push_back({std::to_underlying(id), words(thing.block), words(thing.name),
                               point_of(pose.position), angle_of(thing.yaw_degrees)});
        }
        part().scenery = packer_.add(scenery);
        part().lumps = packer_.add(lumps);
    }

    void add_lump_grid() {
        Bounds all{{}, {}};
        for (const Convex& convex : solids_) {
            all.add(convex.bounds);
        }
        const Vec2 origin = glm::floor(from_above(all.low)) - 1.0f;
        int shift = 1;
        // In just the way that the console does, or it would miss what is on a cell's edge.
        const auto cell_of = [&](Vec3 at) {
            return glm::ivec2((Fixed(at.x) - origin.x).floor(), (Fixed(at.z) - origin.y).floor()) >>
                   shift;
        };
        while (std::max(cell_of(all.high).x, cell_of(all.high).y) >= play_tuning.most_lump_cells) {
            ++shift;
        }
        const glm::ivec2 size = cell_of(all.high) + 1;
        std::vector<std::vector<std::uint16_t>> cells(static_cast<std::size_t>(size.x) * size.y);
        for (const auto& [index, convex] : std::views::enumerate(solids_)) {
            GridRange{cell_of(convex.bounds.low), cell_of(convex.bounds.high)}.each(
                [&](glm::ivec2 at) {
                    cells[at.y * size.x + at.x].push_back(static_cast<std::uint16_t>(index));
                });
        }
        std::vector<std::uint32_t> starts{0};
        std::vector<std::uint16_t> items;
        for (const std::vector<std::uint16_t>& cell : cells) {
            items.append_range(cell);
            starts.push_back(static_cast<std::uint32_t>(items.size()));
        }
        part().lump_grid = {origin.x, origin.y, 1 << shift, size.x, size.y};
        part().lump_shift = shift;
        part().lump_starts = packer_.add(starts);
        part().lumps_by_cell = packer_.add(items);
    }

    void add_terrains() {
        std::vector<format::Heightfield> fields;
        for (const auto& [id, terrain] : level_.land.terrains) {
            std::vector<Height> heights;
            corners_of(terrain).each(
                [&](glm::ivec2 at) { heights.push_back(height_of(level_.land, id, at)); });
            const Vec2 origin = origin_of(terrain);
            fields.push_back({{origin.x, origin.y, terrain.cell, terrain.columns, terrain.rows},
                              1 / terrain.cell,
                              packer_.add(heights)});
        }
        part().fields = packer_.add(fields);
    }

    void add_footholds() {
        const auto is_creature = [&](const Casting::Role& role) {
            return ingredients_.block_of(casting_.cast.looks[role.look]).is_creature();
        };
        if (std::ranges::none_of(casting_.actors | std::views::values, is_creature) &&
            std::ranges::none_of(casting_.spawned, is_creature)) {
            return;
        }
        Bounds volumes;
        Bounds things{level_.settings.spawn.position, level_.settings.spawn.position};
        for (const auto& [id, thing] : level_.things) {
            things.add(thing.position);
            if (thing.nav_volume) {
                volumes.add(Bounds{thing.position - thing.nav_volume->size / 2.0f,
                                   thing.position + thing.nav_volume->size / 2.0f});
            }
        }
        const FootholdMap map =
            find_footholds(volumes.empty() ? Bounds{things.low - play_tuning.roaming,
                                                    things.high + play_tuning.roaming}
                                           : volumes,
                           level_.land, solids_);
        part().nav_grid = map.grid;
        part().foothold_starts = packer_.add(map.starts);
        part().footholds = packer_.add(map.footholds);
    }

    const GameIngredients& game_;
    const LevelIngredients& ingredients_;
    const Level& level_;
    const Casting& casting_;
    PartPacker<format::PlayPart> packer_;
    std::map<std::string, format::Words> words_;
    std::vector<format::Words> clip_names_;
    std::vector<format::Plane> planes_;
    Table<ThingId, std::size_t> shapes_;
    std::vector<Convex> solids_; ///< The scenery's.
};

} // namespace

CookedPlay cook_play(const GameIngredients& game, std::size_t level, const Casting& casting) {
    return PlayCook(game, level, casting).cook();
}

} // namespace romp::cook
