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
        add({.kind = Kind::star,
             .position = point + out * 0.3f,
             .velocity = out * random_.between(3, 5) + push * 0.1f + y_axis * 1.5f,
             .size = random_.between(0.16f, 0.3f),
             .life = random_.between(0.5f, 0.8f),
             .spin = random_.between(-9, 9)});
    }
    // The flash of the blow itself.
    add({.kind = Kind::star,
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
    struct Flight {
        float drag;
        float lift;
    };
    // In the order of `Kind`.
    constexpr auto flights = std::to_array<Flight>(
        {{4, 1}, {4, -6}, {4.5f, 3.5f}, {3.5f, -5}, {1, -11}, {0.5f, 0}, {0, 0}});
    for (Sparkle& sparkle : sparkles_) {
        const Flight flight = flights.at(std::to_underlying(sparkle.kind));
        sparkle.age += seconds;
        sparkle.velocity *= std::exp(-flight.drag * seconds);
        sparkle.velocity.y += flight.lift * seconds;
        sparkle.position += sparkle.velocity * seconds;
    }
    std::erase_if(sparkles_, [](const Sparkle& sparkle) { return sparkle.age >= sparkle.life; });
}

void Sparkles::draw(DrawList& list, const Cast& cast) const {
    for (const Sparkle& sparkle : sparkles_) {
        draw(list, cast, sparkle);
    }
}

void Sparkles::draw(DrawList& list, const Cast& cast, const Sparkle& sparkle) {
    // They swell quickly and shrink to nothing, so none needs to be see-through.
    const float through = sparkle.age / sparkle.life;
    const float size = sparkle.size * eased(-0.2f, 0.15f, through) * eased(1.01f, 0.45f, through);
    const float angle = sparkle.spin * (1 + sparkle.age);
    const auto put = [&](const ModelRef& model, Quat turn, Vec3 scale, Vec3 tint, Vec3 glow) {
        list.instances.push_back({.model = model.get(),
                                  .transform = Pose{sparkle.position, turn}.matrix(scale),
                                  .tint = tint,
                                  .glow = glow,
                                  .casts_shadow = false});
    };
    const Quat along = turn_between(z_axis, normalized_or(sparkle.velocity, z_axis));
    // Lit mostly from within, a puff looks soft and not solid.
    constexpr Vec3 dust_tint{0.8f, 0.76f, 0.62f};
    constexpr Vec3 dust_glow{0.6f, 0.56f, 0.42f};

    switch (sparkle.kind) {
    case Kind::star:
        draw_star(list, cast, sparkle.position, size, angle);
        break;
    case Kind::puff:
        put(cast.puff, turn_by_yaw(angle), {size, 0.7f * size, size}, dust_tint, dust_glow);
        break;
    case Kind::flame: {
        // From yellow, through orange, to smoke. Each is a little ahead of the next, or behind.
        const Vec3 fire = glm::mix(Vec3(1, 0.7f, 0.05f), Vec3(1, 0.26f, 0),
                                   progress(0, 0.4f, through + 0.08f * sparkle.spin));
        const float cooled = eased(0.45f, 0.6f, through);
        put(cast.puff, turn_by_yaw(angle), Vec3(size), glm::mix(fire, dust_tint, cooled),
            glm::mix(0.9f * fire, dust_glow, cooled));
        break;
    }
    case Kind::paper:
        put(cast.paper, turn_by_yaw(5 * sparkle.spin + 2 * sparkle.age) * turn_about(x_axis, angle),
            Vec3(size), sparkle.colour, 0.4f * sparkle.colour);
        break;
    case Kind::drop:
        put(cast.drop, along, {size, size, 1.4f * size}, sparkle.colour, 0.2f * sparkle.colour);
        break;
    case Kind::streak:
        put(cast.drop, along, {0.045f * size, 0.045f * size, size}, Vec3(1), Vec3(0.8f));
        break;
    case Kind::ripple: {
        const float radius = sparkle.size * glm::mix(0.1f, 1.0f, through * (2 - through));
        put(cast.ring, unturned, {radius, 1, radius}, {1, 0.8f, 0.2f},
            Vec3(0.8f, 0.6f, 0.1f) * (1 - through));
        break;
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
