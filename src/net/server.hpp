// The host's side. Its world is the real one: guests send wishes, and are told what came of them.
// docs/together.md explains how it works.
#pragma once

#include "base/crew.hpp"
#include "game/sharing/witness.hpp"
#include "net/bulletin_packer.hpp"
#include "net/guest.hpp"
#include "net/hosting_company.hpp"
#include "net/keeper.hpp"

#include <list>

namespace romp::net {

class Server final : public HostingCompany {
public:
    struct Options {
        /// It has no player of its own.
        bool is_dedicated = false;
        std::string name; ///< Of its own player.
        Right guests_may = Right::script;
        /// For each guest, with every header.
        double bytes_a_second = 60'000;
        const Keeper* keeper = nullptr;
        int threads = 1; ///< For making snapshots.
    };

    /// A seat is kept this long for someone whose line is down.
    static constexpr Frame frames_away = 30 * ticks_per_second;

    explicit Server(Options options) : options_(std::move(options)) {}

    void admit(std::unique_ptr<wire::Link> link) override {
        callers_.emplace_back(std::move(link), frame_);
    }
    void close(const World& world, const std::string& sentence) override;

    std::vector<PlayerId> guests() const override;
    std::vector<PlayerId> seats_in_use() const override;
    void allow(PlayerId player, Right right) override;
    void kick(PlayerId player) override;
    Right guests_may() const override { return options_.guests_may; }
    void let_guests(Right right) override { options_.guests_may = right; }
    std::vector<std::string> take_news() override { return std::exchange(news_, {}); }

    PlayerId me() const override {
        return options_.is_dedicated ? PlayerId::none : PlayerId::first;
    }
    bool decides() const override { return true; }
    void listen(World& world) override;
    void tick(World& world, std::vector<Command>& commands) override;
    void after_jump(const World& world) override;
    void after_opening(const World& world) override;
    Allotment allot(const World& world, const Allotment& left) override;
    wire::Traffic traffic() const override;

private:
    double seconds() const { return static_cast<double>(frame_) / ticks_per_second; }
    Guest* find(PlayerId player);

    // In server_guests.cpp: who is here, and what they ask for.
    void hear_callers();
    void greet(std::unique_ptr<wire::Link> link, const Hello& hello);
    void hear(const World& world, Guest& guest);
    void read_message(const World& world, Guest& guest, SnapshotReader& in);
    void hang_up(Guest& guest, const std::optional<wire::Ending>& ending);
    void send_away(Guest& guest, const wire::Ending& ending);
    /// Adds what gives the world the players that it should have.
    void seat_guests(const World& world, std::vector<Command>& commands);
    void add_wishes(const World& world, Guest& guest, std::vector<Command>& commands);
    /// For all that the world can't judge. If it won't be passed on, they are told why.
    bool screen(const World& world, Guest& guest, const Command& wish);
    void tell(Guest& guest, std::string sentence) const;
    void follow_watchers(World& world);

    // In server.cpp: what they are told.
    void give_ids(const World& world, Guest& guest);
    void publish(const World& world);
    void post(Guest::Session& session, std::shared_ptr<const Bytes> bytes) const;
    void send_snapshots(const World& world);
    void deliver(bool even_if_unsaved);

    Options options_;
    /// Those who have yet to say hello, and since when.
    std::list<std::pair<std::unique_ptr<wire::Link>, Frame>> callers_;
    std::list<Guest> guests_;
    /// Each welcome costs a copy of the whole world.
    wire::Allowance welcomes_{{.a_second = 2, .burst = most_players}};
    std::set<std::uint64_t> kicked_;
    /// Seats that guests have had, and those of them that the world must now give up.
    std::set<PlayerId> ever_taken_;
    std::set<PlayerId> vacated_;
    bool has_jumped_ = false;
    Allotment last_allotted_;
    std::optional<ScriptKey> watched_for_guests_;

    Frame frame_ = 0;
    /// Nothing while there is nobody to tell.
    std::optional<Witness> witness_;
    BulletinPacker packer_;
    Crew crew_;
    std::uint32_t era_ = 0;
    std::uint32_t openings_ = 0;
    std::vector<Bump> bumps_;
    std::uint64_t saves_needed_ = 0;
    wire::Traffic past_traffic_;
    std::vector<std::string> news_;
};

} // namespace romp::net
