// A second process that answers questions, for work that can't be trusted not to crash, hang or
// fill the memory. Whatever happens to it, this one goes on.
#pragma once

#include "base/snapshot.hpp"

#include <expected>
#include <functional>
#include <stop_token>

namespace romp::os {

/// For one thread at a time. The process starts with the first question, as a copy of this one.
class Sidecar {
public:
    /// It runs in the other process, where there are no other threads and no open files.
    using Answerer = std::function<Bytes(std::span<const std::byte> question)>;
    enum class Mishap : std::uint8_t { crashed, too_slow, too_big, stopped };

    struct Allowance {
        int seconds = 30; ///< Of processor time, for each answer.
        std::size_t bytes = std::size_t{3} << 30;
    };

    Sidecar(Answerer answer, Allowance allowance)
        : answer_(std::move(answer)), allowance_(allowance) {}
    ~Sidecar() { dismiss(); }
    Sidecar(const Sidecar&) = delete;
    Sidecar& operator=(const Sidecar&) = delete;

    /// Where no process can be started, this one answers.
    std::expected<Bytes, Mishap> ask(std::span<const std::byte> question,
                                     const std::stop_token& stop = {});
    /// Ends the process, so that the next question has a fresh one.
    void dismiss();

private:
    bool start();
    /// Gives the status that it ended with.
    int end();

    Answerer answer_;
    Allowance allowance_;
    int process_ = -1;
    int channel_ = -1;
};

} // namespace romp::os
