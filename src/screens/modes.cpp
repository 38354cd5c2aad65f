#include "screens/modes.hpp"

#include "app/modules/controls.hpp"
#include "app/modules/game_code.hpp"
#include "app/playstation/console_target.hpp"
#include "game/players/permission.hpp"
#include "screens/look/looker.hpp"
#include "screens/menus.hpp"
#include "screens/together/tidings.hpp"

namespace romp {

void Modes::react(float /*seconds*/) {
    has_just_switched_ = false;
    if (screen_for(mode_) == nullptr) {
        switch_to(Mode::play);
    }
    if (mode_ == Mode::build && !admits_to_build()) {
        switch_to(Mode::play);
    }
    for (const Happening& happening : modules_->get<Controls>().frame().happenings) {
        if (happening.is(Action::build)) {
            switch_to(mode_ == Mode::build ? Mode::play : Mode::build);
        }
    }
}

void Modes::switch_to(Mode mode) {
    Screen* next = screen_for(mode);
    if (mode == mode_ || next == nullptr || (mode == Mode::build && !admits_to_build())) {
        return;
    }
    if (const auto* target = modules_->find<ConsoleTarget>();
        mode_ == Mode::build && admits_to_build() && target != nullptr && target->is_on()) {
        return modules_->each<Menus>(
            [](Menus& menus) { menus.is_open() ? void() : menus.open_console(); });
    }
    // A game's C++ never runs in the editor.
    if (auto* code = modules_->find<GameCode>(); mode != Mode::build && code != nullptr &&
                                                 screen_for(mode_) != nullptr && code->has_code()) {
        return code->try_out();
    }
    if (auto* looker = modules_->find<Looker>()) {
        looker->close();
    }
    if (Screen* last = screen_for(mode_)) {
        last->leave();
    }
    mode_ = mode;
    has_just_switched_ = true;
    next->enter();
}

bool Modes::admits_to_build() {
    const auto& simulation = modules_->get<Simulation>();
    const Players& players = simulation.real_world().players();
    // A guest who is still joining has yet to be told what they may do.
    if (!players.is_here(simulation.me()) || players.at(simulation.me()).may(Right::build)) {
        return true;
    }
    if (auto* tidings = modules_->find<Tidings>()) {
        tidings->refuse(simulation.me(), refusal_of(Right::build));
    }
    return false;
}

Camera Modes::camera() const {
    const Screen* screen = screen_for(mode_);
    return screen != nullptr ? screen->camera() : Camera{};
}

const Markers& Modes::markers() const {
    const Screen* screen = screen_for(mode_);
    return screen != nullptr ? screen->markers() : none_;
}

std::optional<Vec3> Modes::pointed_at() const {
    const Screen* screen = screen_for(mode_);
    return screen != nullptr ? screen->pointed_at() : std::nullopt;
}

Screen* Modes::screen_for(Mode mode) const {
    Screen* found = nullptr;
    modules_->each<Screen>([&](Screen& screen) {
        found = screen.mode() == mode && screen.can_enter() ? &screen : found;
    });
    return found;
}

} // namespace romp
