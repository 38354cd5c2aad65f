#include "screens/view/finishes.hpp"

namespace romp {

Finish Finishes::of(const Block& block, const Surface& surface) {
    Finish finish{.metal = surface.metal,
                  .roughness = surface.roughness,
                  .gridded =
                      surface.grid.value_or(grounds_.grid || block.make == Block::Make::blockout)};
    const std::string& texture = surface.texture.empty() ? grounds_.texture : surface.texture;
    if (block.imported && !texture.empty()) {
        const auto [known, is_new] = variants_.try_emplace({&block, texture});
        if (is_new) {
            known->second = shelf_.variant(block.asset, texture);
        }
        finish.variant = known->second;
    }
    return finish;
}

void apply_finish(DrawList& list, std::size_t first, const Finish& finish) {
    for (Instance& instance : std::span(list.instances).subspan(first)) {
        instance.finish = finish;
    }
}

void set_weather(DrawList& list, const Settings& settings) {
    const Daylight& day = settings.daylight;
    const Vec3 usual = DrawList{}.to_sun;
    list.to_sun = day.sun_direction ? normalized_or(-*day.sun_direction, usual) : usual;
    list.weather.reset();
    if (day != Daylight{.mood = day.mood} || settings.grounds.colour) {
        list.weather = {.ground = settings.grounds.colour};
    }
}

} // namespace romp
