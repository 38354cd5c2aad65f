// `PlayScreen`: its two cameras, and what the palette and the tools do differently in Walk.
#include "base/pooled_format.hpp"
#include "base/text.hpp"
#include "game/land/land.hpp"
#include "game/water/waters.hpp"
#include "screens/look/looker.hpp"
#include "screens/play/play_screen.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr float wheel_step_dp = 116;

/// What is picked up for it in Walk. Empty for a card that isn't a tool to hold.
std::string_view held_for(const Card& card) {
    return card.kind == Card::Kind::tool && card.block != nullptr ? std::string_view(card.block->id)
                                                                  : "";
}

} // namespace

bool PlayScreen::aims_ahead() const {
    const auto* looker = modules_->find<Looker>();
    return walk_.aims_ahead(controls_->frame().device) && !is_rewinding() &&
           (looker == nullptr || !looker->has_controls());
}

void PlayScreen::steer_camera(const InputFrame& input, bool has_controls, float seconds) {
    const World& world = simulation_->world();
    const bool over_panel = is_claimed(input.pointer);
    const bool scrolls_row = !over_panel && palette_.covers(input.pointer) && palette_.scrolls();
    if (scrolls_row) {
        palette_.scroll_by(-input.wheel * wheel_step_dp * palette_.scale());
    }
    // A ring that is pushed down onto the pictures has arrived, and isn't asking to pan.
    const bool on_pictures =
        input.device == Device::pad && (over_panel || palette_.covers(input.pointer));
    if (walk_.is_on()) {
        walk_.react(*simulation_, modules_->get<Controls>(), has_controls && !is_rewinding(),
                    {{}, {palette_.view().x, palette_.top()}}, palette_.scale(), seconds);
    } else {
        const auto& following = simulation_->player().viewpoint.following();
        if (std::exchange(following_, following) != following && following) {
            camera_.swing_to(following->distance, following->yaw);
        }
        if (following && simulation_->player().hand.carried() == nullptr) {
            // It looks ahead of what flies, but doesn't bob with what bounces.
            const bool flies = world.things().at(following->thing).conduct.gravity_factor == 0;
            const Vec3 velocity =
                world.systems().velocity(following->thing).value_or(Vec3()) * Vec3(1, flies, 1);
            const Vec3 middle =
                world.physics().centre_of_mass(world.creatures().main_body(following->thing));
            camera_.follow(middle + velocity * ((simulation_->blend() - 1) * tick_seconds),
                           velocity, seconds);
        }
        const bool is_free =
            !stage_camera_.is_held() && !world.systems().buttons.wants_stick(simulation_->me());
        camera_.steer(
            has_controls && is_free ? input : InputFrame{}, display_->size(), seconds,
            {.zoom = input.wheel == 0 || !(over_panel || scrolls_row), .pan = !on_pictures});
        camera_.keep_above(world.systems().land->now(), seconds,
                           world.systems().waters->sea_level());
    }
    if (const std::tuple view{camera().eye, camera().target, input.device}; view_sent_ != view) {
        view_sent_ = view;
        simulation_->send(command::LookFrom{camera().eye, camera().target, input.device});
    }
}

void PlayScreen::sit_beside(const PlayScreen& other, float turn) {
    const Camera theirs = other.camera_.camera();
    camera_ = other.camera_;
    camera_.look_from(theirs.target + turn_by_yaw(turn) * (theirs.eye - theirs.target),
                      theirs.target);
}

void PlayScreen::set_walking(bool walking) {
    walks_on_entering_ = walking;
    if (!walking && walk_.is_on()) {
        start_or_stop_walking();
    }
}

void PlayScreen::start_or_stop_walking() {
    const World& world = simulation_->world();
    if (walk_.is_on()) {
        camera_.stand_at(simulation_->player().avatar.now().place, walk_.camera().yaw());
        return simulation_->send(command::Walk{false});
    }
    if (const Spawn& spawn = world.settings().spawn; spawn != Spawn{}) {
        return simulation_->send(command::Walk{true, spawn.position, from_degrees(spawn.facing)});
    }
    // They land between the camera and what it was looking at, so that it is in front of them.
    const Camera view = camera_.camera();
    const Vec3 near = view.target + limit_length(flat(view.eye - view.target) / 2.0f, 3);
    const auto ground =
        world.physics().cast_ray({{near.x, view.eye.y, near.z}, -y_axis}, Level::reach);
    simulation_->send(command::Walk{true, ground ? ground->point : flat(near), camera_.yaw()});
}

const Card& PlayScreen::card_in_hand() const {
    const std::span<const Card> cards = palette_.cards();
    const auto card = std::ranges::find(cards, std::string_view(tool_in_hand_), held_for);
    return tool_in_hand_.empty() || card == cards.end() ? *palette_.find("grab") : *card;
}

void PlayScreen::match_hand() {
    const std::string& held = simulation_->player().avatar.now().gear.held();
    if (std::exchange(was_walking_, walk_.is_on()) != walk_.is_on() || tool_in_hand_ != held) {
        tool_in_hand_ = held;
        browsed_.clear();
        cancel_press();
        take_up(card_in_hand());
    }
}

