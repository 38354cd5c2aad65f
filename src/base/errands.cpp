#include "base/errands.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace romp {

struct Errands::State {
    void work(const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        while (changed.wait(lock, stop, [this] { return !waiting.empty(); }) &&
               !stop.stop_requested()) {
            const Errand errand = std::move(waiting.front());
            waiting.pop_front();
            lock.unlock();
            Delivery delivery;
            try {
                delivery = errand(stop);
            } catch (...) {
                delivery = [thrown = std::current_exception()] { std::rethrow_exception(thrown); };
            }
            lock.lock();
            done.push_back(std::move(delivery));
            changed.notify_all();
        }
    }

    std::mutex mutex;
    std::condition_variable_any changed;
    std::deque<Errand> waiting;
    std::deque<Delivery> done;
    /// Started by the first errand.
    std::jthread thread;
};

Errands::Errands() : state_(std::make_unique<State>()) {}

Errands::~Errands() = default;

void Errands::send(Errand errand, Turn turn) {
    const std::scoped_lock lock(state_->mutex);
    state_->waiting.insert(turn == Turn::next ? state_->waiting.begin() : state_->waiting.end(),
                           std::move(errand));
    ++pending_;
    if (!state_->thread.joinable()) {
        state_->thread = std::jthread(
            [state = state_.get()](const std::stop_token& stop) { state->work(stop); });
    }
    state_->changed.notify_all();
}

void Errands::deliver() {
    while (pending_ > 0) {
        std::unique_lock lock(state_->mutex);
        if (state_->done.empty()) {
            return;
        }
        const Delivery delivery = std::move(state_->done.front());
        state_->done.pop_front();
        lock.unlock();
        --pending_;
        if (delivery) {
            delivery();
        }
    }
}

void Errands::finish() {
    for (deliver(); pending_ > 0; deliver()) {
        std::unique_lock lock(state_->mutex);
        state_->changed.wait(lock, [this] { return !state_->done.empty(); });
    }
}

} // namespace romp
