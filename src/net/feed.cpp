#include "net/feed.hpp"

namespace romp::net {
namespace {

constexpr struct {
    /// A thing this far from what the camera looks at matters half as much as one right there.
    float half_way = 12;
    float least_weight = 0.12f;
    /// Where something has stopped is seen for a long time.
    float resting_weight = 2;
    float players_weight = 4;
    std::size_t least_worth_a_packet = 200;
    std::size_t most_on_their_way = 128;
} feed_tuning;

constexpr int form_bits = 3;
constexpr int age_bits = 7;
constexpr int count_bits = 8;
static_assert(1 << age_bits < MotionTrack::kept_frames && Motion::most_parts < 1 << count_bits);

} // namespace

void Feed::note(const Sightings& sightings) {
    accounts_.resize(sightings.by_slot().size());
    for (const std::uint32_t slot : sightings.moved()) {
        if (!std::exchange(accounts_[slot].is_owed, true)) {
            owed_.emplace_back(0, slot);
        }
    }
    // A bulletin takes these, but it may come later than the next snapshot.
    for (const std::uint32_t slot : sightings.cut()) {
        accounts_[slot].known.reset();
    }
}

void Feed::hear(const Acks& acks) {
    for (Packet& packet : on_their_way_) {
        if (!acks.has(packet.serial)) {
            continue;
        }
        for (Sightings::Shared& sighting : packet.motions) {
            Account& account = accounts_[sighting->slot];
            if (!account.known || packet.frame > account.known_at) {
                account.known = std::move(sighting);
                account.known_at = packet.frame;
            }
        }
        packet.motions.clear();
    }
    while (!on_their_way_.empty() && on_their_way_.front().motions.empty()) {
        on_their_way_.pop_front();
    }
}

void Feed::rank(const Sightings& sightings, const Interest& interest) {
    for (const std::uint32_t slot : interest.slots_of_players) {
        accounts_[slot].urgency += accounts_[slot].is_owed ? feed_tuning.players_weight : 0;
    }
    std::erase_if(owed_, [&](const auto& entry) {
        Account& account = accounts_[entry.second];
        const Sightings::Shared& latest = sightings.by_slot()[entry.second];
        account.is_owed = latest && latest != account.known;
        return !account.is_owed;
    });
    for (auto& [urgency, slot] : owed_) {
        const Sighting& latest = *sightings.by_slot()[slot];
        const float nearness =
            feed_tuning.half_way /
            (feed_tuning.half_way + glm::distance(latest.position, interest.focus));
        urgency = accounts_[slot].urgency +=
            std::max(nearness, feed_tuning.least_weight) *
            (latest.motion.resting ? feed_tuning.resting_weight : 1);
    }
}

void Feed::write(BitWriter& out, const Sighting& sighting, Frame frame) const {
    const Motion& motion = sighting.motion;
    const Account& account = accounts_[sighting.slot];
    const Frame age = frame - account.known_at;
    const bool is_a_difference = account.known && account.known->stint == sighting.stint &&
                                 account.known->motion.parts.size() == motion.parts.size() &&
                                 age > 0 && age < 1 << age_bits;
    out.write_small(std::to_underlying(sighting.thing));
    out.write(std::to_underlying(motion.form), form_bits);
    out.write(motion.resting ? 1 : 0, 1);
    out.write(is_a_difference ? age : 0, age_bits);
    if (motion.form > Motion::Form::prop) {
        out.write(static_cast<std::uint32_t>(motion.parts.size()), count_bits);
    }
    for (std::size_t part = 0; part < motion.parts.size(); ++part) {
        out.write(is_a_difference ? motion.parts[part] - account.known->motion.parts[part]
                                  : motion.parts[part]);
    }
}

std::vector<Bytes> Feed::snapshot(SnapshotHead head, const Sightings& sightings,
                                  const Interest& interest, std::size_t budget) {
    rank(sightings, interest);
    // Few motions take under six bytes, so the rest needn't be put in order.
    const auto end =
        owed_.begin() + static_cast<std::ptrdiff_t>(std::min(owed_.size(), budget / 6 + 1));
    std::ranges::nth_element(owed_, end, std::greater());
    std::ranges::sort(owed_.begin(), end, std::greater());

    std::vector<Bytes> packets;
    auto next = owed_.begin();
    while (packets.empty() || (next != end && budget >= feed_tuning.least_worth_a_packet)) {
        head.serial = ++serial_;
        Packet& sent = on_their_way_.emplace_back(serial_, head.frame);
        BitWriter out(encoded(head));
        const std::size_t room =
            std::min(std::max(budget, 2 * wire::message_overhead) - wire::message_overhead,
                     wire::biggest_quick_message) -
            1;
        for (; next != end; ++next) {
            const Sightings::Shared& sighting = sightings.by_slot()[next->second];
            const BitWriter::Mark before = out.mark();
            write(out, *sighting, head.frame);
            if (out.size() > room) {
                out.back_to(before);
                break;
            }
            accounts_[sighting->slot].urgency = 0;
            sent.motions.push_back(sighting);
        }
        out.write_small(0);
        packets.push_back(std::move(out).bytes());
        budget -= std::min(budget, packets.back().size() + wire::message_overhead);
        head.whereabouts.reset();
        head.knocks.clear();
    }
    while (on_their_way_.size() > feed_tuning.most_on_their_way) {
        on_their_way_.pop_front();
    }
    return packets;
}

bool read_motions(std::span<const std::byte> bytes, Frame frame, MotionTracks& tracks) {
    BitReader in(bytes);
    bool has_all = true;
    while (const std::uint32_t number = in.read_small()) {
        Motion motion{.form = static_cast<Motion::Form>(in.read(form_bits)),
                      .resting = in.read(1) == 1};
        const Frame age = in.read(age_bits);
        motion.parts.resize(motion.form > Motion::Form::prop ? in.read(count_bits) : 2);
        std::ranges::generate(motion.parts, [&] { return in.read_three(); });
        if (!motion.is_whole()) {
            throw Failure({.sentence = "A thing's motion has parts missing."});
        }
        if (age > 0) {
            const auto track = tracks.find(ThingId{number});
            const Motion* before =
                track != tracks.end() ? track->second.told_at(frame - age) : nullptr;
            if (before == nullptr || before->parts.size() != motion.parts.size()) {
                has_all = false;
                continue;
            }
            for (auto&& [part, base] : std::views::zip(motion.parts, before->parts)) {
                part = glm::ivec3(glm::uvec3(part) + glm::uvec3(base));
            }
        }
        tracks[ThingId{number}].add(frame, std::move(motion), false);
    }
    return has_all;
}

} // namespace romp::net
