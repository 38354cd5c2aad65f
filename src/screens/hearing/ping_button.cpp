#include "screens/hearing/ping_button.hpp"

#include "app/settings/preferences.hpp"
#include "base/text.hpp"
#include "screens/hearing/world_sounds.hpp"
#include "screens/play/play_screen.hpp"

namespace romp {
namespace {

constexpr Vec2 ping_button_dp{76, 80};

} // namespace

void PingButton::react(float /*seconds*/) {
    const PlayScreen& play = modules_->get<PlayScreen>();
    const Palette& palette = play.palette();
    rect_.reset();
    if (preferences_of(*modules_).hearing.ping_button && play.is_open() && !palette.is_stowed()) {
        const Vec2 size = ping_button_dp * palette.scale();
        const Rect sky = palette.sky();
        // It is below the hint. In a narrow window there is no room between the corners' pictures.
        const Vec2 corner = sky.size().x >= 1.1f * size.x
                                ? Vec2(sky.high.x - 1.1f * size.x, sky.centre().y + 0.15f * size.y)
                                : Vec2((palette.view().x - size.x) / 2, sky.high.y + 0.2f * size.y);
        rect_ = {corner, corner + size};
    }
    for (const Happening& happening : modules_->get<Controls>().frame().happenings) {
        const bool presses = happening.kind == Happening::Kind::pressed && !play.aims_ahead() &&
                             claims(happening.position);
        if (presses || happening.is(Action::ping)) {
            modules_->get<WorldSounds>().ping();
        }
        is_pressed_ = presses || (is_pressed_ && happening.kind == Happening::Kind::moved);
    }
}

Result<Vec2> PingButton::locate_picture(std::string_view id) {
    if (id == "ping" && rect_) {
        return rect_->centre();
    }
    return fail({.sentence = "There is no picture called " + in_quotes(id) + "."});
}

} // namespace romp
