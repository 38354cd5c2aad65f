#include "app/frame_loop.hpp"

#include "base/ids.hpp"
#include "base/os.hpp"

#include <thread>

namespace romp {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<float>;

/// After a longer frame the world slows down, and doesn't fall ever further behind.
constexpr Seconds longest_frame{0.15f};
/// Spares the processor where nothing waits for the display.
constexpr Seconds shortest_frame{1.0f / 250};
constexpr Seconds idle_frame{1.0f / 20};

bool any_pacer(Modules& modules, bool (Pacer::*question)() const) {
    bool answer = false;
    modules.each<Pacer>([&](const Pacer& pacer) { answer = answer || (pacer.*question)(); });
    return answer;
}

bool is_over(Modules& modules) {
    return !modules.can_go_on() || os::stop_requested() ||
           any_pacer(modules, &Pacer::wants_to_quit);
}

Seconds least_frame(Modules& modules) {
    Seconds least = any_pacer(modules, &Pacer::is_idle) ? idle_frame : shortest_frame;
    modules.each<Pacer>([&](const Pacer& pacer) {
        if (const int limit = pacer.frame_limit(); limit > 0) {
            least = std::max(least, Seconds(1) / static_cast<float>(limit));
        }
    });
    return least;
}

void step(Modules& modules, float seconds) {
    modules.run_phase("react", [&](Module& module) { module.react(seconds); });
    modules.run_phase("advance", [&](Module& module) { module.advance(seconds); });
}

void show(Modules& modules) {
    modules.run_phase("compose", [](Module& module) { module.compose(); });
    modules.run_phase("present", [](Module& module) { module.present(); });
    modules.end_frame();
}

void run_in_real_time(Modules& modules, Pace pace) {
    Clock::time_point last = Clock::now();
    float owed = 0;
    while (!is_over(modules)) {
        std::this_thread::sleep_for(least_frame(modules) - (Clock::now() - last));
        const Clock::time_point now = Clock::now();
        const float seconds =
            std::min<Seconds>(now - std::exchange(last, now), longest_frame).count();
        if (pace == Pace::real_time) {
            run_frame(modules, seconds);
            continue;
        }
        for (owed += seconds; owed >= tick_seconds && !is_over(modules);) {
            step(modules, tick_seconds);
            owed -= tick_seconds;
            if (owed < tick_seconds || any_pacer(modules, &Pacer::wants_a_frame)) {
                show(modules);
            }
        }
    }
}

} // namespace

void run_frame(Modules& modules, float seconds) {
    step(modules, seconds);
    show(modules);
}

void run_frames(Modules& modules, Pace pace) {
    if (pace == Pace::unpaced) {
        while (!is_over(modules)) {
            run_frame(modules, tick_seconds);
        }
    } else {
        run_in_real_time(modules, pace);
    }
    // The picture that is saved on quitting shows the last step, even if there never was one.
    if (modules.can_go_on()) {
        show(modules);
    }
}

} // namespace romp
