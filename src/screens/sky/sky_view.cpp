#include "screens/sky/sky_view.hpp"

#include "game/sky/forecast.hpp"
#include "game/sky/weathering.hpp"

namespace romp {
namespace {

struct LightningTuning {
    /// There is one flash in each stretch of this long, somewhere in its second half.
    float stretch_seconds = 9;
    float flash_seconds = 0.45f;
    Vec3 colour{0.5f, 0.55f, 0.75f};
};
constexpr LightningTuning lightning_tuning;

float flash_at(float seconds) {
    const float stretch = std::floor(seconds / lightning_tuning.stretch_seconds);
    const float share = 0.5f + 0.4f * glm::fract(stretch * golden_angle);
    const float age = seconds - (stretch + share) * lightning_tuning.stretch_seconds;
    const float left = age < 0 ? 0 : progress(lightning_tuning.flash_seconds, 0, age);
    return left * left;
}

} // namespace

void draw_sky(DrawList& list, const Forecast& forecast, const Grounds& grounds, bool is_calm) {
    Atmosphere now = forecast.at(static_cast<double>(list.seconds) * ticks_per_second);
    list.weather.reset();
    list.to_sun = now.sun == Atmosphere::Sun{} ? DrawList{}.to_sun : way_to(now.sun);
    if (now == Atmosphere{} && !grounds.colour) {
        return;
    }
    const Vec3 flash =
        lightning_tuning.colour * (is_calm ? 0 : now.lightning * flash_at(list.seconds));
    now.ambient.above += 0.7f * flash;
    now.sky.clouds += flash;
    now.sky.low += flash;
    now.sky.horizon += 0.4f * flash;
    list.weather = {now, grounds.wind, grounds.colour};
}

} // namespace romp