bool PlayScreen::fetch(const Card& card) {
    if (!walk_.is_on()) {
        return false;
    }
    if (card.id == "grab") {
        simulation_->send(command::Deed{command::Deed::Kind::put_down});
    }
    if (held_for(card).empty() || held_for(card) == tool_in_hand_) {
        return false;
    }
    simulation_->send(command::Deed{command::Deed::Kind::fetch, card.block->id});
    return true;
}

bool PlayScreen::on_walk_action(Action action) {
    if (!stock_.toys) {
        return walk_.is_on() && !is_rewinding() && walk_.act(*simulation_, action);
    }
    if (action == Action::walk) {
        choose(*palette_.find("walk"));
        return true;
    }
    if (!walk_.is_on() || is_rewinding()) {
        return false;
    }
    if (action == Action::next_picture || action == Action::previous_picture) {
        // It goes on through every drawer, and then through the pictures in the corners.
        std::vector<const Card*> cards;
        for (const Card& card : palette_.cards()) {
            if (card.kind != Card::Kind::drawer) {
                cards.push_back(&card);
            }
        }
        const auto at =
            std::ranges::find(cards, browsed_.empty() ? chosen_ : palette_.find(browsed_)) -
            cards.begin();
        const Card& next =
            *cards[(at + (action == Action::next_picture ? 1 : -1) + std::ssize(cards)) %
                   std::ssize(cards)];
        browsed_ = next.id;
        palette_.bring_into_view(next);
    } else if (moves_focus(action)) {
        browsed_.clear();
    } else if (action == Action::take_picture) {
        if (const Card* card = palette_.find(std::exchange(browsed_, {}))) {
            choose(*card);
        }
    } else if (action == Action::put_back) {
        if (chosen_ != &card_in_hand()) {
            cancel_press();
            take_up(card_in_hand());
        } else if (!cancel_press() && !walk_.free_mouse()) {
            choose(*palette_.find("grab"));
        }
    } else {
        return walk_.act(*simulation_, action);
    }
    return true;
}

void PlayScreen::press_in_walk(Vec2 pixel) {
    const Aim aim = aim_at(pixel);
    const bool is_finger = aim.device == Device::finger;
    const bool grabs = stock_.toys && chosen_->id == "grab" &&
                       simulation_->player().hand.can_grab(aim.pick().value_or(Pick{}).thing);
    // A finger may be about to look around, so its tool waits for it to lift.
    if (is_finger && !grabs) {
        owner_ = Owner::view;
        pressed_at_ = pixel;
        dragged_ = 0;
        return;
    }
    owner_ = Owner::tool;
    use_in_walk(aim);
    if (aim.device == Device::mouse && !grabs && chosen_->id != "look") {
        walk_.capture();
    }
}

void PlayScreen::use_in_walk(const Aim& aim) {
    if (!held_for(*chosen_).empty()) {
        simulation_->send(command::Deed{command::Deed::Kind::use});
    }
    tool_->press(aim);
}

PooledText PlayScreen::round_hint() const {
    constexpr float teaching_seconds = 6;
    const World& world = simulation_->world();
    const Device device = controls_->frame().device;
    if (!walk_.is_on() || simulation_->player().avatar.now().held_still || controls_->is_hushed()) {
        return {};
    }
    const Round& round = world.systems().rules.now();
    // A game's own HUD has the foot of the window, and does its own teaching.
    if (seconds_in(round.played) > teaching_seconds || !round.shows_hud) {
        return walk_.prompt(world, simulation_->player(), device);
    }
    if (const Block* tool = world.blocks().find(tool_in_hand_)) {
        return pooled_format("{} {}",
                             said_for(device, {"[WASD] walks   [Space] jumps   A click",
                                               "The stick walks. A tap", "[A] jumps   [RT]"}),
                             tool->id == heavy_ball_id ? "throws a ball" : "uses " + tool->label);
    }
    return PooledText(said_for(device, {"[WASD] walks   [Shift] runs   [Space] jumps",
                                        "The stick walks. Push it right out to run",
                                        "[A] jumps   Press the stick to run"}));
}

PooledText PlayScreen::walk_hint() const {
    const Device device = controls_->frame().device;
    if (const Card* card = palette_.find(browsed_)) {
        return pooled_format("[X] chooses {}", card->label);
    }
    if (PooledText prompt = walk_.prompt(simulation_->world(), simulation_->player(), device);
        !prompt.empty()) {
        return prompt;
    }
    if (chosen_->id != "grab") {
        return pooled_format("{} {}", said_for(device, {"A click", "A tap", "[RT]"}),
                             chosen_->kind == Card::Kind::toy ? "puts it down"
                             : chosen_->id == "look"          ? "looks inside"
                             : chosen_->id == "throw"         ? "throws a ball"
                                                              : "uses " + chosen_->label);
    }
    if (aims_ahead() && device == Device::mouse) {
        return "[Shift] runs   [C] ducks   [V] view   [Tab] frees the mouse";
    }
    return PooledText(said_for(device, {"[WASD] walks   [Space] jumps   Click to look around",
                                        "The stick walks. Push it right out to run",
                                        "[A] jumps   [LB] [RB] choose a toy   [Start] menu"}));
}

} // namespace romp
