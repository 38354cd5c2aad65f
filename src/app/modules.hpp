// The program's modules: ordered by their needs, found by interface, timed, and switched off one
// at a time if they throw, so that the rest go on.
#pragma once

#include "app/module.hpp"
#include "base/log.hpp"
#include "base/profiling/zone.hpp"

#include <chrono>
#include <memory>
#include <ranges>
#include <span>

namespace romp {

class Modules {
public:
    struct Entry {
        std::unique_ptr<Module> module;
        Module::Declaration declared;
        bool running = false;
        bool lasts = false;
        std::chrono::duration<double, std::milli> this_frame{};
        std::chrono::duration<double, std::milli> last_frame{};
    };

    explicit Modules(Log& log) : log_(log) {}
    ~Modules();
    Modules(const Modules&) = delete;
    Modules& operator=(const Modules&) = delete;

    /// Modules that don't need each other keep the order in which they were added.
    template <class Kind, class... Arguments>
    Kind& add(Arguments&&... arguments) {
        auto module = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
        Kind& added = *module;
        entries_.push_back({std::move(module), added.declare()});
        return added;
    }

    /// The same for one that outlasts this list. It is taken from `earlier` if it is there, and is
    /// then started again.
    template <class Kind, class... Arguments>
    Kind& add_lasting(Modules& earlier, Arguments&&... arguments) {
        const auto found = std::ranges::find_if(earlier.entries_, [](const Entry& entry) {
            return dynamic_cast<Kind*>(entry.module.get()) != nullptr;
        });
        if (found == earlier.entries_.end()) {
            add<Kind>(std::forward<Arguments>(arguments)...);
        } else {
            entries_.push_back(std::move(*found));
            earlier.entries_.erase(found);
        }
        entries_.back().lasts = true;
        return dynamic_cast<Kind&>(*entries_.back().module);
    }
    /// Moves those that last to `next`. Call it once they have stopped.
    void hand_on_to(Modules& next);

    /// Lets this list's modules need and find one that `lender` runs, if it has one. `each` passes
    /// it by.
    template <class Kind>
    void borrow(const Modules& lender) {
        if (Kind* module = lender.find<Kind>()) {
            borrowed_.push_back(module);
        }
    }

    /// Fails, naming the modules, if a need is missing or the needs go round in a circle.
    Result<> start();
    void stop();
    /// False once an essential module has been switched off.
    bool can_go_on() const;

    /// The first running module that is an `Interface`, or null.
    template <class Interface>
    Interface* find() const {
        for (const Entry& entry : entries_) {
            if (auto* found = dynamic_cast<Interface*>(entry.module.get());
                found && entry.running) {
                return found;
            }
        }
        for (Module* module : borrowed_) {
            if (auto* found = dynamic_cast<Interface*>(module)) {
                return found;
            }
        }
        return nullptr;
    }

    /// For a module that the caller has declared a need for.
    template <class Interface>
    Interface& get() const {
        auto* found = find<Interface>();
        return found != nullptr ? *found : throw std::logic_error("a need was not declared");
    }

    /// Calls every running module that is an `Interface`. Its time and its faults are its own.
    template <class Interface>
    void each(const auto& call) {
        for (Entry& entry : entries_) {
            if (auto* found = dynamic_cast<Interface*>(entry.module.get());
                found && entry.running) {
                guard(entry, [&] { call(*found); });
            }
        }
    }

    /// `each` for every module, and marked for the profiler.
    void run_phase(std::string_view name, const auto& call) {
        const Zone zone(name);
        each<Module>(call);
    }

    void end_frame();
    std::span<const Entry> entries() const { return entries_; }
    Log& log() const { return log_; }

private:
    using Clock = std::chrono::steady_clock;

    void guard(Entry& entry, const auto& call) {
        const Zone zone(entry.declared.name);
        Entry* const caller = charge_to(&entry);
        try {
            call();
        } catch (...) {
            switch_off(entry, std::current_exception());
        }
        charge_to(caller);
    }

    Result<> sort();
    bool has_borrowed(std::string_view name) const;
    /// Stops one module's clock and starts another's. Gives the one that was running.
    Entry* charge_to(Entry* entry);
    void switch_off(Entry& entry, const std::exception_ptr& fault);
    /// The name of a module that `entry` needs and that isn't running, if there is one.
    std::optional<std::string_view> unmet_need(const Entry& entry) const;

    Log& log_;
    std::vector<Entry> entries_;
    std::vector<Module*> borrowed_;
    Entry* charged_ = nullptr;
    Clock::time_point charged_since_;
};

} // namespace romp
