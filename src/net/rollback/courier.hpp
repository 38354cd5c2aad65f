// Carries one match's inputs over one link. Each letter repeats all that hasn't been acknowledged,
// so a lost one costs a tick and not a round trip. It also keeps the two clocks together.
#pragma once

#include "net/rollback/letters.hpp"

namespace romp::net::rollback {

inline constexpr int most_peers = 4;
/// A peer that isn't ticking still sends, once in this many frames.
inline constexpr int idle_frames_a_letter = 4;

class Courier {
public:
    Courier(std::uint32_t match, PlayerId me, PlayerId other)
        : match_(match), me_(me), other_(other) {}

    void send(wire::Link& link, const Guesswork& game, wire::Lane lane = wire::Lane::quick);
    /// Throws `Failure` for what the other peer may not say.
    void take(letter::Inputs letter, Guesswork& game);

    /// How fast ticks should come for the other peer's sake, beside their usual rate.
    float pace(const Guesswork& game) const;

private:
    /// A guest hears of everyone from the host, and the host of each guest from that guest.
    bool is_theirs_to_send(PlayerId peer) const {
        return me_ == host_player ? peer == other_ : peer != me_;
    }

    std::uint32_t match_;
    PlayerId me_;
    PlayerId other_;
    std::map<PlayerId, Tick> acknowledged_;
    /// Inputs that are too big for a datagram go once, reliably. These are the last that did.
    std::map<PlayerId, Tick> big_sent_;
    Tick their_now_ = 0;
    std::int16_t lead_ = 0;
    /// Ticks, smoothed. The time that a letter takes is in both ends' leads, and cancels out.
    float ahead_ = 0;
};

} // namespace romp::net::rollback
