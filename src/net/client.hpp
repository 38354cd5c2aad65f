// A guest's side. Its world is a mirror that runs a little behind the host's, so that there is
// always a snapshot on either side of what it shows. Only the player's own doings are ahead.
#pragma once

#include "game/sharing/mirror.hpp"
#include "net/bulletin_packer.hpp"
#include "net/company.hpp"
#include "net/wish_stream.hpp"

namespace romp::net {

class Client final : public Company {
public:
    /// `world` must be empty. It becomes the mirror.
    Client(World& world, Hello hello) : hello_(std::move(hello)), mirror_(world) {}

    /// Says hello on a new link, and leaves the old. The world stands still until it is welcomed.
    void call(std::unique_ptr<wire::Link> link);
    /// Sends what there is left to send, and says goodbye.
    void leave(std::span<const Command> unsent);
    /// On this link.
    bool is_welcomed() const { return session_.is_welcomed; }

    PlayerId me() const override { return me_; }
    std::uint32_t openings() const override { return openings_; }
    float pace() const override;
    void listen(World& world) override;
    void tick(World& world, std::vector<Command>& commands) override;
    bool awaits_edits() const override {
        return session_.answered < session_.last_edit || !held_over_.empty();
    }
    Allotment allot(const World& world, const Allotment& left) override;
    /// Only once the world shows all that came before the end.
    std::optional<wire::Ending> ending() const override;
    wire::Traffic traffic() const override;

private:
    /// All that starts again with each link.
    struct Session {
        std::unique_ptr<wire::Link> link;
        std::optional<wire::Ending> fault;
        bool is_welcomed = false;
        PlayerId seat = PlayerId::none;
        Facts facts;
        /// These wait for their frame.
        PooledQueue<std::variant<Bulletin, Receipt>> news;
        PooledMultimap<Frame, Bump> bumps;
        Acks acks;
        WishSender wishes;
        WishNumber last_edit = 0;
        WishNumber answered = 0;
        std::optional<Allotment> fresh_ids;
        Frame asked_for_ids = 0;
        std::optional<ScriptKey> watching;

        Frame shown = 0;
        Frame newest = 0;
        Frame last_whereabouts = 0;
        /// How far `newest` has been ahead of `shown`, at its least of late.
        float least_lead = 0;
    };

    void hear(SnapshotReader& in);
    void hear_snapshot(SnapshotReader& in);
    void tell(std::string sentence);
    void apply_news();
    PooledList<Command> take_wishes(std::vector<Command>& commands);
    void guard(const auto& work);

    Hello hello_;
    Mirror mirror_;
    BulletinPacker packer_;
    Session session_;
    PlayerId me_ = PlayerId::none;
    std::uint32_t openings_ = 0;
    /// Those that didn't fit in the last tick's list.
    PooledList<Command> held_over_;
};

} // namespace romp::net
