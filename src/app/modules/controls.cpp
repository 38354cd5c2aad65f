#include "app/modules/controls.hpp"

#include "app/modules/picture.hpp"
#include "app/modules/simulation.hpp"
#include "app/settings/preferences.hpp"

#include <SDL3/SDL_keyboard.h>
#include <SDL3/SDL_mouse.h>

namespace romp {
namespace {

/// The first answer that any screen has, or else a reason: one with detail, or the last.
Result<Vec2> ask_each_locator(Modules& modules, const auto& ask) {
    Result<Vec2> answer = fail({.sentence = "There is no screen to point at."});
    auto* usher = modules.find<Usher>();
    if (Locator* seat = usher != nullptr ? usher->last_seat() : nullptr) {
        return ask(*seat);
    }
    modules.each<Locator>([&](Locator& locator) {
        if (!answer) {
            Result<Vec2> next = ask(locator);
            if (next || answer.error().detail.empty()) {
                answer = std::move(next);
            }
        }
    });
    return answer;
}

} // namespace

Controls::Controls(std::optional<Replay> replay, std::optional<std::filesystem::path> record_to)
    : record_to_(std::move(record_to)) {
    if (replay) {
        player_.emplace(*std::move(replay), static_cast<Stage&>(*this),
                        [this](const SDL_Event& event) { on_device_event(event); });
    }
}

void Controls::start(Modules& modules) {
    modules_ = &modules;
    display_ = &modules.get<Display>();
    // A replay must do the same whatever was last copied on this desktop.
    if (display_->window() != nullptr && !player_) {
        clipboard_.share_with_desktop();
    }
    follow_display();
    follow_preferences();
    frame_ = unhushed_ = &input_.next_frame(0);
}

void Controls::react(float seconds) {
    follow_display();
    if (const Result<> played = player_ ? player_->play_frame(seconds) : Result<>(); !played) {
        modules_->log().error(played.error());
    }
    frame_ = unhushed_ = &input_.next_frame(seconds);
    hush_.begin(*frame_);
    recorder_.next_frame(seconds);
}

void Controls::stop() {
    if (record_to_) {
        or_throw(write_file(*record_to_, recorder_.text()));
    }
}

void Controls::ask_for(InputContext context) {
    context_asked_for_ = std::max(context_asked_for_, context);
    input_.set_context(context_asked_for_);
}

void Controls::ask_for(const ThumbLayout& thumbs) {
    if (is_hushed()) {
        return;
    }
    thumbs_asked_for_.buttons.append_range(thumbs.buttons);
    if (thumbs.stick_radius > 0) {
        thumbs_asked_for_.stick = thumbs.stick;
        thumbs_asked_for_.stick_radius = thumbs.stick_radius;
    }
}

std::string Controls::control_of(std::string_view action) const {
    const std::optional<Action> games = keymap().game_action_named(action);
    if (games && frame_->device == Device::finger) {
        return keymap().game_actions()[game_action_index(*games).value_or(0)].label;
    }
    const std::optional<Action> found = games ? games : action_named(action);
    return found ? keymap().control_of(*found, games ? InputContext::play : played_in_,
                                       frame_->device)
                 : "";
}

PooledText Controls::reworded(std::string_view hint) const {
    return keymap().reworded(hint, played_in_, frame_->device);
}

void Controls::advance(float /*seconds*/) {
    follow_preferences();
    played_in_ = context_asked_for_ < InputContext::menu ? context_asked_for_ : played_in_;
    input_.set_context(std::exchange(context_asked_for_, InputContext::play));
    const bool typing = std::exchange(typing_asked_for_, false);
    input_.set_typing(typing);
    input_.set_thumbs(std::exchange(thumbs_asked_for_, {}));
    const bool captured = std::exchange(capture_asked_for_, false) && !is_hushed();
    input_.set_captured(captured);
    recorder_.set_captured(captured);
    SDL_Window* window = display_->window();
    if (window != nullptr && SDL_GetWindowRelativeMouseMode(window) != captured) {
        SDL_SetWindowRelativeMouseMode(window, captured);
    }
    if (window == nullptr || SDL_TextInputActive(window) == typing) {
        return;
    }
    if (typing) {
        SDL_StartTextInput(window);
    } else {
        SDL_StopTextInput(window);
    }
}

void Controls::on_device_event(const SDL_Event& event) {
    follow_display();
    if (auto* usher = modules_->find<Usher>(); usher == nullptr || !usher->takes(event)) {
        input_.handle(event);
    }
    if (record_to_) {
        recorder_.handle(event);
    }
}

Result<Vec2> Controls::locate_picture(std::string_view id) {
    return ask_each_locator(*modules_, [&](Locator& each) { return each.locate_picture(id); });
}

Result<Vec2> Controls::locate_world(Vec3 point) {
    return ask_each_locator(*modules_, [&](Locator& each) { return each.locate_world(point); });
}

void Controls::screenshot(const std::filesystem::path& path) {
    if (auto* picture = modules_->find<Picture>()) {
        picture->save_this_frame(path);
    } else {
        modules_->log().note(path.string() + " is not saved, because this run draws no pictures.");
    }
}

Result<> Controls::rewind(float seconds) {
    auto* simulation = modules_->find<Simulation>();
    if (simulation == nullptr) {
        return fail({.sentence = "There is no world to rewind."});
    }
    if (simulation->timeline().empty() && simulation->world().now() > 0) {
        return fail({.sentence = "This world is too big to record, so it can't be rewound."});
    }
    simulation->rewind(seconds);
    return {};
}

void Controls::dismiss_menus() {
    modules_->each<Locator>([](Locator& each) { each.stand_aside(); });
}

void Controls::follow_preferences() {
    const Preferences& preferences = preferences_of(*modules_);
    input_.keymap().rebind(preferences.rebindings);
    input_.set_feel(preferences.turning);
    display_->set_zoom(preferences.interface_scale);
    if (auto* window = modules_->find<Window>()) {
        window->pads().listen_to_gyros(keymap().uses_gyro() ||
                                       context_asked_for_ == InputContext::listening);
    }
}

void Controls::follow_display() {
    input_.set_view(display_->size(), pixels_per_window_unit());
    input_.set_window(view_size());
    recorder_.set_view(view_size(), pixels_per_window_unit());
}

} // namespace romp
