// Slow work, done in turn on a thread of its own, whose results are taken in on the thread that
// asked for it.
#pragma once

#include <functional>
#include <memory>
#include <stop_token>

namespace romp {

class Errands {
public:
    /// What to do with the result, back on the first thread.
    using Delivery = std::function<void()>;
    /// It should return soon once it is asked to stop. What it throws comes out of `deliver`.
    using Errand = std::function<Delivery(const std::stop_token&)>;
    enum class Turn : bool { last, next };

    Errands();
    /// Drops what hasn't been started or delivered.
    ~Errands();
    Errands(const Errands&) = delete;
    Errands& operator=(const Errands&) = delete;

    void send(Errand errand, Turn turn = Turn::last);
    /// Takes in what is done, and waits for nothing.
    void deliver();
    /// Takes in everything, and whatever more the deliveries send for.
    void finish();
    /// How many have been sent and not delivered.
    std::size_t pending() const { return pending_; }

private:
    struct State;

    std::unique_ptr<State> state_;
    std::size_t pending_ = 0;
};

} // namespace romp
