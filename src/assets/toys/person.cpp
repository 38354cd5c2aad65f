#include "assets/toys/person.hpp"

#include "assets/toys/paints.hpp"
#include "base/random.hpp"

namespace romp {
namespace {

using Tins = std::initializer_list<std::uint32_t>;

constexpr Tins skins{0xffd6b5, 0xf7c096, 0xe5a671, 0xc98650, 0xa56a3e, 0x7f4f30};
constexpr Tins dark_hairs{0x2e211d, 0x43291a, 0x5d3820};
constexpr Tins light_hairs{0x8a4c22, 0xd9621e, 0xf3c24f, 0xe6e2dc};
// No green: it would be lost against the lawn.
constexpr Tins brights{paints::red, paints::orange, paints::yellow, paints::blue,
                       0xff6fa5,    paints::purple, paints::teal};
constexpr Tins darks{paints::navy, 0x3b6fc4, 0x7a4a2e, 0x5b3f94, 0x8f2d3c};

Vec3 dip(Random& random, Tins tins) {
    return rgb(tins.begin()[random.below(static_cast<int>(tins.size()))]);
}

Vec3 dip_other_than(Vec3 taken, Random& random, Tins tins) {
    Vec3 colour = taken;
    while (colour == taken) {
        colour = dip(random, tins);
    }
    return colour;
}

} // namespace

Outfit Wardrobe::outfit(std::uint32_t variant) const {
    Random random(variant);
    const Vec3 cream = rgb(paints::cream);
    const Vec3 skin = dip(random, skins);
    const Vec3 hair =
        dip(random, random.chance(skin.x > 0.7f ? 0.35f : 0.85f) ? dark_hairs : light_hairs);
    const Vec3 shirt = dip(random, brights);
    const Vec3 accent = dip_other_than(shirt, random, brights);
    const Vec3 trousers = dip(random, darks);

    Outfit outfit{.hair_colour = hair, .shirt_colour = shirt, .trouser_colour = trousers};
    const auto wear = [&](const ModelRef& model, Vec3 tint) {
        (model->joint_count > 0 ? outfit.body : outfit.head).push_back({model.get(), tint});
    };

    wear(body_.neck_and_hands, skin);
    wear(body_.top, shirt);
    wear(body_.forearms, random.chance(0.45f) ? shirt : skin);
    wear(body_.shoes, random.chance(0.6f) ? accent : rgb(paints::walnut));
    wear(body_.soles_and_socks, cream);

    const bool skirt = random.chance(0.28f);
    if (skirt) {
        const Vec3 tights = random.chance(0.5f) ? cream : skin;
        wear(body_.skirt, random.chance(0.5f) ? shirt : trousers);
        wear(body_.thighs, tights);
        wear(body_.shins, tights);
    } else {
        wear(body_.shorts, trousers);
        wear(body_.shins, random.chance(0.65f) ? trousers : skin);
    }

    const std::array<Outfit::Garment, 5> trims{{{body_.stripes.get(), cream},
                                                {body_.collar_and_buttons.get(), cream},
                                                {body_.daisy.get(), cream},
                                                {body_.scarf.get(), accent},
                                                {body_.dungarees.get(), trousers}}};
    outfit.body.push_back(trims.at(random.below(skirt ? 4 : 5)));

    wear(head_.head, skin);
    Random whim(std::uint64_t{variant} << 32U | 1U);
    const bool is_showy = whim.chance(0.36f);
    const bool is_long = whim.chance(0.5f);
    if (random.chance(0.28f)) {
        const PersonHead::Hat& plain = random.pick(head_.hats);
        const PersonHead::Hat& showy = is_long ? head_.stocking_cap : head_.rabbit_hat;
        const PersonHead::Hat& hat = is_showy ? showy : plain;
        const bool straw = &hat == &head_.hats.back();
        wear(head_.hair_under_hat, hair);
        wear(hat.crown, straw ? rgb(0xf6d98a) : accent);
        wear(hat.trim, straw ? shirt : cream);
    } else {
        const ModelRef& plain = random.pick(head_.hair);
        const ModelRef& showy = is_long ? head_.plaits : head_.ponytail;
        wear(is_showy ? showy : plain, hair);
    }
    if (!skirt && random.chance(0.16f)) {
        wear(random.chance(0.5f) ? head_.beard : head_.moustache, hair);
    }
    if (random.chance(0.16f)) {
        wear(head_.glasses, random.chance(0.5f) ? rgb(0x30242a) : rgb(paints::red));
    }
    return outfit;
}

} // namespace romp
