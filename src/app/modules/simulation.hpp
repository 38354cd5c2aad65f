// Owns the world and its timeline, and turns the time between frames into whole ticks.
#pragma once

#include "app/frame_loop.hpp"
#include "game/rewind/timeline.hpp"
#include "game/world.hpp"

#include <optional>
#include <vector>

namespace romp {

class Draft;
namespace net {
class Company;
}

/// A module that looks at the world after every tick, however many there are in a frame.
class TickWatcher {
public:
    virtual ~TickWatcher() = default;
    /// It is given the `real_world`, even while the player is looking at a draft.
    virtual bool keeps_records() const { return false; }
    virtual void after_tick(const World& /*world*/) {}
    /// The world has gone back in time, or to the start of a round. Its events are for
    /// `after_tick`.
    virtual void after_jump(const World& /*world*/) {}
    /// Another level is being read. What is sent now still reaches this one.
    virtual void before_opening() {}
    /// Another level has taken its place. Nothing of the old world is left, its blocks included.
    virtual void after_opening(const World& world) { after_jump(world); }
};

class Simulation final : public Module, public Pacer {
public:
    struct Options {
        PhysicsOptions physics;
        Pace pace = Pace::unpaced;
        std::optional<Tick> last_tick;
        TimelineLimits timeline;
    };

    Simulation(const Blocks& blocks, Level level, const Options& options);
    ~Simulation() override;
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    Declaration declare() const override { return {.name = "simulation", .essential = true}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void advance(float seconds) override;
    bool wants_to_quit() const override;

    /// What the player sees. In Build while it is shared, that is a frozen draft of their own.
    const World& world() const { return *seen_; }
    const World& real_world() const { return world_; }
    int threads() const { return options_.physics.threads; }
    /// The player at this machine, or the first of those, unless it is speaking for another.
    PlayerId me() const { return seat_ != PlayerId::none ? seat_ : owner(); }
    /// For another seat on the sofa, until it is called with none.
    void speak_for(PlayerId seat) { seat_ = seat; }
    const Player& player() const { return world().player(me()); }

    /// Changes with the real world's level. It outlasts a company's fresh starts, as the editor's
    /// own doesn't.
    std::uint64_t revision() const { return earlier_revisions_ + world_.editor().revision(); }
    /// Nothing that the real world showed by this tick rests on a guess at what others did.
    Tick sure_until() const;

    /// For the next tick.
    void send(Command command) { send(std::move(command), me()); }
    void send(Command command, PlayerId player);
    /// Those that were waiting for the next tick.
    std::vector<Command> take_commands();
    /// Alone, either starts the world again from the level. Shared, the others play on.
    void enter_build();
    void leave_build();
    /// For Build, where an edit must show at once and there is no timeline to record it.
    void obey_now(const Command& command);
    /// Replaces the world, at the same address. The script files that it had are loaded again.
    void open(const Blocks& blocks, Level level);
    /// For a company that takes over the world from its start.
    World& hand_over_world() { return world_; }
    /// From now on its ticks go through `company`, until it is called with null.
    void share(net::Company* company);
    bool is_shared() const { return company_ != nullptr; }
    /// False for a guest, who can't pause, rewind or replace the world.
    bool decides() const;
    bool opens_levels() const;
    /// No ticks come while it waits for a level's models.
    void set_waiting(bool waiting) { waiting_ = waiting; }
    /// Whether a script has been sent that the world has yet to see. For a guest, any edit counts.
    bool has_script_edits() const;
    /// There will be no more ticks, but the edits that were sent for the next are kept.
    void shut_down();
    /// Chooses the script whose activity the world keeps.
    void watch(std::optional<ScriptKey> key);

    /// How far the picture should be from the tick before last to the last one.
    float blend() const;
    /// The time that passed for the world in this frame: none while it is paused or held.
    float seconds_passed() const { return seconds_passed_; }

    // These change when ticks come, and not what they do.
    /// Stops the world for a moment, as a hit does.
    void hold(float seconds);
    bool is_paused() const { return paused_; }
    void set_paused(bool paused) { paused_ = paused && decides(); }
    bool is_slow() const { return slow_; }
    void set_slow(bool slow) { slow_ = slow && decides(); }
    /// While paused: on through the recorded ticks, and then into new ones.
    void step_once();
    void step_back() { show(shown_tick() - 1); }

    const Timeline& timeline() const { return timeline_; }
    /// Takes the world back at once, as far as the timeline reaches.
    void rewind(float seconds);

    /// Holds the world and shows a recorded tick in its place, until `stop_scrubbing`.
    void scrub_to(Tick tick);
    /// Play goes on from the tick that is shown. While paused, what came after can still be seen.
    void stop_scrubbing() { scrubbing_ = false; }
    /// Makes the world what is shown, paused or not, which drops what came after.
    void enter_shown();
    /// Null while the world itself is showing.
    const Moment* shown() const { return shown_ ? &*shown_ : nullptr; }
    Tick shown_tick() const { return shown_ ? shown_->tick : world_.now(); }

private:
    void queue(Command command, PlayerId player);
    /// With the world that each is to be given.
    void tell_watchers(void (TickWatcher::*tell)(const World&));
    void tick();

    // In simulation_sharing.cpp.
    PlayerId owner() const;
    bool is_drafting() const { return seen_ != &world_; }
    void send_from_draft(const Command& command);
    void tick_draft();

    void show(Tick tick);
    void jump_to(Tick tick);

    Options options_;
    std::optional<World> slot_;
    World& world_;
    const World* seen_ = &world_;
    net::Company* company_ = nullptr;
    /// It is kept once it is made, since screens may still point at its blocks.
    std::unique_ptr<Draft> draft_;
    Timeline timeline_;
    Modules* modules_ = nullptr;
    std::vector<Command> commands_;
    /// Whose the last of them is. Those of the `owner` go as the first player's.
    PlayerId speaker_ = PlayerId::first;
    PlayerId seat_ = PlayerId::none;
    std::optional<command::LookFrom> viewpoint_;
    std::map<ScriptKey, command::LoadFile> files_;

    std::uint64_t earlier_revisions_ = 0;
    float ticks_owed_ = 0;
    float seconds_passed_ = 0;
    float hold_seconds_ = 0;
    bool waiting_ = false;
    bool paused_ = false;
    bool slow_ = false;
    int steps_wanted_ = 0;

    bool scrubbing_ = false;
    std::optional<Moment> shown_;
};

} // namespace romp
