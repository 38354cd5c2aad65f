#include "screens/view/sparkles.hpp"

namespace romp {

void Sparkles::stars(Vec3 point, Vec3 push, int count) {
    const Vec3 along = normalized_or(flat(push), z_axis);
    for (int star = 0; star < count; ++star) {
        // They fan out evenly around the line of the blow, so that none hides another.
        const float angle = 2 * pi * (static_cast<float>(star) + random_.between(0, 0.5f)) /
                            static_cast<float>(count);
        const Vec3 out =
            turn_about(along, angle) * normalized_or(glm::cross(along, y_axis), x_axis);
        add({.is_star = true,
             .position = point + out * 0.3f,
             .velocity = out * random_.between(3, 5) + push * 0.1f + y_axis * 1.5f,
             .size = random_.between(0.16f, 0.3f),
             .life = random_.between(0.5f, 0.8f),
             .spin = random_.between(-9, 9)});
    }
    // The flash of the blow itself.
    add({.is_star = true,
         .position = point,
         .size = 0.075f * static_cast<float>(count),
         .life = 0.16f,
         .spin = 3});
}

void Sparkles::dust(Vec3 point, float radius, int count) {
    const float first = random_.between(0, 2 * pi);
    for (int puff = 0; puff < count; ++puff) {
        const Vec3 out =
            turn_by_yaw(first + 2 * pi * static_cast<float>(puff) / static_cast<float>(count)) *
            z_axis;
        add({.position = point + out * radius + y_axis * 0.06f,
             .velocity = out * random_.between(1.2f, 2.2f) + y_axis * random_.between(0.2f, 0.8f),
             .size = random_.between(0.24f, 0.4f),
             .life = random_.between(0.28f, 0.42f),
             .spin = random_.between(-3, 3)});
    }
}

void Sparkles::cloud(const Bounds& bounds) {
    const float size = std::min(glm::length(bounds.size()), 2.0f);
    for (int puff = 0; puff < 7; ++puff) {
        const Vec3 out = any_direction();
        add({.position = bounds.centre() + out * bounds.size() * 0.3f,
             .velocity = out * 2.0f + y_axis,
             .size = size * random_.between(0.25f, 0.42f),
             .life = random_.between(0.35f, 0.55f),
             .spin = random_.between(-3, 3)});
    }
}

void Sparkles::advance(float seconds) {
    for (Sparkle& sparkle : sparkles_) {
        sparkle.age += seconds;
        sparkle.velocity *= std::exp(-4 * seconds);
        sparkle.velocity.y += (sparkle.is_star ? -6.0f : 1.0f) * seconds;
        sparkle.position += sparkle.velocity * seconds;
    }
    std::erase_if(sparkles_, [](const Sparkle& sparkle) { return sparkle.age >= sparkle.life; });
}

void Sparkles::draw(DrawList& list, const Cast& cast) const {
    for (const Sparkle& sparkle : sparkles_) {
        // They swell quickly and shrink to nothing, so none needs to be see-through.
        const float through = sparkle.age / sparkle.life;
        const float size =
            sparkle.size * eased(-0.2f, 0.15f, through) * eased(1.01f, 0.45f, through);
        const float angle = sparkle.spin * (1 + sparkle.age);
        if (sparkle.is_star) {
            draw_star(list, cast, sparkle.position, size, angle);
        } else {
            list.instances.push_back(
                {.model = cast.puff.get(),
                 .transform =
                     Pose{sparkle.position, turn_by_yaw(angle)}.matrix({size, 0.7f * size, size}),
                 // Lit mostly from within, it looks soft and not solid.
                 .tint = {0.8f, 0.76f, 0.62f},
                 .glow = {0.6f, 0.56f, 0.42f},
                 .casts_shadow = false});
        }
    }
}

void Sparkles::draw_star(DrawList& list, const Cast& cast, Vec3 point, float size, float angle,
                         Vec3 tint) {
    const Quat facing = turn_between(z_axis, normalized_or(list.camera.eye - point, z_axis));
    list.instances.push_back(
        {.model = cast.star.get(),
         .transform = Pose{point, facing * turn_about(z_axis, angle)}.matrix(Vec3(size)),
         .tint = tint,
         .glow = {0.5f, 0.35f, 0.05f},
         .casts_shadow = false});
}

void Sparkles::add(const Sparkle& sparkle) {
    if (sparkles_.size() < most) {
        sparkles_.push_back(sparkle);
    }
}

Vec3 Sparkles::any_direction() {
    const float height = random_.between(-1, 1);
    return turn_by_yaw(random_.between(0, 2 * pi)) *
           Vec3(0, height, std::sqrt(1 - height * height));
}

} // namespace romp
