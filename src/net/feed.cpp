#include "net/feed.hpp"

#include <numeric>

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
    std::size_t usual_in_a_packet = 128;
    std::size_t most_on_their_way = 128;
} feed_tuning;

constexpr int form_bits = 3;
constexpr int age_bits = 7;
constexpr int count_bits = 8;
static_assert(1 << age_bits < MotionTrack::kept_frames && Motion::most_parts < 1 << count_bits);

constexpr std::uint32_t grade_count = 256;

/// 0 is the most urgent. A float's first bits count its doublings, here in 16 steps each.
std::uint32_t grade_of(float urgency) {
    constexpr auto steps = [](float value) { return std::bit_cast<std::uint32_t>(value) >> 19; };
    constexpr float most_urgent = 4096;
    return std::min(steps(most_urgent) - steps(std::min(urgency, most_urgent)), grade_count - 1);
}

} // namespace

void Feed::note(const Sightings& sightings) {
    accounts_.resize(sightings.by_slot().size());
    for (const std::uint32_t slot : sightings.moved()) {
        if (!std::exchange(accounts_[slot].is_owed, true)) {
            owed_.push_back(slot);
        }
    }
    // A bulletin takes these, but it may come later than the next snapshot.
    for (const std::uint32_t slot : sightings.cut()) {
        accounts_[slot].known = 0;
    }
}

void Feed::hear(const Acks& acks) {
    for (Packet& packet : on_their_way_) {
        if (!acks.has(packet.serial)) {
            continue;
        }
        for (const auto& [slot, mark] : packet.motions) {
            Account& account = accounts_[slot];
            if (account.known == 0 || packet.frame > account.known_at) {
                account.known = mark;
                account.known_at = packet.frame;
            }
        }
        packet.motions.clear();
    }
    while (!on_their_way_.empty() && on_their_way_.front().motions.empty()) {
        on_their_way_.pop_front();
    }
}

PooledList<std::uint32_t> Feed::rank(const Sightings& sightings, const Interest& interest) {
    for (const std::uint32_t slot : interest.slots_of_players) {
        accounts_[slot].urgency += accounts_[slot].is_owed ? feed_tuning.players_weight : 0;
    }
    // A counting sort by grade. Sorting by comparison took a fifth of a server's time.
    std::array<std::uint32_t, grade_count> starts{};
    std::erase_if(owed_, [&](std::uint32_t slot) {
        Account& account = accounts_[slot];
        const Sighting& latest = sightings.by_slot()[slot];
        account.is_owed = latest.thing != ThingId::none && latest.mark != account.known;
        if (account.is_owed) {
            const float nearness =
                feed_tuning.half_way /
                (feed_tuning.half_way + glm::distance(latest.position, interest.focus));
            account.urgency += std::max(nearness, feed_tuning.least_weight) *
                               (latest.motion.resting ? feed_tuning.resting_weight : 1);
            ++starts[grade_of(account.urgency)];
        }
        return !account.is_owed;
    });
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0u);
    PooledList<std::uint32_t> ranked(owed_.size());
    for (const std::uint32_t slot : owed_) {
        ranked[starts[grade_of(accounts_[slot].urgency)]++] = slot;
    }
    return ranked;
}

void Feed::write(BitWriter& out, const Sightings& sightings, std::uint32_t slot,
                 Frame frame) const {
    const Sighting& sighting = sightings.by_slot()[slot];
    const Motion& motion = sighting.motion;
    const Account& account = accounts_[slot];
    const Frame age = frame - account.known_at;
    const std::span<const glm::ivec3> known = age > 0 && age < 1 << age_bits
                                                  ? sightings.earlier_parts(sighting, account.known)
                                                  : std::span<const glm::ivec3>();
    out.write_small(std::to_underlying(sighting.thing));
    const std::uint32_t state = (known.empty() ? 0 : age) << 1 | (motion.resting ? 1 : 0);
    out.write(state << form_bits | std::to_underlying(motion.form), form_bits + 1 + age_bits);
    if (motion.form > Motion::Form::prop) {
        out.write(static_cast<std::uint32_t>(motion.parts.size()), count_bits);
    }
    for (std::size_t part = 0; part < motion.parts.size(); ++part) {
        out.write(known.empty() ? motion.parts[part] : motion.parts[part] - known[part]);
    }
}

PooledList<Bytes> Feed::snapshot(SnapshotHead head, const Sightings& sightings,
                                 const Interest& interest, std::size_t budget) {
    const PooledList<std::uint32_t> ranked = rank(sightings, interest);
    const auto end = ranked.end();
    PooledList<Bytes> packets;
    auto next = ranked.begin();
    while (packets.empty() || (next != end && budget >= feed_tuning.least_worth_a_packet)) {
        head.serial = ++serial_;
        Packet& sent = on_their_way_.emplace_back(serial_, head.frame);
        sent.motions.reserve(feed_tuning.usual_in_a_packet);
        BitWriter out(encoded(head));
        const std::size_t room =
            std::min(std::max(budget, 2 * wire::message_overhead) - wire::message_overhead,
                     wire::biggest_quick_message) -
            1;
        for (; next != end; ++next) {
            const BitWriter::Mark before = out.mark();
            write(out, sightings, *next, head.frame);
            if (out.size() > room) {
                out.back_to(before);
                break;
            }
            accounts_[*next].urgency = 0;
            sent.motions.emplace_back(*next, sightings.by_slot()[*next].mark);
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
