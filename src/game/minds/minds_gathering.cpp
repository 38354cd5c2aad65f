// `Minds`: calling everyone over, and sending them back to what they were doing.
#include "game/minds/minds.hpp"
#include "game/minds/thinker.hpp"
#include "game/players/players.hpp"

namespace romp {
namespace {

constexpr struct {
    Tick calls_every = minds::ticks_in(0.5f);
    Tick longest_way_back = minds::ticks_in(40);
    /// The radius of a crowd, over the square root of its number.
    float spacing = 0.65f;
} gathering_tuning;

} // namespace

bool Minds::gather(ThingId round, float seconds) {
    if (world_.things.find(round) == nullptr) {
        return false;
    }
    const Tick now = world_.journal.now();
    state_.gathering = {round, now, now + minds::ticks_in(seconds)};
    return true;
}

void Minds::call_everyone() {
    if (!state_.gathering) {
        return;
    }
    const minds::Gathering gathering = *state_.gathering;
    const Tick now = world_.journal.now();
    if (now >= gathering.until || world_.things.find(gathering.round) == nullptr) {
        return end_gathering();
    }
    if ((now - gathering.began) % gathering_tuning.calls_every != 0) {
        return;
    }
    const minds::Order order{.action = minds::Action::order_moveto,
                             .target = gathering.round,
                             .distance =
                                 gathering_tuning.spacing *
                                 std::sqrt(static_cast<float>(world_.creatures.all().size())),
                             .errand = minds::Order::Errand::gathering};
    for (const auto& [id, creature] : world_.creatures.all()) {
        if (id == gathering.round || world_.players.is_a_walker(id)) {
            continue;
        }
        minds::Minded& minded = *record_of(id);
        if (std::exchange(minded.answered, gathering.began) == gathering.began) {
            continue;
        }
        if (!minded.summons) {
            minded.summons = {.place =
                                  world_.physics.pose(world_.creatures.main_body(id)).position};
        }
        minded.summons->order = order;
        minded.summons->back_by.reset();
        minds::take_up(world_.journal, id, minded.mind, order);
    }
}

void Minds::end_gathering() {
    state_.gathering.reset();
    const Tick now = world_.journal.now();
    for (auto& [id, minded] : state_.minds) {
        if (!minded.summons || minded.summons->back_by) {
            continue;
        }
        minds::Summons& summons = *minded.summons;
        const bool was_standing_about = !minded.has_wishes() && !minded.mind.order && !minded.lead;
        summons.order = {.action = minds::Action::order_moveto, .point = summons.place};
        summons.back_by = was_standing_about ? now + gathering_tuning.longest_way_back : now;
        minds::take_up(world_.journal, id, minded.mind, summons.order);
    }
}

void Minds::finish_summons(ThingId id, minds::Minded& minded) {
    const bool is_over = minded.summons && minded.summons->back_by &&
                         (world_.journal.now() >= *minded.summons->back_by || minded.mind.order);
    if (!is_over) {
        return;
    }
    minded.summons.reset();
    if (!minded.has_mind()) {
        hand_back(id, minded);
    } else if (minded.mind.order) {
        minds::take_up(world_.journal, id, minded.mind, *minded.mind.order);
    } else {
        // They don't all turn to go at once.
        minds::stand_by(world_.journal, id, minded.mind, state_.random.value().between(0, 1.5f));
    }
}

} // namespace romp
