#include "screens/shell/settings/action_labels.hpp"

namespace romp::menu {
namespace {

using ActionLabel = std::pair<Action, std::string_view>;

std::span<const ActionLabel> labels_for(bool walking) {
    using enum Action;
    /// The rest are called what their names say.
    static constexpr auto anywhere = std::to_array<ActionLabel>({
        {use, "Use the toy"},
        {put_back, "Put it back"},
        {everyone_up, "Everyone up"},
        {walk, "Walk or fly"},
        {build, "Build or play"},
        {pause, "Pause menu"},
        {ping, "Ping all round"},
        {crouch, "Duck"},
        {run, "Keep running"},
        {swap_view, "Swap the view"},
        {take_picture, "Choose the picture"},
        {free_mouse, "Free the mouse"},
        {close, "Cancel"},
        {remove, "Delete"},
        {fit, "Fit it all in"},
        {search, "Find"},
        {next_gizmo, "Next gizmo"},
        {turn_on, "Turn it"},
        {turn_back, "Turn it back"},
        {frame, "Go to it"},
        {topple, "Knock over"},
        {breakable, "Make breakable"},
        {throw_ball, "Throw a ball"},
        {to_panels, "Go to the panels"},
        {drag_turn, "Drag to turn"},
        {drag_pan, "Drag to pan"},
        {turn_left, "Look left"},
        {turn_right, "Look right"},
        {turn_up, "Look up"},
        {turn_down, "Look down"},
    });
    static constexpr auto in_walk = std::to_array<ActionLabel>({
        {pan_forward, "Walk ahead"},
        {pan_back, "Walk back"},
        {pan_left, "Walk left"},
        {pan_right, "Walk right"},
        {faster, "Run"},
        {press, "Use the toy"},
        {focus_left, "Previous button"},
        {focus_right, "Next button"},
    });
    return walking ? std::span<const ActionLabel>(in_walk) : anywhere;
}

} // namespace

std::string label_of(Action action, ActionSet set, const Keymap& keymap) {
    if (const std::optional<std::size_t> index = game_action_index(action)) {
        const GameAction& games = keymap.game_actions()[*index];
        return games.label.empty() ? games.name : games.label;
    }
    for (const bool walking : {set == ActionSet::walk, false}) {
        const std::span<const ActionLabel> labels = labels_for(walking);
        if (const auto found = std::ranges::find(labels, action, &ActionLabel::first);
            found != labels.end()) {
            return std::string(found->second);
        }
    }
    std::string label(name_of(action));
    std::ranges::replace(label, '_', ' ');
    label.front() = static_cast<char>(label.front() - 'a' + 'A');
    return label;
}

} // namespace romp::menu
