#include "screens/walk/walk_controls.hpp"

#include "base/pooled_format.hpp"
#include "base/text.hpp"
#include "ui/phone.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

using DeedKind = command::Deed::Kind;

std::optional<DeedKind> deed_for(Action action) {
    switch (action) {
    case Action::jump:
        return DeedKind::jump;
    case Action::crouch:
        return DeedKind::crouch;
    case Action::swap_view:
        return DeedKind::swap_view;
    case Action::pick_up:
        return DeedKind::pick_up;
    default:
        return std::nullopt;
    }
}

const Block* tool_within_reach(const World& world, const Player& player) {
    const AvatarState& avatar = player.avatar.now();
    const Gear::Lying* lying = avatar.gear.near(avatar.place);
    return lying != nullptr ? world.blocks().find(lying->tool) : nullptr;
}

} // namespace

void WalkControls::after_tick(const World& world, const Player& player) {
    const Avatar& avatar = player.avatar;
    if (avatar.thing() == ThingId::none) {
        is_on_ = is_on_ && avatar.now().walking;
        captured_ = captured_ && is_on_;
        return;
    }
    const bool has_arrived =
        std::exchange(arrived_at_, avatar.now().arrived_at) != avatar.now().arrived_at;
    if (std::exchange(is_on_, true) && !has_arrived) {
        camera_.after_tick(world, player);
    } else {
        camera_.start(world, player, avatar.now().stroll.yaw);
    }
    ledge_ = avatar.ledge_ahead().transform([](const Clamber& ledge) { return ledge.kind; });
}

void WalkControls::react(Simulation& simulation, Controls& controls, bool has_controls,
                         const Rect& area, float dp, float seconds) {
    const World& world = simulation.world();
    const Player& player = simulation.player();
    if (player.avatar.thing() == ThingId::none) {
        return;
    }
    const InputFrame& input = controls.frame();
    captured_ = captured_ && has_controls;
    left_handed_ = controls.keymap().rebindings().left_handed;
    const bool shows_thumbs = !player.avatar.now().held_still && !controls.is_hushed();
    thumbs_ = has_controls && shows_thumbs && input.device == Device::finger
                  ? lay_out_thumbs(world, player, area, dp)
                  : ThumbLayout{};
    if (has_controls) {
        controls.ask_for(InputContext::walk);
        // They are there for the first finger too, before anything has shown that there is one.
        controls.ask_for(lay_out_thumbs(world, player, area, dp));
    }
    if (captured_) {
        controls.ask_to_capture();
    }
    const Vec2 turn = has_controls ? input.turn + std::exchange(dragged_, {}) : Vec2();
    camera_.steer(world, player, turn, has_controls ? input.zoom : 1, seconds, simulation.blend());

    const Vec2 stick = has_controls ? input.stroll : Vec2();
    running_ = running_ && stick != Vec2();
    const command::Stroll stroll{stick, camera_.yaw(), running_ || input.hurrying};
    if (stroll != player.avatar.now().stroll && !simulation.is_paused()) {
        simulation.send(stroll);
    }
}

bool WalkControls::act(Simulation& simulation, Action action) {
    if (const std::optional<DeedKind> deed = deed_for(action)) {
        simulation.send(command::Deed{*deed});
    } else if (action == Action::run) {
        running_ = !running_;
    } else if (action == Action::free_mouse) {
        captured_ = !captured_;
    } else {
        return false;
    }
    return true;
}

ThumbLayout WalkControls::lay_out_thumbs(const World& world, const Player& player, const Rect& area,
                                         float dp) const {
    const Vec2 corner = area.high;
    // On a phone it keeps to the corner, clear of the walker.
    const Vec2 inset = is_a_phone(area.size(), dp) ? Vec2(78, -80) : Vec2(120, -110);
    ThumbLayout layout{.stick = Vec2(area.low.x, corner.y) + inset * dp,
                       .stick_radius = 68 * dp,
                       .buttons = {{Action::jump, corner - Vec2(85, 80) * dp, 48 * dp},
                                   {Action::crouch, corner - Vec2(200, 55) * dp, 36 * dp},
                                   {Action::swap_view, corner - Vec2(60, 190) * dp, 32 * dp}}};
    if (tool_within_reach(world, player) != nullptr) {
        layout.buttons.push_back({Action::pick_up, corner - Vec2(175, 165) * dp, 42 * dp});
    }
    return left_handed_ ? layout.mirrored(area.centre().x) : layout;
}

PooledText WalkControls::prompt(const World& world, const Player& player, Device device) const {
    if (player.avatar.thing() == ThingId::none || player.avatar.doing() == "down") {
        return "Ouch!";
    }
    if (player.avatar.doing() == "riding") {
        return PooledText(
            said_for(device, {"[WASD] steers   [Space] gets off", "The stick steers. Jump gets off",
                              "The stick steers   [A] gets off"}));
    }
    if (const Block* tool = tool_within_reach(world, player)) {
        return pooled_format("{} {}",
                             said_for(device, {"[E] picks up", "Take picks up", "[Y] picks up"}),
                             tool->id == heavy_ball_id ? "the ball" : tool->label);
    }
    if (ledge_ && !player.avatar.now().clamber) {
        return pooled_format("{} {}", said_for(device, {"[Space]", "Jump", "[A]"}),
                             ledge_ == Clamber::Kind::vault ? "vaults over" : "climbs up");
    }
    return {};
}

} // namespace romp
