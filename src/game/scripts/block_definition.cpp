#include "game/scripts/block_definition.hpp"

#include "game/scripts/fields.hpp"
#include "matter/stuff.hpp"
#include "world/paint_names.hpp"
#include "world/squish.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

struct BlockLimits {
    std::size_t parts = 64;
    std::size_t points = 128;
    float thinnest = 0.02f;
    float longest = 100;
};

constexpr BlockLimits limits;
constexpr auto gesture_names = std::to_array<std::string_view>({"swing", "tap", "link", "rub"});
constexpr auto form_names =
    std::to_array<std::string_view>({"box", "sphere", "cylinder", "capsule", "cone", "hull"});

std::vector<Vec3> cone_points(float radius, float top, float height) {
    constexpr int sides = 12;
    std::vector<Vec3> points;
    for (int side = 0; side < sides; ++side) {
        const Vec3 out = turn_by_yaw(2 * pi * static_cast<float>(side) / sides) * z_axis;
        points.push_back(out * radius - y_axis * (height / 2));
        points.push_back(out * top + y_axis * (height / 2));
    }
    return points;
}

Solid hull_from(Fields& part) {
    std::vector<Vec3> points;
    if (const Datum::Entries* corners = part.list("points", 4, limits.points)) {
        for (const auto& [place, corner] : *corners) {
            points.push_back(part.vector_in(corner, "points", -limits.longest, limits.longest));
        }
    }
    if (points.empty() || !has_thickness(points, limits.thinnest / 2)) {
        part.must_be("points", "the corners of something that isn't flat");
    }
    return Solid::hull(std::move(points));
}

Block::Part part_from(const Datum& table, std::size_t number) {
    enum class Form : std::uint8_t { box, sphere, cylinder, capsule, cone, hull };
    Fields part(table, fmt::format("part {} of the body", number));
    const Form form = part.choice<Form>("shape", form_names).value_or(Form::box);
    const auto length = [&](std::string_view key, float usual) {
        return part.number(key, limits.thinnest, limits.longest).value_or(usual);
    };
    const auto point = [&](std::string_view key) {
        return part.vector(key, -limits.longest, limits.longest);
    };
    const Vec3 size = part.vector("size", limits.thinnest, limits.longest).value_or(Vec3(0.5f));
    const float radius = length("radius", 0.25f);
    const float height = length("height", 0.5f);
    const float top = part.number("top", 0, limits.longest).value_or(0);
    const float rounding = part.number("rounding", 0, limits.longest).value_or(0.02f);
    const Vec3 from = point("from").value_or(y_axis * radius);
    const Vec3 to = point("to").value_or(from + y_axis * height);

    // With no `at`, it stands on the ground.
    Vec3 middle = y_axis * height / 2.0f;
    Solid solid;
    switch (form) {
    case Form::box:
        solid =
            Solid::box({}, size / 2.0f, std::min({rounding, size.x / 2, size.y / 2, size.z / 2}));
        middle.y = size.y / 2;
        break;
    case Form::sphere:
        solid = Solid::sphere({}, radius);
        middle.y = radius;
        break;
    case Form::cylinder:
        solid = Solid::cylinder({}, radius, height, std::min({rounding, radius, height / 2}));
        break;
    case Form::cone:
        solid = Solid::hull(cone_points(radius, top, height));
        break;
    case Form::capsule:
        solid = glm::distance(from, to) < limits.thinnest ? Solid::sphere(from, radius)
                                                          : Solid::capsule(from, to, radius);
        middle = {};
        break;
    case Form::hull:
        solid = hull_from(part);
        middle = {};
        break;
    }
    Pose placed{point("at").value_or(middle)};
    if (const auto turn = part.vector("turn", -360, 360)) {
        placed.rotation = turn_by_yaw(from_degrees(turn->y)) *
                          turn_about(x_axis, from_degrees(turn->x)) *
                          turn_about(z_axis, from_degrees(turn->z));
    }
    solid.pose = placed * solid.pose;
    const Vec3 colour = part.colour("colour").value_or(*paint_named("orange"));
    part.refuse_the_rest();
    return {std::move(solid), colour};
}

