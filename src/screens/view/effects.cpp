// `Sparkles`: the effects that scripts ask for by name.
#include "assets/toys/paints.hpp"
#include "screens/view/sparkles.hpp"

namespace romp {

void Sparkles::effect(std::string_view name, Vec3 point, const Source& source) {
    if (name == "confetti") {
        confetti(point);
    } else if (name == "blast") {
        blast(point);
    } else if (name == "splash") {
        splash(point, source.paint.value_or(rgb(paints::pink)));
    } else if (name == "wind") {
        wind(point, source.facing);
    } else if (name == "puff") {
        dust(point, 0.35f, 7);
    } else if (name == "stars") {
        stars(point, {}, 8);
    } else if (name == "ripple") {
        for (const float life : {0.4f, 0.6f}) {
            add({.kind = Kind::ripple,
                 .position = point + y_axis * 0.04f,
                 .size = 4,
                 .life = life});
        }
    } else {
        glitter(point);
    }
}

void Sparkles::glitter(Vec3 point) {
    for (int star = 0; star < 12; ++star) {
        const Vec3 out = any_direction();
        add({.kind = Kind::star,
             .position = point + out * 0.15f,
             .velocity = out * random_.between(2, 3.5f) + y_axis * 2.5f,
             .size = random_.between(0.12f, 0.24f),
             .life = random_.between(0.5f, 0.85f),
             .spin = random_.between(-9, 9)});
    }
}

void Sparkles::confetti(Vec3 point) {
    using namespace paints;
    constexpr std::array colours{red, yellow, blue, pink, purple, cream, orange};
    for (int scrap = 0; scrap < 60; ++scrap) {
        add({.kind = Kind::paper,
             .position = point,
             .velocity = any_direction() * random_.between(3, 7) + y_axis * 3.5f,
             .size = random_.between(0.1f, 0.16f),
             .life = random_.between(1.3f, 2.2f),
             .spin = random_.between(6, 14),
             .colour = rgb(random_.pick(colours))});
    }
}

void Sparkles::blast(Vec3 point) {
    add({.kind = Kind::star, .position = point, .size = 3.2f, .life = 0.18f, .spin = 3});
    add({.kind = Kind::ripple, .position = point - y_axis * 0.3f, .size = 3.5f, .life = 0.3f});
    for (int ball = 0; ball < 22; ++ball) {
        Vec3 out = any_direction();
        out.y = std::abs(out.y);
        add({.kind = Kind::flame,
             .position = point + out * 0.2f,
             .velocity = out * random_.between(2.5f, 6.5f),
             .size = random_.between(0.8f, 1.4f),
             .life = random_.between(0.55f, 1),
             .spin = random_.between(-3, 3)});
    }
    stars(point, {}, 9);
    dust(point - y_axis * 0.3f, 1.4f, 14);
}

void Sparkles::splash(Vec3 point, Vec3 colour) {
    for (int drop = 0; drop < 18; ++drop) {
        add({.kind = Kind::drop,
             .position = point,
             .velocity = any_direction() * random_.between(1.5f, 3) + y_axis * 2.2f,
             .size = random_.between(0.07f, 0.17f),
             .life = random_.between(0.5f, 0.8f),
             .colour = colour});
    }
}

void Sparkles::wind(Vec3 point, Vec3 facing) {
    const Vec3 off = glm::cross(any_direction(), facing);
    add({.kind = Kind::streak,
         .position = point + facing * 0.5f + off * 0.45f,
         .velocity = facing * random_.between(5.5f, 7.5f) + off * 0.7f,
         .size = random_.between(0.5f, 0.9f),
         .life = random_.between(0.45f, 0.65f)});
}

} // namespace romp
