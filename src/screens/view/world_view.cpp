#include "screens/view/world_view.hpp"

namespace romp {
namespace {

struct HitTuning {
    float hold_seconds = 0.075f;
    float jolt_seconds = 0.25f;
    float jolt_angle = 0.006f;
};

constexpr HitTuning tuning;

} // namespace

void WorldView::start(Modules& modules) {
    modules_ = &modules;
    simulation_ = &modules.get<Simulation>();
    picture_ = &modules.get<Picture>();
    puppets_.follow(simulation_->world());
}

void WorldView::after_tick(const World& world) {
    puppets_.follow(world);
    if (std::ranges::contains(world.events(), Event::Kind::hit, &Event::kind) &&
        seconds_since_hit_ > tuning.jolt_seconds) {
        seconds_since_hit_ = 0;
        simulation_->hold(tuning.hold_seconds);
    }
}

void WorldView::advance(float seconds) {
    seconds_since_hit_ += seconds;
    sparkles_.advance(simulation_->is_paused() ? simulation_->seconds_passed() : seconds);
    const auto* director = modules_->find<Director>();
    markers_ = director != nullptr ? director->markers() : Markers{};
    held_.advance(seconds, markers_, simulation_->world(), simulation_->blend());
}

void WorldView::compose() {
    if (const auto* director = modules_->find<Director>()) {
        camera_ = director->camera();
    }
    DrawList& list = picture_->list();
    const float blend = simulation_->blend();
    const float jolt =
        progress(tuning.jolt_seconds, 0, seconds_since_hit_) * sine(60 * seconds_since_hit_);
    list.camera = camera_;
    list.camera.target.y += jolt * tuning.jolt_angle * glm::distance(camera_.eye, camera_.target);
    list.seconds =
        std::max(seconds_in(simulation_->world().now()) + (blend - 1) * tick_seconds, 0.0f);

    puppets_.draw(list, blend, markers_.glowing);
    held_.draw(list, markers_, simulation_->world());
    sparkles_.draw(list, cast_);
    for (const Scenery& each : garden_) {
        list.instances.push_back({.model = each.model.get(),
                                  .transform = each.transform,
                                  .tint = each.tint,
                                  .casts_shadow = each.casts_shadow});
    }
}

} // namespace romp
