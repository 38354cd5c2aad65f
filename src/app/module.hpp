// One part of the running program. A frame calls each phase on every module in turn.
#pragma once

#include <string_view>
#include <vector>

namespace romp {

class Modules;

class Module {
public:
    struct Declaration {
        std::string_view name;
        /// These start first and stop last, and this module is switched off if one of them is.
        std::vector<std::string_view> needs;
        /// Whether the program is no use without it, and so ends if it is switched off.
        bool essential = false;
    };

    Module() = default;
    virtual ~Module() = default;
    Module(const Module&) = delete;
    Module& operator=(const Module&) = delete;

    virtual Declaration declare() const = 0;

    virtual void start(Modules& /*modules*/) {}
    /// Devices become actions, and actions become commands.
    virtual void react(float /*seconds*/) {}
    /// The world ticks, and whatever follows it moves on.
    virtual void advance(float /*seconds*/) {}
    /// Fills the list of things to draw. A frame that nobody will see may skip this phase.
    virtual void compose() {}
    virtual void present() {}
    /// The last chance to save. Not called on a module that was switched off.
    virtual void stop() {}
};

} // namespace romp
