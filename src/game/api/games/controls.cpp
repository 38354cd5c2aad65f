// A game's own actions, and the stick and the pointer.
#include "base/text.hpp"
#include "game/api/topics.hpp"

namespace romp {
namespace {

constexpr std::size_t longest_action_label = 24;
constexpr float pointer_reach = 500;

/// Someone who isn't here presses nothing.
const Player& presser(Runtime& game, Whom whom) {
    const Player* player = player_of(game, whom);
    return player != nullptr ? *player : game.systems.players.at(PlayerId::none);
}

Pressing known_action(Runtime& game, std::string_view name, Whom whom) {
    const ScriptAction* action = game.systems.buttons.find(name);
    if (action == nullptr) {
        refuse(
            fmt::format("There is no action called {}. input.define makes one.", in_quotes(name)));
    }
    return game.systems.buttons.pressing(presser(game, whom).id, action->name);
}

void define_action(Runtime& game, std::string_view name, Words label, std::string_view controls) {
    if (name.empty() || std::ranges::contains(ButtonsState::built_in, name)) {
        refuse(fmt::format("{} can't be defined: it needs a name, and not one of: {}.",
                           in_quotes(name), listed(ButtonsState::built_in)));
    }
    if (!game.systems.buttons.define({checked_name(name, "action"),
                                      cut_text(label.text, longest_action_label),
                                      checked_name(controls, "controls"),
                                      {game.current()}})) {
        refuse(fmt::format("A game can have only {} actions.", Buttons::most_actions));
    }
}

bool was_pressed(Runtime& game, std::string_view name, Whom whom) {
    return known_action(game, name, whom).pressed_at == game.now();
}

bool was_released(Runtime& game, std::string_view name, Whom whom) {
    return known_action(game, name, whom).released_at == game.now();
}

bool is_held(Runtime& game, std::string_view name, Whom whom) {
    return known_action(game, name, whom).is_held();
}

float how_far(Runtime& game, std::string_view name, Whom whom) {
    return known_action(game, name, whom).value;
}

void use_stick(Runtime& game, bool on, Whom whom) {
    if (const Player* player = player_of(game, whom)) {
        game.systems.buttons.want_stick(is_given(whom) ? player->id : PlayerId::none, on);
    }
}

Vec3 stick(Runtime& game, Whom whom) {
    const Player& player = presser(game, whom);
    const Vec2 tilt = game.systems.buttons.of(player.id).stick;
    const Vec3 ahead =
        normalized_or(flat(player.viewpoint.target() - player.viewpoint.eye()), -z_axis);
    return ahead * tilt.y + glm::cross(ahead, y_axis) * tilt.x;
}

std::tuple<std::optional<Vec3>, ThingId> pointed_at(Runtime& game, Whom whom) {
    const Player& player = presser(game, whom);
    const std::optional<Pose>& pointer = game.systems.buttons.of(player.id).pointer;
    if (!pointer) {
        return {};
    }
    charge(making_cost / 8);
    const auto touch = game.systems.physics.cast_ray(
        {pointer->position, pointer->rotation * z_axis}, pointer_reach, player.avatar.thing());
    return {touch ? std::optional(touch->point) : std::nullopt,
            touch ? touch->owner : ThingId::none};
}

std::string_view input_style(Runtime& game, Whom whom) {
    return said_for(presser(game, whom).viewpoint.device(), {"mouse", "finger", "pad"});
}

} // namespace

void register_controls(Registry& api) {
    const Pin action{"action", R"("press")"};
    api.topic("Controls");
    api.action<define_action>(
        "input.define", "add an action",
        "Adds an action with its usual `controls`, which the player can rebind. A finger gets a "
        R"(button with its `label`. Every round has "press" and "jump".)",
        {{"action", R"("dash")"}, {"label", R"("Dash")"}, {"controls", R"("key Q, pad x")"}});
    api.at_reload(AtReload::repeat);
    api.action<use_stick>(
        "input.useStick", "use the stick",
        "While nobody walks, the stick and the walking keys steer `input.stick` "
        "and not the camera, and a finger gets a stick. With no `player` it is for all.",
        {{"on", "true"}, {"player"}});
    api.value<was_pressed>("input.pressed", "just pressed",
                           "Whether an action went down in this tick.", {action, {"player"}},
                           {"yes"});
    api.value<was_released>("input.released", "just let go", "Whether it came up in this tick.",
                            {action, {"player"}}, {"yes"});
    api.value<is_held>("input.held", "is held", "Whether it is down.", {action, {"player"}},
                       {"yes"});
    api.value<how_far>("input.value", "how far pressed",
                       "From 0 to 1. Only a trigger or a stick gives anything in between.",
                       {action, {"player"}}, {"amount"});
    api.value<stick>(
        "input.stick", "the stick",
        "The way over the ground that the stick points, as the camera sees it, up to 1 long.",
        {{"player"}}, {"direction"});
    api.value<pointed_at>(
        "input.pointer", "the pointer",
        "The point that the pointer is on during a round, and the thing there. Nil for the sky.",
        {{"player"}}, {"point", "thing"});
    api.value<input_style>("input.style", "device in hand",
                           R"("mouse", "finger" or "pad": the one last used.)", {{"player"}},
                           {"style"});
}

} // namespace romp
