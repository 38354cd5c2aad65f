// A host and its guests in one process, on a line whose clock the test moves.
#pragma once

#include "game/stage.hpp"
#include "net/client.hpp"
#include "net/server.hpp"
#include "wire/memory_line.hpp"

#include <list>

namespace romp::test {

inline constexpr wire::BadLine bad_line{.lag_ms = 150, .jitter_ms = 30, .loss_percent = 5};

struct Visitor : Playground {
    net::Client client;
    std::vector<Command> wishes; ///< For its next tick.
    float ticks_owed = 0;

    Visitor(std::string name, std::uint64_t token) : client(world, {std::move(name), token}) {}

    const romp::Player& me() const { return world.player(client.me()); }
    Vec3 feet() const {
        return world.physics().pose(world.things().at(me().avatar.thing()).body).position;
    }
    void run_frame() {
        client.listen(world);
        for (ticks_owed += client.pace(); ticks_owed >= 1; ticks_owed -= 1) {
            std::vector<Command> sent = std::exchange(wishes, {});
            client.tick(world, sent);
            events.append_range(world.events());
        }
    }
};

struct Party {
    Stage host;
    net::Server server;
    wire::MemoryLine line;
    std::list<Visitor> visitors;

    explicit Party(Level level = {}, const wire::BadLine& quality = bad_line,
                   net::Server::Options options = {})
        : host(std::move(level)), server(std::move(options)), line(quality, 7) {}

    void connect(Visitor& visitor) {
        auto [near, far] = line.open();
        server.admit(std::move(near));
        visitor.client.call(std::move(far));
        wait(1.2f);
    }
    Visitor& invite(const std::string& name) {
        connect(visitors.emplace_back(name, visitors.size() + 1));
        return visitors.back();
    }
    void tick(std::vector<Command> hosts = {}) {
        server.listen(host.world);
        server.tick(host.world, hosts);
        host.events.append_range(host.world.events());
        line.advance(tick_seconds);
        std::ranges::for_each(visitors, &Visitor::run_frame);
    }
    void wait(float seconds) {
        for (long left = std::lround(seconds * ticks_per_second); left > 0; --left) {
            tick();
        }
    }
    void run_script(const std::string& text) { tick({command::LoadFile{Stage::file(), text}}); }

    /// Every guest has the host's things, in the same states and within so many metres.
    testing::AssertionResult agrees(float metres = 0.01f) const {
        for (const Visitor& visitor : visitors) {
            if (const auto ending = visitor.client.ending()) {
                return testing::AssertionFailure() << ending->sentence;
            }
            if (visitor.world.things().all().ids() != host.ids()) {
                return testing::AssertionFailure() << visitor.world.things().all().size()
                                                   << " things, and not " << host.ids().size();
            }
            for (const auto& [id, thing] : host.world.things().all()) {
                auto near = is_near(visitor.position(id), host.position(id), metres);
                if (!near || visitor.state(id) != host.state(id)) {
                    return testing::AssertionFailure()
                           << thing.block_id() << ' ' << std::to_underlying(id) << " is "
                           << visitor.state(id) << " for " << host.state(id) << ": "
                           << near.message();
                }
            }
        }
        return testing::AssertionSuccess();
    }
};

} // namespace romp::test
