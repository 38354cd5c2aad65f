#include "app/modules/simulation.hpp"

#include "app/modules/controls.hpp"
#include "base/os_memory.hpp"
#include "game/sharing/draft.hpp"
#include "net/company.hpp"
#include "net/wish_stream.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace romp {
namespace {

constexpr float slow_motion_speed = 0.25f;

using Holds = std::set<std::pair<PlayerId, ThingId>>;

Holds holds_in(const World& world) {
    Holds holds;
    for (const Player* player : world.players().all()) {
        if (const Hold* carried = player->hand.carried()) {
            holds.emplace(player->id, carried->thing);
        }
    }
    return holds;
}

} // namespace

Simulation::Simulation(const Blocks& blocks, Level level, const Options& options)
    : options_(options), world_(slot_.emplace(blocks, std::move(level), options.physics)),
      timeline_(options.timeline) {}

Simulation::~Simulation() = default;

void Simulation::advance(float seconds) {
    if (is_shared()) {
        company_->listen(world_);
    }
    // An edit is answered at once, which costs a paused world one tick.
    if (!scrubbing_ && (!paused_ || has_script_edits())) {
        enter_shown();
        steps_wanted_ = paused_ ? 1 : steps_wanted_;
    }
    if (scrubbing_ || shown_ || waiting_) {
        seconds_passed_ = 0;
        return;
    }
    const float held = std::min(hold_seconds_, seconds);
    hold_seconds_ -= held;
    const int steps = std::exchange(steps_wanted_, 0);
    const float speed = (slow_ ? slow_motion_speed : 1.0f) * world_.systems().theatre.speed() *
                        (is_shared() ? company_->pace() : 1);
    seconds_passed_ = paused_ ? seconds_in(steps) : (seconds - held) * speed;
    for (ticks_owed_ += seconds_passed_ / tick_seconds; ticks_owed_ >= 1 && !wants_to_quit();) {
        ticks_owed_ -= 1;
        tick();
        if (hold_seconds_ > 0) {
            // The frame that shows the hit is the one to hold.
            ticks_owed_ = std::min(ticks_owed_, 0.999f);
        }
    }
}

bool Simulation::wants_to_quit() const {
    if (options_.last_tick && world_.now() >= *options_.last_tick) {
        return true;
    }
    // With no window, nobody is left to start a stopped world again once the replay is over.
    const auto* controls = modules_->find<Controls>();
    return (paused_ || scrubbing_) && options_.pace == Pace::unpaced &&
           (controls == nullptr || !controls->is_replaying());
}

void Simulation::send(Command command, PlayerId player) {
    if (const auto* viewpoint = std::get_if<command::LookFrom>(&command);
        viewpoint && player == owner()) {
        viewpoint_ = *viewpoint;
    } else if (const auto* file = std::get_if<command::LoadFile>(&command)) {
        files_.insert_or_assign(file->key, *file);
    }
    if (player != owner()) {
        queue(std::move(command), player);
    } else if (is_drafting()) {
        send_from_draft(command);
    } else {
        queue(std::move(command), PlayerId::first);
    }
}

std::vector<Command> Simulation::take_commands() {
    if (std::exchange(speaker_, PlayerId::first) != PlayerId::first) {
        commands_.emplace_back(command::As{});
    }
    return std::exchange(commands_, {});
}

void Simulation::queue(Command command, PlayerId player) {
    if (std::exchange(speaker_, player) != player) {
        commands_.emplace_back(command::As{player});
    }
    // Only the last of a run of these counts, and a paused world would pile them up.
    const bool supersedes = std::holds_alternative<command::Carry>(command) ||
                            std::holds_alternative<command::LookFrom>(command);
    if (supersedes && !commands_.empty() && commands_.back().index() == command.index()) {
        commands_.pop_back();
    }
    commands_.push_back(std::move(command));
}

void Simulation::obey_now(const Command& command) {
    if (is_shared()) {
        return send(command);
    }
    enter_shown();
    scrubbing_ = paused_ = slow_ = false;
    for (const Command& earlier : take_commands()) {
        world_.obey(earlier);
    }
    world_.obey(command);
    if (!timeline_.empty()) {
        timeline_ = Timeline(options_.timeline);
    }
}

void Simulation::open(const Blocks& blocks, Level level) {
    // The run's end is counted from its start, and not from each level's.
    if (options_.last_tick) {
        *options_.last_tick -= world_.now();
    }
    shown_.reset();
    scrubbing_ = paused_ = slow_ = waiting_ = false;
    timeline_ = Timeline(options_.timeline);
    slot_.emplace(blocks, std::move(level), options_.physics);
    os::return_free_memory();
    take_commands();
    for (const auto& [key, file] : files_) {
        commands_.emplace_back(file);
    }
    if (viewpoint_) {
        commands_.emplace_back(*viewpoint_);
    }
    if (is_shared()) {
        company_->after_opening(world_);
    }
    if (is_drafting()) {
        draft_->open(world_);
    }
    tell_watchers(&TickWatcher::after_opening);
}

