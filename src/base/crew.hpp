// Threads that wait between frames, and share out one job at a time.
#pragma once

#include <exception>
#include <functional>
#include <list>
#include <ranges>
#include <semaphore>
#include <thread>

namespace romp {

class Crew {
public:
    /// Calls `job` with each number below `shares`, all at once, and waits. This thread takes 0.
    void share_out(std::size_t shares, const std::invocable<std::size_t> auto& job) {
        while (hands_.size() + 1 < shares) {
            hands_.emplace_back();
        }
        auto working = hands_ | std::views::take(shares - 1);
        for (std::size_t share = 1; Hand& hand : working) {
            hand.job = [&job, mine = share++] { job(mine); };
            hand.go.release();
        }
        std::exception_ptr failure = failure_of([&] { job(0); });
        for (Hand& hand : working) {
            hand.done.acquire();
            failure = failure ? failure : hand.failure;
        }
        if (failure) {
            std::rethrow_exception(failure);
        }
    }

private:
    static std::exception_ptr failure_of(const std::function<void()>& job) {
        try {
            job();
            return nullptr;
        } catch (...) {
            return std::current_exception();
        }
    }

    struct Hand {
        Hand() = default;
        Hand(const Hand&) = delete;
        Hand& operator=(const Hand&) = delete;
        ~Hand() {
            job = nullptr;
            go.release();
        }

        void work() {
            for (go.acquire(); job; go.acquire()) {
                failure = failure_of(job);
                done.release();
            }
        }

        std::function<void()> job;
        std::exception_ptr failure;
        std::binary_semaphore go{0};
        std::binary_semaphore done{0};
        std::jthread thread{[this] { work(); }};
    };

    std::list<Hand> hands_;
};

} // namespace romp
