#include "game/minds/feelers.hpp"

#include "game/creatures/creatures.hpp"
#include "game/creatures/walking.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    float low = 0.13f;
    float high = 0.6f; ///< Of its height.
    float clearance = 0.15f;
    float level_enough = 0.7f; ///< The upward part of a slope's normal.
    float steepest_descent = 0.7f;
    float toe = 0.08f;
    float edge = 0.15f; ///< How far beyond its nose it tries the ground.
} feeler_tuning;

} // namespace

Feelers::Feelers(const Surroundings& world, const Figure& self, ThingId target)
    : world_(world), self_(self),
      ignored_(target != ThingId::none ? Ignored(std::array{self.id, target}) : Ignored(self.id)),
      step_(step_height(*world.creatures.find(self.id)->rig)) {}

std::optional<float> Feelers::height_under(Vec3 point, float depth) const {
    return world_.physics.cast_ray({point, -y_axis}, depth, ignored_)
        .transform([](const Touch& touch) { return touch.point.y; });
}

bool Feelers::is_blocked(Vec3 from, Vec3 to) const {
    const Vec3 direction = glm::normalize(to - from);
    const auto touch =
        world_.physics.cast_ray({from, direction}, glm::distance(from, to), ignored_);
    if (!touch) {
        return false;
    }
    if (const Creature* other = world_.creatures.find(touch->owner)) {
        return other->ragdoll.has_value();
    }
    if (world_.physics.traits(touch->body).is_loose()) {
        return true;
    }
    if (touch->normal.y > feeler_tuning.level_enough) {
        return false;
    }
    // It is only a stair if its top is within a step of the ground at its foot.
    const Vec3 toe = normalized_or(flat(touch->normal), -direction) * feeler_tuning.toe;
    const float foot = height_under(touch->point + toe, step_).value_or(self_.position.y);
    const float over = foot + step_ + feeler_tuning.toe;
    const std::optional<float> top =
        height_under(flat(touch->point - toe) + y_axis * over, step_ + feeler_tuning.toe);
    return touch->point.y > foot + step_ || !top || *top > foot + step_ || *top < touch->point.y;
}

bool Feelers::finds_drop(Vec3 direction, float reach) const {
    const float out = self_.half_length + reach;
    const float fall =
        std::max(step_, 0.3f) +
        feeler_tuning.steepest_descent * std::min(out, self_.half_length + feeler_tuning.edge);
    const float above = step_ + out;
    return self_.position.y > fall &&
           !height_under(self_.position + direction * out + y_axis * above, above + fall);
}

bool Feelers::finds_prop(Vec3 direction, float reach) const {
    const auto touch =
        world_.physics.cast_ray({self_.position + y_axis * feeler_tuning.low, direction},
                                self_.half_length + reach, ignored_);
    if (!touch || !world_.physics.traits(touch->body).is_loose()) {
        return false;
    }
    const Creature* other = world_.creatures.find(touch->owner);
    return other == nullptr || other->ragdoll.has_value();
}

bool Feelers::is_open(Vec3 direction, float reach) const {
    const Vec3 low = self_.position + y_axis * feeler_tuning.low;
    const Vec3 high = self_.position + y_axis * (feeler_tuning.high * self_.height);
    const Vec3 ahead = direction * (self_.half_length + reach);
    const Vec3 right{-direction.z, 0, direction.x};
    const Vec3 shoulder = right * (0.7f * self_.half_width);
    const Vec3 wide = right * (self_.half_width + feeler_tuning.clearance);
    return !is_blocked(low, low + ahead) && !is_blocked(low + shoulder, low + ahead + wide) &&
           !is_blocked(low - shoulder, low + ahead - wide) && !is_blocked(high, high + ahead) &&
           !finds_drop(direction, feeler_tuning.edge);
}

} // namespace romp::minds
