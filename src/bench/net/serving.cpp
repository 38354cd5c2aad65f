// A server with 32 clients on loopback and 1,000 things that never rest, beside the same level with
// no clients. The server's time includes its sockets and its encryption.
#include "bench/net/rollback.hpp"
#include "bench/turns.hpp"
#include "game/scripts/block_file.hpp"
#include "net/server.hpp"
#include "wire/station.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr int client_count = 32;
constexpr std::uint32_t crate_count = 1000;

Level tossed_crates() {
    Level level;
    for (std::uint32_t index = 0; index < crate_count; ++index) {
        const std::uint32_t row = index / 32;
        level.things.set(
            ThingId{index + 1},
            {.block = "crate", .position = (Vec3(index % 32, 0, row) - Vec3(16, 0, 16)) * 1.5f});
    }
    // Each is tossed and spun before it has come to rest.
    level.scripts.set(ScriptKey::of_level(), {R"(
        hook.Add("Tick", "toss", function(_, tick)
          for crate = 1 + tick % 50, 1000, 50 do
            local at = play.position(crate)
            play.push(crate, Vec(math.random() - 0.5, 4, math.random() - 0.5), at + Vec(0.2, 0, 0.1))
          end
        end))"});
    level.settings.grounds.garden = false;
    return level;
}

/// Worlds in one process take turns with Lua's memory. A real server has one, and pays nothing.
void bring_lua_into_place(const World& world) {
    SnapshotWriter unread;
    world.scripts().save(unread);
}

/// It walks round the edge of the crates, looks about and points. It reads all that it is sent, as
/// a real one does, but keeps no world.
class ScriptedClient {
public:
    ScriptedClient(std::unique_ptr<wire::Link> link, int number)
        : link_(std::move(link)), number_(number) {
        link_->send(wire::Lane::reliable,
                    net::encoded(net::Hello{"", static_cast<std::uint64_t>(number)}));
    }

    const wire::Link& link() const { return *link_; }
    bool is_welcomed() const { return !facts_.empty(); }

    void tick() {
        while (const std::optional<wire::Message> message = link_->receive()) {
            SnapshotReader in(message->bytes);
            if (const auto tag = in.read<net::Tag>(); tag == net::Tag::bulletin) {
                file_facts(facts_, packer_.unpack(in, facts_).facts);
            } else if (tag == net::Tag::snapshot) {
                const auto head = in.read<net::SnapshotHead>();
                if (net::read_motions(in.rest(), head.frame, tracks_)) {
                    acks_.add(head.serial);
                }
                wishes_.hear(head.received);
            }
        }
        if (is_welcomed()) {
            wishes_.add(next_wishes());
            wishes_.send(*link_, acks_);
        }
    }

private:
    std::vector<Command> next_wishes() {
        constexpr float ring = 38;
        const float angle =
            2 * pi * static_cast<float>(number_) / client_count + 1.75f * seconds_in(ticks_) / ring;
        const Vec3 place = turn_by_yaw(angle) * z_axis * ring;
        std::vector<Command> wishes{command::LookFrom{place * 1.1f + 3.0f * y_axis, place},
                                    command::Point{{place * 0.9f}},
                                    command::Stroll{{0, 1}, wrap_angle(angle + pi / 2)}};
        if (ticks_++ == 0) {
            wishes.emplace(wishes.begin(), command::Walk{true, place});
        }
        return wishes;
    }

    std::unique_ptr<wire::Link> link_;
    int number_;
    Tick ticks_ = 0;
    net::BulletinPacker packer_;
    Facts facts_;
    MotionTracks tracks_;
    net::Acks acks_;
    net::WishSender wishes_;
};

} // namespace

