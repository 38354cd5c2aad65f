#include "render/spray_plan.hpp"

#include <numeric>

namespace romp {
namespace {

PackedStyle packed(const ParticleStyle& style) {
    PackedStyle result{
        .life = style.life,
        .delay = style.delay,
        .size = style.size,
        .spread = {cosine(from_degrees(style.spread.x)), cosine(from_degrees(style.spread.y))},
        .speed = style.speed,
        .grow = style.grow,
        .shrink = style.shrink,
        .stretch = style.stretch,
        .radius = style.radius,
        .height = style.height,
        .lift = style.lift,
        .carry = style.carry,
        .gravity = style.gravity,
        .drag = style.drag,
        .wind = style.wind,
        .bounce = style.bounce,
        .sway = style.sway,
        .spin = style.spin,
        .glow = style.glow,
        .shape = std::to_underlying(style.shape),
        .aimed = style.aimed ? 1U : 0U,
        .mixed = style.mixed ? 1U : 0U};
    for (const Vec3 colour : style.colours | std::views::take(ParticleStyle::most_colours)) {
        result.colours.at(result.colour_count++) = {colour, 1};
    }
    return result;
}

bool makes_sense(const Spray& spray) {
    return spray.style != nullptr && !spray.style->colours.empty() && spray.size > 0 &&
           is_finite(spray.position + spray.velocity + spray.direction + spray.box + spray.wind +
                     Vec3(spray.age, spray.interval, spray.size));
}

} // namespace

void SprayPlan::remake(std::span<const Spray> wanted, std::uint32_t room) {
    styles.clear();
    sprays.clear();
    originals_.clear();
    shape_counts = {};
    group_count = particle_count = 0;
    for (const Spray& spray : wanted) {
        const std::uint32_t count = std::min(spray.count, room - particle_count);
        if (count == 0 || sprays.size() == Spray::most || !makes_sense(spray)) {
            continue;
        }
        const bool tinted = spray.tint && spray.style->tinted;
        sprays.push_back({.position = spray.position,
                          .age = spray.age,
                          .velocity = spray.velocity,
                          .interval = spray.interval,
                          .direction = normalized_or(spray.direction, y_axis),
                          .size = spray.size,
                          .box = glm::abs(spray.box),
                          .seed = spray.seed,
                          .wind = spray.wind,
                          .first = spray.first,
                          .turn = {spray.turn.x, spray.turn.y, spray.turn.z, spray.turn.w},
                          .tint = {spray.tint.value_or(Vec3()), tinted ? 1 : 0},
                          .style = index_of(*spray.style),
                          .count = count,
                          .first_group = group_count,
                          .floor = Vec4(spray.floor)});
        group_count += (count + group_size - 1) / group_size;
        particle_count += count;
        shape_counts.at(std::to_underlying(spray.style->shape)) += count;
    }
    give_out_slots();
}

void SprayPlan::give_out_slots() {
    auto next = shape_counts;
    std::exclusive_scan(shape_counts.begin(), shape_counts.end(), next.begin(), 0U);
    for (PackedSpray& spray : sprays) {
        std::uint32_t& slot = next.at(styles[spray.style].shape);
        spray.first_slot = slot;
        slot += spray.count;
    }
}

std::uint32_t SprayPlan::index_of(const ParticleStyle& style) {
    const auto index = std::ranges::find(originals_, &style) - originals_.begin();
    if (index == std::ssize(originals_)) {
        originals_.push_back(&style);
        styles.push_back(packed(style));
    }
    return static_cast<std::uint32_t>(index);
}

} // namespace romp
