#include "screens/round/game_controls.hpp"

#include "app/modules/open_game.hpp"
#include "base/text.hpp"
#include "screens/look/looker.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/pointer_claim.hpp"

namespace romp {
namespace {

/// In dp, from the bottom corners.
constexpr struct {
    Vec2 stick{120, 110};
    float stick_radius = 68;
    Vec2 first_button{90, 90};
    float above_walks_buttons = 210;
    float button_radius = 46;
    float pitch = 106;
    std::size_t columns = 2;
    std::size_t most_buttons = 6;
} thumb_tuning;

constexpr std::string_view action_prefix = "action.";

} // namespace

void GameControls::start(Modules& modules) {
    modules_ = &modules;
    controls_ = &modules.get<Controls>();
    simulation_ = &modules.get<Simulation>();
    play_ = &modules.get<PlayScreen>();
}

void GameControls::react(float /*seconds*/) {
    follow_definitions();
    shown_thumbs_ = {};
    const Systems& systems = simulation_->world().systems();
    const InputFrame& input = controls_->frame();
    for (const auto& [name, value] : input.game_actions) {
        simulation_->send(command::Act{name, value});
    }
    const bool wants_stick = systems.buttons.wants_stick(simulation_->me());
    const bool listens = systems.rules.is_on() || systems.theatre.is_showing() || wants_stick ||
                         !systems.buttons.defined().empty();
    const auto* looker = modules_->find<Looker>();
    if (!listens || !play_->is_open() || (looker != nullptr && looker->has_controls())) {
        return;
    }
    if (wants_stick || systems.theatre.is_showing()) {
        controls_->ask_for(InputContext::walk);
    }
    if (!systems.rules.is_over() && !controls_->is_hushed()) {
        const ThumbLayout thumbs = lay_out_thumbs();
        controls_->ask_for(thumbs);
        shown_thumbs_ = input.device == Device::finger ? thumbs : ThumbLayout{};
    }
    for (const Happening& happening : input.happenings) {
        pass_on(happening);
    }
    steer(input);
}

void GameControls::follow_definitions() {
    const auto& defined = simulation_->world().systems().buttons.defined();
    const auto is_same = [](const GameAction& known, const ScriptAction& action) {
        const auto& [name, label, controls] = known;
        return std::tie(name, label, controls) ==
               std::tie(action.name, action.label, action.controls);
    };
    if (defined_ && std::ranges::equal(*defined_, defined, is_same)) {
        return;
    }
    std::vector<GameAction>& actions = defined_.emplace();
    for (const ScriptAction& action : defined) {
        actions.push_back({action.name, action.label, action.controls});
    }
    const auto* open = modules_->find<OpenGame>();
    const Game* game = open != nullptr ? open->game() : nullptr;
    if (const Result<> read =
            controls_->set_game_actions(game != nullptr ? game->manifest.id : "lawn", actions);
        !read) {
        modules_->log().error(read.error());
    }
}

ThumbLayout GameControls::lay_out_thumbs() const {
    const Palette& palette = play_->palette();
    const Systems& systems = simulation_->world().systems();
    const float dp = palette.scale();
    const Vec2 corner{palette.view().x, palette.top()};
    const bool walks = play_->walk().is_on();
    ThumbLayout layout;
    if (systems.buttons.wants_stick(simulation_->me()) && !walks && !systems.theatre.is_showing()) {
        layout.stick = Vec2(0, corner.y) + thumb_tuning.stick * Vec2(1, -1) * dp;
        layout.stick_radius = thumb_tuning.stick_radius * dp;
    }
    const std::size_t count =
        std::min(controls_->keymap().game_actions().size(), thumb_tuning.most_buttons);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t row = index / thumb_tuning.columns;
        const Vec2 place = thumb_tuning.first_button +
                           Vec2(index % thumb_tuning.columns, row) * thumb_tuning.pitch +
                           Vec2(0, walks ? thumb_tuning.above_walks_buttons : 0);
        layout.buttons.push_back(
            {game_action(index), corner - place * dp, thumb_tuning.button_radius * dp});
    }
    return controls_->keymap().rebindings().left_handed ? layout.mirrored(corner.x / 2) : layout;
}

bool GameControls::is_on_the_world(Vec2 pixel) const {
    bool claimed = play_->palette().covers(pixel);
    modules_->each<PointerClaim>(
        [&](const PointerClaim& claim) { claimed = claimed || claim.claims(pixel); });
    return play_->aims_ahead() || !claimed;
}

void GameControls::pass_on(const Happening& happening) {
    const auto [press, jump] = ButtonsState::built_in;
    if (happening.is(Action::jump) || happening.is(Action::use)) {
        simulation_->send(command::Act{std::string(jump), 1});
        simulation_->send(command::Act{std::string(jump), 0});
    } else if (happening.kind == Happening::Kind::pressed && is_on_the_world(happening.position)) {
        is_pressing_ = true;
        simulation_->send(command::Act{std::string(press), 1});
    } else if ((happening.kind == Happening::Kind::released ||
                happening.kind == Happening::Kind::cancelled) &&
               std::exchange(is_pressing_, false)) {
        simulation_->send(command::Act{std::string(press), 0});
    }
}

void GameControls::steer(const InputFrame& input) {
    const Buttons& buttons = simulation_->world().systems().buttons;
    const Handset& known = buttons.of(simulation_->me());
    const bool has_ring = input.device != Device::pad || !buttons.wants_stick(simulation_->me());
    // A tap may come and go within one frame.
    const bool is_there =
        input.has_pointer ||
        std::ranges::contains(input.happenings, Happening::Kind::pressed, &Happening::kind);
    command::Steer steer{input.stroll};
    if (play_->aims_ahead() || (is_there && has_ring)) {
        steer.pointer = play_->camera().ray_through(
            play_->aims_ahead() ? play_->palette().view() / 2.0f : input.pointer,
            modules_->get<Display>().size());
    }
    if (!simulation_->is_paused() &&
        (steer.pointer || known.pointer || steer.stick != known.stick)) {
        simulation_->send(steer);
    }
}

Result<Vec2> GameControls::locate_picture(std::string_view id) {
    const bool is_ours = id.starts_with(action_prefix);
    const std::string_view name = id.substr(is_ours ? action_prefix.size() : id.size());
    const ThumbLayout thumbs = lay_out_thumbs();
    if (name == "stick" && thumbs.stick_radius > 0) {
        return thumbs.stick;
    }
    for (const ThumbLayout::Button& button : thumbs.buttons) {
        if (button.action == controls_->keymap().game_action_named(name)) {
            return button.centre;
        }
    }
    return fail({.sentence = "No picture called " + in_quotes(id) + " is showing.",
                 .detail = is_ours ? "A button goes by the name of its action." : ""});
}

} // namespace romp
