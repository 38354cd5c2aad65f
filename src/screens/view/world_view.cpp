#include "screens/view/world_view.hpp"

namespace romp {
namespace {

struct HitTuning {
    float hold_seconds = 0.075f;
    float jolt_seconds = 0.25f;
    float jolt_angle = 0.006f;
};

constexpr HitTuning tuning;

bool jolts(const Event& event) {
    return event.kind == Event::Kind::hit ||
           (event.kind == Event::Kind::effect && event.text == "blast");
}

} // namespace

void WorldView::start(Modules& modules) {
    modules_ = &modules;
    simulation_ = &modules.get<Simulation>();
    picture_ = &modules.get<Picture>();
    puppets_.follow(simulation_->world());
}

void WorldView::after_tick(const World& world) {
    puppets_.follow(world);
    if (std::ranges::any_of(world.events(), jolts) && seconds_since_hit_ > tuning.jolt_seconds) {
        seconds_since_hit_ = 0;
        simulation_->hold(tuning.hold_seconds);
    }
}

void WorldView::after_jump(const World& world) {
    puppets_.start_again(world);
    sparkles_.clear();
}

void WorldView::advance(float seconds) {
    seconds_since_hit_ += seconds;
    // Stars keep flying while a hit holds the world still.
    sparkles_.advance(seconds_since_hit_ < tuning.jolt_seconds && !simulation_->is_paused()
                          ? seconds
                          : simulation_->seconds_passed());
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
    if (const Moment* moment = past()) {
        paint(list, *moment);
        return;
    }
    list.camera.target.y += jolt * tuning.jolt_angle * glm::distance(camera_.eye, camera_.target);
    list.seconds =
        std::max(seconds_in(simulation_->world().now()) + (blend - 1) * tick_seconds, 0.0f);

    puppets_.draw(list, simulation_->world().systems().joints.all(), blend, markers_.glowing);
    held_.draw(list, markers_, simulation_->world());
    sparkles_.draw(list, cast_);
    draw_garden(list);
}

void WorldView::paint(DrawList& list, const Moment& moment) const {
    list.seconds = seconds_in(moment.tick);
    Sparkles none;
    Puppets posed(cast_, none);
    posed.show(moment);
    posed.draw(list, moment.joints, 1, ThingId::none);
    if (moment.swing) {
        held_.draw_swing(list, *moment.swing, moment.tick, simulation_->world().blocks());
    }
    draw_garden(list);
}

const Moment* WorldView::past() const {
    const auto* rewinder = modules_->find<Rewinder>();
    return rewinder != nullptr ? rewinder->shown() : nullptr;
}

void WorldView::draw_garden(DrawList& list) const {
    for (const Scenery& each : garden_) {
        list.instances.push_back({.model = each.model.get(),
                                  .transform = each.transform,
                                  .tint = each.tint,
                                  .casts_shadow = each.casts_shadow});
    }
}

} // namespace romp
