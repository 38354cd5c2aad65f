// Decides which bindings a press belongs to, and turns their actions on and off as each one's
// trigger says.
#pragma once

#include "base/pool.hpp"
#include "input/readings.hpp"

namespace romp {

class Switchboard {
public:
    /// An action has come on, gone off, or is due to happen again.
    struct Signal {
        Action action{};
        InputSource by;
        bool on = false;
    };

    /// `readings` has taken this one in already. False if no binding wanted it.
    bool go_down(const Reading& reading, const Bindings& bindings, const Readings& readings);
    void come_up(const InputSource& source);
    /// Has the actions that follow a tilt do so.
    void follow_tilts(const Bindings& bindings, const Readings& readings);
    /// Call once a frame, before asking for strengths. A toggle that `bindings` lacks goes off.
    void advance(float seconds, const Bindings& bindings);
    /// Call after that: taps and steps of the wheel last no longer.
    void end_frame();
    std::vector<Signal> take_signals() { return std::exchange(signals_, {}); }

    void let_go_of_keys();
    /// A shortcut ends when one of its modifiers is let go, even if its key is not.
    void let_go_of_shortcuts();
    void let_go_of_everything() { *this = {}; }

    /// From 0 to 1: the most that any control asks for it, before dead zones.
    float strength(Action action) const;
    float balance(Action less, Action more) const { return strength(more) - strength(less); }
    /// How fast a gyro asks for the view to turn that way, in radians a second.
    float spin(Action action) const;

private:
    struct Live {
        enum class Stage : std::uint8_t {
            waiting, ///< It is down, and may yet be a hold or a tap.
            tapped,  ///< It is up, and may yet be half of a double tap.
            on,
            latched,
            flash,
        };

        InputBinding binding;
        InputSource source;
        Stage stage{};
        bool shares_with_double_tap = false;
        float seconds = 0;
        float seconds_to_repeat = 0;

        bool is_on() const { return stage >= Stage::on; }
    };
    struct Tilt {
        Action action{};
        float value = 0;
        bool is_spin = false;
    };

    PooledList<InputBinding> chosen_for(const Reading& reading, const Bindings& bindings,
                                        const Readings& readings) const;
    bool allows(const InputBinding& binding, const Reading& reading) const;
    void begin(Live live, bool is_second);
    void switch_on(Live& live, Live::Stage stage);
    void end_if(const std::function<bool(const Live&)>& is_over);

    std::vector<Live> lives_;
    std::vector<Tilt> tilts_;
    std::vector<Signal> signals_;
    std::optional<InputSource> last_down_;
    float seconds_since_down_ = 0;
};

} // namespace romp
