// Peers in one process, on links in memory, each paced as a window would pace it.
#pragma once

#include "bench/net/duel.hpp"
#include "game/scripts/block_file.hpp"
#include "net/rollback/guest.hpp"
#include "net/rollback/host.hpp"
#include "wire/memory_line.hpp"

#include <gtest/gtest.h>

namespace romp::net::rollback::test {

struct Machine {
    World world;
    std::unique_ptr<Company> company;
    Random random;
    bool is_busy = true;
    bool is_stalled = false;
    std::vector<Command> next;
    std::vector<Event> heard;
    float ticks_owed = 0;

    Machine(const Blocks& blocks, const PhysicsOptions& physics, std::uint64_t seed)
        : world(blocks, {}, physics), random(seed) {}

    void frame(int ticks) {
        company->listen(world);
        for (ticks_owed += static_cast<float>(ticks) * company->pace(); ticks_owed >= 1;
             --ticks_owed) {
            std::vector<Command> commands = std::exchange(next, {});
            if (is_busy) {
                commands.append_range(duellist_commands(world, company->me(), random));
            }
            company->tick(world, commands);
            heard.append_range(world.events());
        }
    }

    std::ptrdiff_t count(Event::Kind kind) const {
        return std::ranges::count(heard, kind, &Event::kind);
    }
    std::string why_it_ended() const { return company->ending().value_or(wire::Ending{}).sentence; }
    const Guesswork& game() const { return *dynamic_cast<const Guest&>(*company).game(); }
};

struct Peers {
    Blocks blocks = built_in_blocks();
    wire::MemoryLine line;
    std::deque<Machine> machines;
    Host* host = nullptr;
    int ticks_a_frame = 1;

    explicit Peers(const wire::BadLine& bad = {.lag_ms = 120},
                   const Opening& opening = duel_opening(1))
        : line(bad, 1) {
        Machine& machine = machines.emplace_back(blocks, PhysicsOptions{}, 0);
        or_throw(opening.apply_to(machine.world));
        auto made = std::make_unique<Host>("Ann");
        host = made.get();
        machine.company = std::move(made);
    }

    Machine& join(std::string name, const PhysicsOptions& physics = {}) {
        auto [hosts, guests] = line.open();
        host->admit(std::move(hosts));
        Machine& machine = machines.emplace_back(blocks, physics, machines.size());
        machine.company = std::make_unique<Guest>(std::move(guests), std::move(name));
        return machine;
    }

    void play(double seconds) {
        for (auto left = std::lround(seconds * ticks_per_second); left > 0; left -= ticks_a_frame) {
            for (Machine& machine : machines) {
                if (machine.company && !machine.is_stalled) {
                    machine.frame(ticks_a_frame);
                }
            }
            line.advance(seconds_in(ticks_a_frame));
        }
    }

    std::string last_news() const { return host->take_news().back(); }

    void rest() {
        for (Machine& machine : machines) {
            machine.is_busy = false;
        }
    }

    /// It looks for itself, at the last tick that both have confirmed and hashed.
    void expect_in_step(const Machine& guest) const {
        ASSERT_EQ(guest.why_it_ended(), "");
        ASSERT_TRUE(host->game());
        const Tick tick = std::min(host->game()->last_checked(), guest.game().last_checked());
        EXPECT_GT(tick, machines.front().world.now() - ticks_per_second);
        EXPECT_EQ(*host->game()->checked(tick), *guest.game().checked(tick));
    }
};

} // namespace romp::net::rollback::test
