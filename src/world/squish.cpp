#include "world/squish.hpp"

namespace romp {
namespace {

constexpr struct {
    /// No side of a small prop is longer than the one, or shorter than the other.
    float longest = 3;
    float thinnest = 0.04f;
    /// What was hard turns to rubber.
    float least_bounce = 0.6f;
    float least_friction = 0.8f;
} squish_tuning;

bool is_cloth(const Block& block) {
    return block.body.soft && block.body.soft->is_cloth();
}

} // namespace

bool can_squish(const Placement& placement, const Block& block) {
    using enum Block::Make;
    if (block.kind != Block::Kind::prop || block.make == marker || block.make == placeholder ||
        is_cloth(block) || is_trigger(placement, block) ||
        placement.body.collision == Body::Collision::none) {
        return false;
    }
    const Vec3 size = own_bounds(placement, block).size();
    return (block.body.soft || std::max({size.x, size.y, size.z}) <= squish_tuning.longest) &&
           std::min({size.x, size.y, size.z}) >= squish_tuning.thinnest;
}

std::optional<Softness> softness_of(const Placement& placement, const Block& block) {
    const Softness own = block.body.soft.value_or(Softness{});
    if (own.is_cloth() && !block.is_creature()) {
        const Vec3 scale = scale_of(placement, block);
        return Softness{own.kind, 0, own.corner * scale, own.across * scale, own.down * scale};
    }
    const float give = placement.body.squish.value_or(own.give);
    return give > 0 && can_squish(placement, block) ? std::optional(Softness{.give = give})
                                                    : std::nullopt;
}

void soften(BodyTraits& traits, const std::optional<Softness>& softness, const Block& block) {
    traits.soft = softness;
    if (!traits.soft) {
        return;
    }
    if (!block.body.soft) {
        traits.bounce = std::max(traits.bounce, squish_tuning.least_bounce);
        traits.friction = std::max(traits.friction, squish_tuning.least_friction);
    }
    if (traits.soft->kind == Softness::Kind::sheet &&
        traits.presence == BodyTraits::Presence::solid) {
        traits.presence = BodyTraits::Presence::ghost;
    }
}

void make_cloth(Block& block, std::size_t part) {
    const Solid box = block.shape.at(part);
    std::array axes{0, 1, 2};
    std::ranges::stable_sort(axes, {}, [&](int axis) { return -box.half_size[axis]; });
    const auto half = [&](int axis) {
        return glm::mat3_cast(box.pose.rotation)[axis] * box.half_size[axis];
    };
    Vec3 out = half(axes[0]);
    Vec3 along = half(axes[1]);
    const bool is_flag = block.shape.size() > 1;
    if (is_flag) {
        block.shape.erase(block.shape.begin() + static_cast<std::ptrdiff_t>(part));
        const auto gap_behind = [&](const std::pair<Vec3, Vec3>& way) {
            const Vec3 hem = box.pose.position - way.first;
            return std::ranges::min(block.shape | std::views::transform([&](const Solid& solid) {
                                        const Bounds hard = solid.bounds({});
                                        return glm::distance(glm::clamp(hem, hard.low, hard.high),
                                                             hem);
                                    }));
        };
        std::tie(out, along) = std::ranges::min(
            {std::pair{out, along}, {-out, along}, {along, out}, {-along, out}}, {}, gap_behind);
    }
    block.body.soft = {.kind = is_flag ? Softness::Kind::flag : Softness::Kind::sheet,
                       .corner = box.pose.position - out - along,
                       .across = 2.0f * out,
                       .down = 2.0f * along};
}

} // namespace romp
