// One client's snapshots. Each has as many motions as its budget allows, those that matter most
// first, as differences from the last that the client is known to have.
#pragma once

#include "game/sharing/sightings.hpp"
#include "net/bits.hpp"
#include "net/protocol.hpp"

namespace romp::net {

class Feed {
public:
    /// What makes one motion matter more than another.
    struct Interest {
        Vec3 focus{};
        std::span<const std::uint32_t> slots_of_players; ///< Their walkers, and what they hold.
    };

    /// Call after each look.
    void note(const Sightings& sightings);
    void hear(const Acks& acks);
    /// At least one packet, and more while they come to less than `budget` bytes with overheads.
    PooledList<Bytes> snapshot(SnapshotHead head, const Sightings& sightings,
                               const Interest& interest, std::size_t budget);

private:
    /// Of one slot.
    struct Account {
        LogMark known = 0;
        Frame known_at = 0; ///< The frame of the packet that brought it.
        float urgency = 0;
        bool is_owed = false;
    };

    struct Packet {
        std::uint32_t serial = 0;
        Frame frame = 0;
        PooledList<std::pair<std::uint32_t, LogMark>> motions; ///< With their slots.
    };

    /// The slots that are owed, most urgent first.
    PooledList<std::uint32_t> rank(const Sightings& sightings, const Interest& interest);
    void write(BitWriter& out, const Sightings& sightings, std::uint32_t slot, Frame frame) const;

    std::vector<Account> accounts_;
    std::vector<std::uint32_t> owed_;
    PooledQueue<Packet> on_their_way_;
    std::uint32_t serial_ = 0;
};

/// Adds the motions that follow a `SnapshotHead` to their tracks. False if one was a difference
/// from a motion that isn't there. Throws `Failure` for bytes that aren't motions.
bool read_motions(std::span<const std::byte> bytes, Frame frame, MotionTracks& tracks);

} // namespace romp::net
