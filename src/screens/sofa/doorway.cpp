#include "screens/sofa/doorway.hpp"

#include "app/modules/simulation.hpp"

namespace romp {

void Doorway::react(float /*seconds*/) {
    if (const auto* firsts = first_.find<Modes>()) {
        modules_->get<Modes>().switch_to(firsts->mode());
    }
    for (const Happening& happening : modules_->get<Controls>().frame().happenings) {
        if (happening.is(Action::pause)) {
            open_pause();
        }
    }
}

bool Doorway::pass_on_wish() {
    const std::function<void()> wish = std::exchange(wish_, nullptr);
    if (wish) {
        wish();
    }
    return wish != nullptr;
}

bool Doorway::can_enter() const {
    const auto* firsts = first_.find<Modes>();
    return firsts != nullptr && firsts->has(mode());
}

void Doorway::enter() {
    // A world that is shared goes on, and their walker shouldn't.
    auto& simulation = modules_->get<Simulation>();
    simulation.send(command::Stroll{.yaw = simulation.player().avatar.now().stroll.yaw});
    if (const auto* firsts = first_.find<Modes>(); firsts != nullptr && firsts->mode() != mode()) {
        wish_ = [this] { first_.each<Modes>([](Modes& modes) { modes.switch_to(Mode::build); }); };
    }
}

void Doorway::open(const ScriptKey& key) {
    wish_ = [this, key] { first_.each<Looker>([&](Looker& looker) { looker.open(key); }); };
}

void Doorway::wish_for(void (Menus::*page)()) {
    wish_ = [this, page] { first_.each<Menus>([=](Menus& menus) { (menus.*page)(); }); };
}

} // namespace romp
