// The runs of a level's scripts, with their hooks, timers and components.
#pragma once

#include "format/play.hpp"
#include "play/program.hpp"
#include "play/scripts/memory.hpp"
#include "play/scripts/scratch.hpp"

namespace romp::console {

struct Run {
    Text title; ///< Empty while this seat is free.
    Thing me;
    ScriptMemory::Account memory;
};

/// Stands for the name of a hook or a timer, which may be any value. It is never 0.
std::uint32_t key_of(const Value& name);

class Scripts {
public:
    Scripts();

    /// The one that is under way.
    Run& run() const { return *run_; }
    Text title() const { return run_ != nullptr ? run_->title : "Romp"; }
    /// From 0: whoever caused the event that is being delivered, or else the first.
    int acting_player() const { return acting_player_; }
    Scratch& scratch() { return scratch_; }

    void start(const CompiledScript& script, Thing me);
    /// For C++. False if it has been required before.
    bool note_required(Name module) {
        const bool is_new = required_.find([=](Name each) { return each == module; }) == nullptr;
        if (is_new) {
            required_.add(module);
        }
        return is_new;
    }
    /// Ends its run, and drops its components.
    void forget(Thing thing);
    /// `raise` keeps it for the next tick, and `deliver` calls its hooks at once.
    void raise(const Event& event);
    void deliver(Event event);
    /// Delivers the events, fires the timers, and then calls Tick and Think.
    void tick();

    void add_hook(Name event, std::uint32_t key, const Function& function);
    void remove_hook(Name event, std::uint32_t key);
    /// Gives the first answer, which keeps it from the rest.
    Value call_hooks(Name event, std::span<const abi::Cell> arguments, Thing subject = {});

    /// With a `key` of 0 it has no name, and with 0 `times` it never stops.
    void add_timer(std::uint32_t key, Number seconds, Whole times, const Function& function);
    void remove_timer(std::uint32_t key);
    bool has_timer(std::uint32_t key) { return timer(key) != nullptr; }

    void visit_captures(void (*visit)(const void* bytes, std::size_t size)) const;
    void* component(const abi::Layout& layout, Thing thing, abi::Access access);
    Thing next_holder(const abi::Layout& layout, Thing after) const;

private:
    /// A function that has been kept. With no run, it has been taken away.
    struct Call {
        Run* run = nullptr;
        abi::Callback callback;
    };
    struct Hook {
        Name event = 0;
        std::uint32_t key = 0;
        Call call;

        bool hears(Name name, Thing subject) const {
            return event == name && call.run != nullptr &&
                   (!subject || !call.run->me || call.run->me == subject);
        }
    };
    /// Its times are in 64ths of a tick, so that a period needn't be a whole number of those.
    struct Timer {
        std::int32_t due = 0;
        std::int32_t period = 0;
        Whole times = 0;
        std::uint32_t key = 0;
        Call call;
    };
    struct Part {
        Name layout = 0;
        Thing thing;
        void* bytes = nullptr;
    };

    void* claim(ScriptMemory::Account& account, std::size_t bytes);
    Call keep(const Function& function);
    void drop(Call& call);
    /// With `run` as the one that is under way.
    void perform(Run& run, const auto& deed);
    Value invoke(const Call& call, std::span<const abi::Cell> arguments);
    Hook* hook(Name event, std::uint32_t key);
    Timer* timer(std::uint32_t key);
    void fire_timers();

    std::array<Run, format::most_actors + 16> runs_;
    Run* run_ = nullptr;
    int depth_ = 0;
    int acting_player_ = 0;
    ShortList<Hook, 400> hooks_;
    ShortList<Timer, 200> timers_;
    bool has_dropped_ = false;
    ShortList<Part, 192> parts_;
    ScriptMemory::Account parts_memory_;
    ShortList<Name, 32> required_;
    /// Those that are being delivered keep their places while the next are raised.
    ShortList<Event, 192> events_;
    ScriptMemory memory_;
    Scratch scratch_;
};

} // namespace romp::console
