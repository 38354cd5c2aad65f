// What a guest's machine moves by itself, so that it answers on the next frame: their walker, and
// what their hand has. The host has the last word, and differences are eased away.
#pragma once

#include "game/sharing/facts.hpp"
#include "game/sharing/motion_track.hpp"

namespace romp {

/// A guest sends one list of wishes a tick, and these count them from 1.
using WishNumber = std::uint32_t;

/// Where a walker stands. What bears them is seen late, so it is measured from that.
struct Whereabouts {
    ThingId walker = ThingId::none;
    Vec3 feet{};
    float rising = 0; ///< Metres a second.
    ThingId bearer = ThingId::none;
    Vec3 on_bearer{};

    /// Nothing unless they are on their feet.
    static std::optional<Whereabouts> of(const Systems& systems, ThingId walker);
    void fields(this auto& self, auto&& field) {
        field("walker", self.walker);
        field("feet", self.feet);
        field("rising", self.rising);
        field("bearer", self.bearer);
        field("on_bearer", self.on_bearer);
    }
};

class Prediction {
public:
    Prediction(Systems& systems, MotionTracks& tracks) : systems_(systems), tracks_(tracks) {}

    PlayerId me() const { return me_; }
    void seat(PlayerId me);
    /// Whether it has the thing just now, in place of its track.
    bool moves(ThingId id) const { return id == walker_ || lent_.contains(id); }

    void hear(PlayerFact fact) { told_ = std::move(fact); }
    /// The mirror now shows what came of the wishes up to this one.
    void hear(WishNumber answered) { answered_ = answered; }
    /// Where the host had them, just after it obeyed that wish.
    void hear(WishNumber obeyed, const Whereabouts& whereabouts);

    void start_again(Frame frame);
    /// Its body has been replaced.
    void lose_hold_of(ThingId id);
    void before_step(Frame frame, std::span<const Command> wishes, WishNumber number);
    void after_step(WishNumber number);

private:
    void obey(const Command& wish, WishNumber number);
    void take_over_avatar();
    void correct_walker();
    void lend_what_is_held();
    void hand_back_all();
    void hand_back(ThingId id);
    void pin(ThingId id, bool pinned);
    Player& player() { return systems_.players.seat(me_); }

    Systems& systems_;
    MotionTracks& tracks_;
    PlayerId me_ = PlayerId::none;
    Frame frame_ = 0;
    PlayerFact told_;
    WishNumber answered_ = 0;
    WishNumber last_deed_ = 0;
    WishNumber last_of_the_hand_ = 0;

    ThingId walker_ = ThingId::none;
    /// Where they were after each wish that the host has yet to answer.
    PooledMap<WishNumber, Whereabouts> trail_;
    Vec3 error_{};
    std::set<ThingId> lent_;
};

} // namespace romp