void Simulation::shut_down() {
    // A guest's edits are for the host to make.
    std::vector<Command> unsent = take_commands();
    world_.shut_down(decides() ? std::span(unsent) : std::span<Command>());
}

void Simulation::watch(std::optional<ScriptKey> key) {
    world_.watch(std::move(key));
}

void Simulation::tell_watchers(void (TickWatcher::*tell)(const World&)) {
    modules_->each<TickWatcher>(
        [&](TickWatcher& watcher) { (watcher.*tell)(watcher.keeps_records() ? world_ : world()); });
}

bool Simulation::has_script_edits() const {
    if (is_shared() && !is_drafting() && company_->awaits_edits()) {
        return true;
    }
    return std::ranges::any_of(commands_, [](const Command& each) {
        return std::holds_alternative<command::SetScript>(each) ||
               std::holds_alternative<command::LoadFile>(each) ||
               std::holds_alternative<command::Try>(each);
    });
}

float Simulation::blend() const {
    const bool between_ticks =
        options_.pace == Pace::real_time || slow_ || world_.systems().theatre.speed() < 1;
    return between_ticks && !paused_ && !scrubbing_ ? std::min(ticks_owed_, 1.0f) : 1;
}

void Simulation::hold(float seconds) {
    if (options_.pace == Pace::real_time && !is_shared()) {
        hold_seconds_ = seconds;
    }
}

void Simulation::step_once() {
    if (shown_) {
        show(shown_->tick + 1);
    } else {
        steps_wanted_ = 1;
    }
}

void Simulation::rewind(float seconds) {
    if (!decides()) {
        return;
    }
    const Tick wanted = shown_tick() - std::llround(seconds * ticks_per_second);
    shown_.reset();
    jump_to(std::max(wanted, timeline_.oldest()));
}

void Simulation::scrub_to(Tick tick) {
    scrubbing_ = decides();
    show(tick);
}

void Simulation::enter_shown() {
    const Tick wanted = shown_tick();
    shown_.reset();
    jump_to(wanted);
}

void Simulation::tick() {
    const auto starts = [this] {
        return std::pair(world_.editor().starts(), is_shared() ? company_->fresh_starts() : 0);
    };
    const auto started = starts();
    // A guest's level arrives with their seat, and again whenever the host opens one.
    const auto arrivals = [this] {
        return std::pair(owner() != PlayerId::none, is_shared() ? company_->openings() : 0);
    };
    const auto arrived = arrivals();
    std::vector<Command> commands = take_commands();
    if (is_shared()) {
        const std::uint64_t next_revision =
            revision() + std::ranges::count_if(commands, net::is_an_edit);
        company_->tick(world_, commands);
        if (company_->fresh_starts() != started.second) {
            earlier_revisions_ = next_revision - world_.editor().revision();
        }
    } else {
        world_.tick(commands);
    }
    if (decides()) {
        timeline_.record(world_, commands);
    }
    if (commands_.empty()) {
        commands.clear();
        commands_ = std::move(commands);
    }
    if (is_drafting()) {
        tick_draft();
    }
    if (arrivals() != arrived) {
        tell_watchers(&TickWatcher::after_opening);
    } else if (starts() != started) {
        tell_watchers(&TickWatcher::after_jump);
    }
    tell_watchers(&TickWatcher::after_tick);
}

void Simulation::show(Tick tick) {
    if (!decides()) {
        return;
    }
    tick = std::clamp(tick, timeline_.oldest(), timeline_.newest());
    if (tick == world_.now()) {
        shown_.reset();
    } else if (tick != shown_tick()) {
        shown_ = timeline_.moment_at(tick);
    }
}

void Simulation::jump_to(Tick tick) {
    if (tick >= world_.now()) {
        return;
    }
    const auto newest_scripts = world_.scripts().edition();
    const Holds still_held = holds_in(world_);
    timeline_.go_back(world_, tick);

    // The scripts, the camera and the players' own hands haven't gone back. Where they are as they
    // were, catching up changes nothing.
    std::vector<Command> catching_up = world_.scripts().commands_to_reach(newest_scripts);
    if (viewpoint_) {
        catching_up.emplace_back(*viewpoint_);
    }
    for (const auto& hold : holds_in(world_)) {
        if (!still_held.contains(hold)) {
            catching_up.insert(catching_up.end(),
                               {command::As{hold.first}, command::SetDown{}, command::As{}});
        }
    }
    commands_.insert(commands_.begin(), catching_up.begin(), catching_up.end());

    hold_seconds_ = 0;
    if (is_shared()) {
        company_->after_jump(world_);
    }
    tell_watchers(&TickWatcher::after_jump);
}

} // namespace romp
