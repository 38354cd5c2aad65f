// `BuildScreen`: its camera, which the player steers unless a cutscene is being previewed.
#include "app/settings/preferences.hpp"
#include "screens/build/build_screen.hpp"
#include "screens/look/looker.hpp"
#include "screens/play/stage_camera.hpp"
#include "terrain/relief.hpp"

namespace romp {

void BuildScreen::steer(const InputFrame& input, float seconds) {
    const auto* looker = modules_->find<Looker>();
    const bool is_busy = desk_->dialog || (looker != nullptr && looker->has_controls());
    const bool is_on_panels = !aim_at(input.pointer).in_world;
    // Over a panel the pad's stick and the wheel scroll it.
    const bool scrolls = is_on_panels && input.device == Device::pad;
    const bool is_steered = !scrolls && (input.turn != Vec2() || input.drag != Vec2() ||
                                         input.pan != Vec3() || (input.zoom != 1 && !is_on_panels));
    if (desk_->panes.film && !is_steered) {
        desk_->film.advance(seconds);
    } else {
        desk_->film.hand_back_camera();
    }
    desk_->bench.camera.steer(is_busy || scrolls ? InputFrame{} : input, display_->size(), seconds,
                              {.zoom = input.wheel == 0 || !is_on_panels});
    desk_->bench.camera.keep_above(desk_->bench.level().land, seconds);
    tell_of_camera();
}

// An endless terrain is solid only near what is being looked at.
void BuildScreen::tell_of_camera() {
    const Camera view = camera();
    if (endless_terrain(desk_->bench.level().land) == TerrainId::none) {
        target_sent_.reset();
    } else if (std::exchange(target_sent_, view.target) != view.target) {
        modules_->get<Simulation>().send(
            command::LookFrom{view.eye, view.target, controls_->frame().device});
    }
}

Camera BuildScreen::camera() const {
    Camera camera =
        desk_->film.preview().transform(camera_of).value_or(desk_->bench.camera.camera());
    camera.field_of_view += preferences_of(*modules_).widening();
    camera.shift = 2.0f * layout_.world.centre() / display_->size() - 1.0f;
    return camera;
}

} // namespace romp
