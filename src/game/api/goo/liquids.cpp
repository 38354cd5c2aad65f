// Pouring liquids, asking about them, and defining more.
#include "assets/sculpt.hpp"
#include "base/text.hpp"
#include "game/api/topics.hpp"
#include "game/goo/goo.hpp"
#include "game/scripts/fields.hpp"

namespace romp {
namespace {

std::uint8_t known_liquid(const Runtime& game, std::string_view name) {
    const Goo& goo = *game.systems.goo;
    const std::optional<std::uint8_t> liquid = goo.called(name);
    if (!liquid) {
        const std::vector<std::string_view> ids(
            std::from_range, goo.liquids() | std::views::transform(&fluid::Liquid::id));
        refuse(fmt::format("There is no liquid called {}. There are: {}.", in_quotes(name),
                           listed(ids)));
    }
    return *liquid;
}

const Goo& searched(const Runtime& game) {
    charge(game.systems.goo->drops().size() / 4);
    return *game.systems.goo;
}

bool pour(Runtime& game, std::string_view name, Vec3 from, std::optional<Vec3> velocity,
          std::optional<float> seconds, std::optional<float> width) {
    const std::uint8_t liquid = known_liquid(game, name);
    checked_point(from, "from");
    return game.systems.goo->pour({liquid, from, velocity.value_or(-2.0f * y_axis),
                                   std::clamp(width.value_or(Stream().width), 0.05f, 1.0f),
                                   game.systems.journal.now() + ticks_in(seconds.value_or(1))});
}

void fill(Runtime& game, std::string_view name, Vec3 pos, Vec3 size) {
    const std::uint8_t liquid = known_liquid(game, name);
    const Vec3 half = glm::abs(checked_point(size, "size")) / 2.0f;
    const Vec3 centre = checked_point(pos, "pos") + y_axis * half.y;
    const Bounds box{centre - half, centre + half};
    Goo& goo = *game.systems.goo;
    if (!goo.fill(liquid, box)) {
        refuse(fmt::format("That would take {:.0f} drops, and there is room for {}. Try a smaller "
                           "`size`, or `liquid.budget`.",
                           fluid::count_to_fill(box), goo.budget()));
    }
    charge(4 * goo.drops().size());
}

void mop_up(Runtime& game) {
    game.systems.goo->mop_up();
}

void set_drop_budget(Runtime& game, int drops) {
    searched(game);
    game.systems.goo->set_budget(static_cast<std::size_t>(std::max(drops, 0)));
}

void show_drops(Runtime& game, bool apart) {
    game.systems.goo->show_drops(apart);
}

std::int64_t count_drops(Runtime& game, std::optional<std::string_view> name) {
    const std::span<const fluid::Drop> drops = searched(game).drops();
    return name ? std::ranges::count(drops, known_liquid(game, *name), &fluid::Drop::liquid)
                : std::ssize(drops);
}

std::optional<std::string_view> liquid_at(Runtime& game, Vec3 pos) {
    const fluid::Drop* drop = searched(game).drop_at(pos);
    if (drop == nullptr) {
        return std::nullopt;
    }
    return game.systems.goo->liquids()[drop->liquid].id;
}

std::optional<float> warmth_at(Runtime& game, Vec3 pos) {
    const fluid::Drop* drop = searched(game).drop_at(pos);
    if (drop == nullptr) {
        return std::nullopt;
    }
    return std::min(drop->temperature, game.systems.goo->liquids()[drop->liquid].boils_at);
}

void define_liquid(Runtime& game, LuaTable definition) {
    charge(making_cost);
    const Datum table = Datum::of(definition);
    Fields fields(table, "liquid.define");
    Goo& goo = *game.systems.goo;
    const std::string id = fields.text("id").value_or("");
    if (id.empty()) {
        fields.must_be("id", R"(a name, such as "slime")");
    }
    const std::string like = fields.text("like").value_or(goo.called(id) ? id : "water");
    fluid::Liquid liquid = goo.liquids()[known_liquid(game, like)];
    liquid.id = id;
    if (const std::optional<Vec3> colour = fields.colour("colour")) {
        std::ranges::copy_n(sculpt::srgb_bytes(*colour).begin(), 3, liquid.tint.begin());
    }
    const auto read = [&](std::string_view key, float& value, float low, float high) {
        value = fields.number(key, low, high).value_or(value);
    };
    const auto read_point = [&](std::string_view key, float& value, float never) {
        const Datum* given = fields.find(key);
        const bool* flag = given != nullptr ? std::get_if<bool>(&given->value) : nullptr;
        if (flag != nullptr && !*flag) {
            value = never;
        } else {
            read(key, value, 25, heat_tuning.hottest);
        }
    };
    const float shrinking = liquid.solid_density / liquid.density;
    read("thickness", liquid.thickness, 0, 1);
    read("density", liquid.density, 100, 20'000);
    liquid.solid_density = liquid.density * shrinking;
    read("temperature", liquid.poured_at, heat_tuning.air, heat_tuning.hottest);
    read_point("setsBelow", liquid.sets_below, fluid::Liquid::never_sets);
    read_point("boilsAt", liquid.boils_at, fluid::Liquid::never_boils);
    read("cooling", liquid.cooling, 0, 5);
    read("opacity", liquid.opacity, 0, 1);
    read("metal", liquid.metal, 0, 1);
    fields.refuse_the_rest();
    if (!goo.define(std::move(liquid))) {
        refuse(fmt::format("There is room for only {} liquids.", Goo::most_liquids));
    }
}

} // namespace

void register_liquids(Registry& api) {
    const Pin liquid = one_of("liquid", fluid::liquid_names);
    api.topic("Liquids");
    api.action<pour>("liquid.pour", "pour",
                     "Pours a stream, for a second unless told otherwise. Its `width` is from 0.05 "
                     "to 1 m. False if 256 are pouring already.",
                     {liquid,
                      {"from", "Vec(0, 2, 0)"},
                      {"velocity", "Vec(0, -2, 0)"},
                      {.name = "seconds", .step = 0.5},
                      {.name = "width", .step = 0.05}},
                     {"ok"});
    api.action<fill>("liquid.fill", "fill with liquid", "Fills a box that stands on `pos`.",
                     {liquid, {"pos", "Vec(0, 0, 0)"}, {"size", "Vec(0.8, 0.8, 0.8)"}});
    api.action<mop_up>("liquid.clear", "mop up", "Takes away every drop, and ends every stream.",
                       {});
    api.action<set_drop_budget>("liquid.budget", "keep this many drops",
                                "How many drops there may be before the oldest go: up to 60,000, "
                                "and 5,000 to begin with. A crate holds a thousand.",
                                {{.name = "drops", .sample = "5000", .step = 500}});
    api.action<show_drops>("liquid.showDrops", "show the drops",
                           "Draws each drop as a ball, in place of one smooth surface.",
                           {{"apart", "true"}});
    api.action<define_liquid>(
        "liquid.define", "define a liquid",
        "Tunes the liquid with this `id`, or adds one that is `like` another. The manual's page on "
        "liquids lists the keys.",
        {{"definition", R"({ id = "slime", like = "honey", colour = "green" })"}});
    api.value<count_drops>("liquid.count", "drops of",
                           "How many drops there are, of one liquid or of all.", {liquid},
                           {"drops"});
    api.value<liquid_at>("liquid.at", "liquid at", "The liquid that is there, set or not, or nil.",
                         {{"pos", "Vec(0, 0, 0)"}}, {"liquid"});
    api.value<warmth_at>("liquid.temperature", "temperature of liquid",
                         "Of the liquid that is there, in degrees Celsius, or nil.",
                         {{"pos", "Vec(0, 0, 0)"}}, {"degrees"});
}

} // namespace romp