Result<Measurement> measure_net(int threads, Log& /*log*/) {
    const Blocks blocks = built_in_blocks();
    const PhysicsOptions options{.threads = threads};
    World served(blocks, tossed_crates(), options);
    World replayed(blocks, tossed_crates(), options);
    World alone(blocks, tossed_crates(), options);

    wire::Station listening({.dialect = net::dialect()});
    wire::Station calling({.dialect = net::dialect()});
    const Result<std::uint16_t> port = listening.listen({"127.0.0.1", 0});
    if (!port) {
        return fail(port.error());
    }
    net::Server server({.is_dedicated = true, .threads = threads});
    std::list<ScriptedClient> clients;
    std::vector<Command> obeyed;
    const auto serve = [&] {
        listening.pump();
        while (std::unique_ptr<wire::Link> link = listening.accept()) {
            server.admit(std::move(link));
        }
        server.listen(served);
        obeyed.clear();
        server.tick(served, obeyed);
        listening.pump();
    };
    const auto run_clients = [&] {
        calling.pump();
        std::ranges::for_each(clients, &ScriptedClient::tick);
        calling.pump();
    };

    constexpr int most_joining_ticks = 3000;
    for (int settled = 0, tick = 0; settled < ticks_per_second; ++tick) {
        if (std::cmp_less(clients.size(), client_count)) {
            clients.emplace_back(calling.connect({"127.0.0.1", *port}), tick);
        } else if (tick > most_joining_ticks) {
            return fail({.sentence = "The clients couldn't all join.", .source = "bench net"});
        }
        serve();
        replayed.tick(obeyed);
        alone.tick();
        run_clients();
        settled +=
            tick >= client_count && std::ranges::all_of(clients, &ScriptedClient::is_welcomed) ? 1
                                                                                               : 0;
    }

    const auto received = [&] {
        return clients | std::views::transform([](const ScriptedClient& client) {
                   return client.link().traffic().bytes_received;
               }) |
               std::ranges::to<std::vector>();
    };
    const std::vector<std::uint64_t> before = received();
    const std::uint64_t sent_before = clients.front().link().traffic().bytes_sent;
    Measurement result{.name = "net", .baseline = "the level with no clients"};
    double replayed_ms = 0;
    std::size_t fewest_awake = crate_count;
    for (int tick = 0; tick < timed_ticks; ++tick) {
        // Each goes first half of the time, so that neither always finds the caches cold.
        for (const bool servers_turn : {tick % 2 == 0, tick % 2 != 0}) {
            bring_lua_into_place(servers_turn ? served : alone);
            (servers_turn ? result.ms : result.baseline_ms) +=
                milliseconds_for([&] { servers_turn ? serve() : alone.tick(); }) / timed_ticks;
        }
        bring_lua_into_place(replayed);
        replayed_ms += milliseconds_for([&] { replayed.tick(obeyed); }) / timed_ticks;
        run_clients();
        fewest_awake = std::min(fewest_awake, alone.physics().awake_count());
    }

    std::uint64_t most_bytes = 0;
    for (const auto [then, now] : std::views::zip(before, received())) {
        most_bytes = std::max(most_bytes, now - then);
    }
    const auto kb_a_second = [](std::uint64_t bytes) {
        return fmt::format("{:.1f}", static_cast<double>(bytes) / 1000 / seconds_in(timed_ticks));
    };
    result.parts = {{"their walkers", replayed_ms - result.baseline_ms},
                    {"the network", result.ms - replayed_ms}};
    result.facts = {
        {"clients", std::to_string(served.players().all().size())},
        {"fewest_awake", std::to_string(fewest_awake)},
        {"most_kb_s_down", kb_a_second(most_bytes)},
        {"kb_s_up", kb_a_second(clients.front().link().traffic().bytes_sent - sent_before)},
        {"beside_replay", fmt::format("{:.3f}", result.ms / replayed_ms)},
        {"replay_agrees", served.hash() == replayed.hash() ? "yes" : "no"},
        {"threads", std::to_string(threads)}};
    add_rollback_cost(result, threads);
    return result;
}

} // namespace romp
