// The peer that the others join. It starts each match, relays their inputs and compares their
// hashes with its own. Until somebody joins, it only ticks the world.
#pragma once

#include "net/hosting_company.hpp"
#include "net/rollback/courier.hpp"
#include "net/rollback/desync.hpp"

namespace romp::net::rollback {

class Host final : public HostingCompany {
public:
    explicit Host(std::string name);

    /// Once they have said hello, the level starts again with them in it.
    void admit(std::unique_ptr<wire::Link> link) override;
    void close(const World& world, const std::string& sentence) override;
    std::vector<PlayerId> guests() const override;
    std::vector<PlayerId> seats_in_use() const override;
    void allow(PlayerId player, Right right) override;
    void kick(PlayerId player) override;
    Right highest_right() const override { return Right::play; }
    Right guests_may() const override { return guests_may_; }
    void let_guests(Right right) override { guests_may_ = std::min(right, highest_right()); }

    std::vector<std::string> take_news() override { return std::exchange(news_, {}); }
    /// The latest.
    const std::optional<Desync>& desync() const { return desync_; }
    /// Null while it has no guests.
    const Guesswork* game() const { return game_ ? &*game_ : nullptr; }

    PlayerId me() const override { return host_player; }
    bool opens_levels() const override { return true; }
    std::uint32_t fresh_starts() const override { return match_; }
    float pace() const override;
    Tick sure_until(const World& world) const override { return game_ ? sure_until_ : world.now(); }
    void listen(World& world) override;
    void tick(World& world, std::vector<Command>& commands) override;
    void after_jump(const World& world) override;
    void after_opening(const World& world) override;
    Allotment allot(const World& world, const Allotment& left) override;
    wire::Traffic traffic() const override;

private:
    struct Visitor {
        /// While their trail is on its way.
        struct Suspicion {
            Desync desync;
            std::vector<Hashes> own_trail;
        };

        std::unique_ptr<wire::Link> link;
        std::optional<Badge> badge; ///< Once they have said hello.
        PlayerId id = PlayerId::none;
        std::optional<Courier> courier; ///< Once they are in a match.
        PooledQueue<letter::Check> checks;
        std::optional<Suspicion> suspicion;
        int frames_awaited = 0;

        std::string name() const;
    };

    bool is_remote(PlayerId player) const;
    void hear(Visitor& visitor, Letter letter, World& world);
    void compare_checks(Visitor& visitor, World& world);
    void part_over(Visitor& visitor, const Desync& desync);
    void see_off_the_departed();
    void begin_match(World& world);
    void send_inputs(wire::Lane lane = wire::Lane::quick);

    std::string name_;
    Right guests_may_ = Right::play;
    std::vector<Visitor> visitors_;
    /// For the next tick.
    std::vector<Command> own_commands_;
    std::uint32_t match_ = 0;
    std::uint32_t openings_ = 0;
    bool must_begin_ = false;
    std::optional<Guesswork> game_;
    Tick sure_until_ = 0;
    /// The models that the match began with, and the revision of the level when they were last
    /// looked for.
    std::set<std::string> assets_;
    std::uint64_t revision_ = 0;
    RepeatFilter repeats_;
    Allotment last_allotted_;
    int idle_frames_ = 0;
    std::vector<std::string> news_;
    std::optional<Desync> desync_;
    wire::Traffic past_traffic_;
};

} // namespace romp::net::rollback