/// `cloth` is the number of a part of the body.
void read_softness(const Datum& definition, Fields& fields, Block& block) {
    if (const auto give = fields.number("squish", 0, 1)) {
        block.body.soft = *give > 0 ? std::optional(Softness{.give = *give}) : std::nullopt;
    }
    if (const auto number = fields.number("cloth", 1, static_cast<float>(block.shape.size()))) {
        const auto part = static_cast<std::size_t>(*number) - 1;
        if (definition.find("body") == nullptr || block.shape[part].kind != Solid::Kind::box) {
            fields.must_be("cloth", "the number of a box in its own `body`");
        }
        make_cloth(block, part);
    }
}

void read_body(Fields& fields, Block& block) {
    using enum BodyTraits::Motion;
    if (const Datum::Entries* parts = fields.list("body", 1, limits.parts)) {
        block.parts.clear();
        for (const auto& [place, part] : *parts) {
            block.parts.push_back(part_from(part, block.parts.size() + 1));
        }
        if (block.body.soft && block.body.soft->is_cloth()) {
            block.body.soft.reset();
        }
    } else if (block.parts.empty()) {
        block.parts.push_back(part_from({Datum::Entries()}, 1));
    }
    // A block that is like a flag keeps its shape, which leaves the cloth out.
    if (!block.body.soft || !block.body.soft->is_cloth()) {
        block.shape =
            block.parts | std::views::transform(&Block::Part::solid) | std::ranges::to<Shape>();
    }

    BodyTraits& body = block.body;
    body.mass = fields.number("mass", 0.01f, 100'000).value_or(body.mass);
    body.friction = fields.number("friction", 0, 10).value_or(body.friction);
    body.bounce = fields.number("bounce", 0, 1).value_or(body.bounce);
    body.drag.linear = fields.number("drag", 0, 50).value_or(body.drag.linear);
    body.drag.angular = fields.number("spinDrag", 0, 50).value_or(body.drag.angular);
    for (const auto& [key, motion] :
         {std::pair{"fast", fast}, {"upright", upright}, {"fixed", fixed}}) {
        if (const auto wanted = fields.flag(key); wanted && (*wanted || body.motion == motion)) {
            body.motion = *wanted ? motion : loose;
        }
    }
    block.density =
        fields.number("density", Body::density_field.low, Body::density_field.high).or_else([&] {
            return block.density;
        });
    block.ballast = fields.number("ballast", 0, 10).value_or(block.ballast);
    block.seat = fields.vector("seat", -50, 50).or_else([&] { return block.seat; });
    block.pace = fields.number("pace", 0.1f, 10).value_or(block.pace);
    block.trigger = fields.flag("trigger").value_or(block.trigger);
    block.aims = fields.flag("aims").value_or(block.aims);
    block.size = fields.number("size", 0.05f, 20).value_or(block.size);
}

void read_material(Fields& fields, Block& block) {
    static const std::vector<Stuff> stuffs = built_in_stuffs();
    static const std::vector<std::string_view> names(std::from_range,
                                                     stuffs | std::views::transform(&Stuff::id));
    const std::optional<std::size_t> chosen = fields.choice<std::size_t>("material", names);
    if (chosen || !block.breaks) {
        const Stuff& stuff = stuffs.at(chosen.value_or(std::to_underlying(block.substance)));
        block.substance = stuff.substance;
        block.breaks = block.breaks.value_or(Breakable{});
        block.breaks->material = stuff.id;
    }
}

void read_breaking(Fields& fields, Block& block) {
    Breakable breaks = block.breaks.value_or(Breakable{});
    const auto within = [&](const Field& field) {
        return fields.number(field.key, field.low, field.high);
    };
    breaks.pattern =
        fields.choice<Breakable::Pattern>("pattern", Breakable::pattern_names).or_else([&] {
            return breaks.pattern;
        });
    breaks.chunk = within(Breakable::chunk_field).or_else([&] { return breaks.chunk; });
    breaks.toughness = within(Breakable::toughness_field).value_or(breaks.toughness);
    block.breaks = breaks;
    block.hollow = fields.flag("hollow").value_or(block.hollow);
}

Proportions proportions_from(const Datum& table, Proportions body) {
    Fields fields(table, "the creature");
    const float legs = fields.number("legs", 2, 8).value_or(static_cast<float>(body.legs));
    if (std::fmod(legs, 2.0f) != 0) {
        fields.must_be("legs", "2, 4, 6 or 8");
    }
    body.legs = static_cast<int>(legs);
    const auto read = [&](std::string_view key, float& value, float low, float high) {
        value = fields.number(key, low, high).value_or(value);
    };
    read("hipHeight", body.hip_height, 0.08f, 4);
    read("length", body.length, 0.05f, 8);
    read("width", body.width, 0.04f, 4);
    read("girth", body.girth, 0.04f, 2);
    read("legRadius", body.leg_radius, 0.01f, 0.5f);
    read("neck", body.neck, 0.02f, 4);
    read("neckAngle", body.neck_angle, -20, 85);
    read("head", body.head, 0.03f, 1.5f);
    read("snout", body.snout, 0, 2);
    read("tail", body.tail, 0, 5);
    read("tailAngle", body.tail_angle, -85, 85);
    fields.refuse_the_rest();
    if (body.girth > 1.3f * body.hip_height) {
        fields.must_be("girth", "at most 1.3 times its hipHeight, or its belly would drag");
    }
    body.tail = body.tail > 0 ? std::max(body.tail, 0.05f) : 0;
    return body;
}

/// A creature stays on its feet, at the size that its bones were made for.
void make_alive(Block& block) {
    const bool is_person = block.kind == Block::Kind::person;
    block.anatomy =
        is_person ? nullptr : std::make_shared<Anatomy>(Anatomy::of_animal(block.proportions));
    if (block.anatomy) {
        block.shape = standing_shape(*block.anatomy);
    }
    block.body.motion = BodyTraits::Motion::upright;
    block.body.mass =
        std::clamp(block.body.mass, is_person ? 10.0f : 0.5f, is_person ? 500.0f : 5000.0f);
    block.body.soft.reset();
    block.trigger = false;
    block.size = 1;
}

Block read_block(const Datum& definition, std::string id, const Blocks& known) {
    Fields fields(definition, "block.define");
    Block block{.body = {.mass = 10}};
    if (const auto like = fields.text("like")) {
        const Block* base = known.find(block_id_of(*like));
        if (base == nullptr) {
            fields.must_be("like", "one of: " + known.list_ids());
        }
        block = *base;
    }
    block.label = fields.text("label").value_or(id);
    block.id = std::move(id);
    if (const Datum* creature = fields.find("creature")) {
        block.kind = Block::Kind::animal;
        block.proportions = proportions_from(*creature, block.proportions);
    }
    block.kind = fields.choice<Block::Kind>("kind", Block::kind_names).value_or(block.kind);
    block.gesture = fields.choice<Block::Gesture>("gesture", gesture_names).value_or(block.gesture);
    block.model = fields.text("model").value_or(fields.find("body") != nullptr ? "" : block.model);
    read_material(fields, block);
    block.paint = fields.colour("paint").or_else([&] { return block.paint; });
    block.drawer = fields.text("drawer").value_or("mine");
    block.order = static_cast<int>(fields.number("order", -1000, 1000).value_or(100));
    read_body(fields, block);
    read_breaking(fields, block);
    read_softness(definition, fields, block);
    fields.refuse_the_rest();
    if (block.is_creature()) {
        make_alive(block);
    }
    return block;
}

} // namespace

Result<Block> block_from(const Datum& definition, std::string id, const Blocks& known) {
    try {
        return read_block(definition, std::move(id), known);
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

} // namespace romp
