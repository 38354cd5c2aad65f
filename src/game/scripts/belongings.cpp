#include "game/scripts/belongings.hpp"

namespace romp {

bool Belongings::has_room(Maker maker) const {
    const auto own = by_run_.find(maker.run);
    const auto all = by_source_.find(maker.source);
    return (own == by_run_.end() || own->second.size() < most_for_a_run) &&
           (all == by_source_.end() || all->second < most_for_a_source);
}

void Belongings::add(ThingId thing, Maker maker) {
    things_.set(thing, maker);
    count(thing, maker);
}

void Belongings::add(JointId joint, Maker maker, const JointSet& living) {
    if (joints_.size() >= 2 * living.size()) {
        for (const JointId each : joints_.ids()) {
            if (!living.contains(each)) {
                joints_.erase(each);
            }
        }
    }
    joints_.set(joint, maker);
}

void Belongings::forget(ThingId thing) {
    if (const Maker* maker = things_.find(thing)) {
        PooledSet<ThingId>& own = by_run_.at(maker->run);
        own.erase(thing);
        if (own.empty()) {
            by_run_.erase(maker->run);
        }
        --by_source_.at(maker->source);
        things_.erase(thing);
    }
}

void Belongings::hand_over(RunId from, Maker to) {
    for (const ThingId thing : things_of(from)) {
        forget(thing);
        add(thing, to);
    }
    for (const JointId joint : joints_of(from)) {
        joints_.set(joint, to);
    }
}

std::vector<ThingId> Belongings::things_of(RunId run) const {
    const auto own = by_run_.find(run);
    return own == by_run_.end() ? std::vector<ThingId>()
                                : std::vector(std::from_range, own->second);
}

std::vector<JointId> Belongings::joints_of(RunId run) const {
    std::vector<JointId> own;
    for (const auto& [joint, maker] : joints_) {
        if (maker.run == run) {
            own.push_back(joint);
        }
    }
    return own;
}

void Belongings::save(SnapshotWriter& out) const {
    out.write(things_);
    out.write(joints_);
}

void Belongings::load(SnapshotReader& in) {
    in.read(things_);
    in.read(joints_);
    by_run_.clear();
    by_source_.clear();
    for (const auto& [thing, maker] : things_) {
        count(thing, maker);
    }
}

void Belongings::count(ThingId thing, Maker maker) {
    by_run_[maker.run].insert(thing);
    ++by_source_[maker.source];
}

} // namespace romp
