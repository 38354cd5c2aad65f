#include "base/errands.hpp"
#include "base/sidecar.hpp"

#include <gtest/gtest.h>

#include <latch>
#include <thread>

namespace romp {
namespace {

using Mishap = os::Sidecar::Mishap;

/// Counts its questions, unless one tells it to misbehave.
os::Sidecar::Answerer counter() {
    return [count = std::size_t{0}](std::span<const std::byte> question) mutable {
        if (question.size() == 1) {
            std::abort();
        }
        for (volatile bool spins = question.size() == 2; spins;) {
        }
        return Bytes(++count);
    };
}

TEST(Sidecar, OneThatCrashesOrSpinsIsReplaced) {
    os::Sidecar sidecar(counter(), {.seconds = 1});
    EXPECT_EQ(sidecar.ask({}), Bytes(1));
    EXPECT_EQ(sidecar.ask({}), Bytes(2));
    EXPECT_EQ(sidecar.ask(Bytes(1)).error(), Mishap::crashed);
    EXPECT_EQ(sidecar.ask(Bytes(2)).error(), Mishap::too_slow);
    EXPECT_EQ(sidecar.ask({}), Bytes(1));
}

TEST(Errands, AreDeliveredOnTheFirstThreadWithTheUrgentFirst) {
    Errands errands;
    std::string order;
    std::latch started(1);
    std::latch all_sent(1);
    const auto errand = [&](char name) {
        return [&, name](const std::stop_token&) -> Errands::Delivery {
            if (name == 'a') {
                started.count_down();
                all_sent.wait();
            }
            return [&order, name, worker = std::this_thread::get_id()] {
                order += worker == std::this_thread::get_id() ? '?' : name;
            };
        };
    };
    errands.send(errand('a'));
    started.wait();
    errands.send(errand('b'));
    errands.send(errand('c'), Errands::Turn::next);
    errands.deliver();
    EXPECT_EQ(errands.pending(), 3);
    all_sent.count_down();
    errands.finish();
    EXPECT_EQ(order, "acb");
}

TEST(Errands, QuittingCallsOffAQuestionThatWouldNeverBeAnswered) {
    os::Sidecar sidecar(counter(), {.seconds = 100});
    std::optional<Mishap> mishap;
    std::latch started(1);
    {
        Errands errands;
        errands.send([&](const std::stop_token& stop) {
            started.count_down();
            mishap = sidecar.ask(Bytes(2), stop).error();
            return Errands::Delivery();
        });
        started.wait();
    }
    EXPECT_EQ(mishap, Mishap::stopped);
}

} // namespace
} // namespace romp
