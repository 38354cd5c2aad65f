// Effects. A particle keeps no state: where it is follows from its number and its age.
#include "draw/world.hpp"

#include <algorithm>

namespace romp::console::draw {
namespace {

using format::Sticker;

/// Lengths are in 256ths of a metre.
struct BurstStyle {
    std::array<Name, 6> effects;
    Sticker sticker;
    int count;
    Tick lasts;
    int spread; ///< How far they get, sideways and upward, as they slow down.
    int lift;
    int fall; ///< And how far they have dropped by the end.
    int first_size;
    int last_size;
    std::array<Colour, 4> colours;
    bool is_faint = false;
};

constexpr std::array<Name, 6> named(std::initializer_list<std::string_view> names) {
    std::array<Name, 6> all{};
    std::ranges::transform(names, all.begin(), name_of);
    return all;
}

/// The first is also for any effect that isn't named.
constexpr std::array<BurstStyle, 8> burst_styles{{
    {named({"sparkle", "stars", "glints", "glow"}),
     Sticker::twinkle,
     12,
     40,
     200,
     190,
     70,
     44,
     6,
     {0xffe27a, 0xffffff, 0xffc829, 0xfff6c0}},
    {named({"confetti"}),
     Sticker::puff,
     36,
     88,
     480,
     620,
     700,
     17,
     10,
     {0xe8402f, 0xffc829, 0x2b86e0, 0xff9db8}},
    {named({"puff", "dust", "chuff", "ripple", "wind", "wake"}),
     Sticker::puff,
     8,
     26,
     150,
     40,
     -20,
     30,
     52,
     {0xffffff, 0xfff6e3, 0xffffff, 0xf3ead8},
     true},
    {named({"cloud", "smoke", "steam", "ash"}),
     Sticker::puff,
     8,
     80,
     110,
     120,
     -320,
     40,
     110,
     {0xe8e8ec, 0xd0d0d8, 0xffffff, 0xc0c0c8},
     true},
    {named({"blast"}),
     Sticker::puff,
     16,
     38,
     440,
     400,
     -60,
     170,
     30,
     {0xffc829, 0xff7a1f, 0xfff6c0, 0xe8402f}},
    {named({"fire", "flames", "muzzle"}),
     Sticker::puff,
     10,
     45,
     60,
     60,
     -260,
     64,
     8,
     {0xffc829, 0xff7a1f, 0xffe27a, 0xe8402f}},
    {named({"sparks", "embers", "chips"}),
     Sticker::twinkle,
     14,
     36,
     300,
     340,
     330,
     22,
     8,
     {0xffc829, 0xff7a1f, 0xffe27a, 0xffffff}},
    {named({"splash", "plunge", "drips"}),
     Sticker::drop,
     14,
     40,
     210,
     440,
     440,
     26,
     14,
     {0x8fd8f0, 0xffffff, 0x35aade, 0xc8f0ff}},
}};

const BurstStyle& style_of(Name effect) {
    const auto* found = std::ranges::find_if(burst_styles, [effect](const BurstStyle& style) {
        return std::ranges::find(style.effects, effect) != style.effects.end();
    });
    return found != burst_styles.end() ? *found : burst_styles[0];
}

void draw_burst(Frame& frame, const View& view, const Burst& burst, Tick age) {
    constexpr int golden_turn = 25'033;
    const BurstStyle& style = style_of(burst.effect);
    const int size = burst.size.raw() >> 8;
    const Place origin = view.place_of(burst.position);
    if (age >= style.lasts || !view.may_see(origin, 4 * size)) {
        return;
    }
    view.move_to(origin);
    Word luck = static_cast<Word>(burst.began) * 2'654'435'761u;
    for (int number = 0; number < style.count; ++number) {
        luck = luck * 1'664'525 + 1'013'904'223;
        // From 0 to 256. Some go sooner than others.
        const int life = age * (256 + static_cast<int>(luck >> 8 & 63)) / style.lasts;
        if (life >= 256) {
            continue;
        }
        const int gone = 256 - ((256 - life) * (256 - life) * (256 - life) >> 16);
        const int out = (style.spread * (96 + static_cast<int>(luck >> 25)) >> 8) * gone >> 8;
        const int up = ((style.lift * static_cast<int>(luck >> 16 & 255) >> 8) * gone >> 8) -
                       (style.fall * life * life >> 16);
        const Vec way = direction_of(plus(0, burst.began * 999 + number * golden_turn));
        const int wide = out * size >> 8;
        const format::Triple place =
            format::Triple::of(way.x.raw() * wide >> 16, up * size >> 8, way.z.raw() * wide >> 16);
        gte::set<gte::vxy0>(place.xy);
        gte::set<gte::vz0>(place.z);
        gte::run<gte::project_one>();
        const int radius =
            (style.first_size + ((style.last_size - style.first_size) * life >> 8)) * size >> 8;
        const int depth = gte::get<gte::sz3>();
        const Word middle = gte::get<gte::sxy2>();
        if (depth < view.focal_length + 2 * radius) {
            continue;
        }
        const int half = std::max(view.pixels(radius, depth), 1);
        const Rgb colour = rgb_of(burst.has_colour ? burst.colour : style.colours[number % 4]);
        frame.paste(Frame::slot_at(depth - radius),
                    Rectangle::around(x_of(middle), y_of(middle), half, half),
                    view.sticker(style.sticker),
                    as_tint(colour) | (style.is_faint && life > 90 ? see_through : 0u));
        frame.triangles += 2;
    }
}

} // namespace

void draw_bursts(Frame& frame, const View& view, const Sight& sight) {
    for (const Burst& burst : sight.bursts) {
        draw_burst(frame, view, burst, sight.now - burst.began);
    }
}

} // namespace romp::console::draw
