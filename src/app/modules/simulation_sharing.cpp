// `Simulation`: sharing the world, and the draft that a player builds in meanwhile.
#include "app/modules/simulation.hpp"
#include "game/sharing/draft.hpp"
#include "net/company.hpp"

namespace romp {

PlayerId Simulation::owner() const {
    return is_shared() ? company_->me() : PlayerId::first;
}

bool Simulation::decides() const {
    return !is_shared() || company_->decides();
}

bool Simulation::opens_levels() const {
    return !is_shared() || company_->opens_levels();
}

Tick Simulation::sure_until() const {
    return is_shared() ? company_->sure_until(world_) : world_.now();
}

void Simulation::share(net::Company* company) {
    const bool is_building = is_drafting() || world_.editor().is_building();
    if (is_building) {
        leave_build();
    }
    // Going back to when guests were here would bring back players whom nobody is behind.
    if (company == nullptr) {
        enter_shown();
        timeline_ = Timeline(options_.timeline);
    }
    company_ = company;
    paused_ = false;
    if (is_building) {
        enter_build();
    }
}

void Simulation::enter_build() {
    if (!is_shared()) {
        return obey_now(command::Build{true});
    }
    enter_shown();
    scrubbing_ = paused_ = slow_ = false;
    if (!draft_) {
        draft_ = std::make_unique<Draft>(world_);
    }
    draft_->open(world_);
    draft_->allot(company_->allot(world_, draft_->ids_left()));
    // They let go of the controls, and their walker waits for them.
    queue(command::PutBack{}, PlayerId::first);
    queue(command::Stroll{.yaw = world_.player(owner()).avatar.now().stroll.yaw}, PlayerId::first);
    seen_ = &draft_->world();
    tell_watchers(&TickWatcher::after_jump);
}

void Simulation::leave_build() {
    if (!is_shared()) {
        return obey_now(command::Build{false});
    }
    seen_ = &world_;
    tell_watchers(&TickWatcher::after_jump);
}

void Simulation::send_from_draft(const Command& command) {
    if (draft_->obey(command, world_.player(owner()))) {
        queue(command, PlayerId::first);
    }
}

void Simulation::tick_draft() {
    draft_->allot(company_->allot(world_, draft_->ids_left()));
    draft_->tick(world_, !company_->awaits_edits());
}

} // namespace romp
