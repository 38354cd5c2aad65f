// Shares a tick's passes among threads, in lots. A pass begins once the one before is done. The
// threads spin until then, since waking them for each would take a fifth of the tick.
#pragma once

#include <immintrin.h>

#include <atomic>
#include <cstddef>
#include <thread>

namespace romp::fluid {

class Relay {
public:
    /// One thread's way through the passes. Each thread must run the same ones, in the same order.
    class Runner {
    public:
        explicit Runner(Relay& relay) : relay_(relay), ticket_(relay.taken_++) {}

        /// Calls `work` for those of `lots` that this thread takes.
        void run(std::size_t lots, const auto& work) {
            for (; ticket_ < earlier_ + lots; ticket_ = relay_.taken_++) {
                wait();
                const Finishing finishing{relay_};
                work(ticket_ - earlier_);
            }
            earlier_ += lots;
        }

    private:
        /// Even a lot that throws is done, or the other threads would wait for ever.
        struct Finishing {
            ~Finishing() { ++relay.done_; }
            Relay& relay;
        };

        void wait() const {
            constexpr int spins_before_yielding = 200;
            for (int spin = 0; relay_.done_ < earlier_; ++spin) {
                spin < spins_before_yielding ? _mm_pause() : std::this_thread::yield();
            }
        }

        Relay& relay_;
        std::size_t ticket_;
        std::size_t earlier_ = 0; ///< The lots of all the passes before this one.
    };

private:
    std::atomic<std::size_t> taken_ = 0;
    std::atomic<std::size_t> done_ = 0;
};

} // namespace romp::fluid
