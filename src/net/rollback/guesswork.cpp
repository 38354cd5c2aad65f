#include "net/rollback/guesswork.hpp"

namespace romp::net::rollback {

Hashes hashes_of(const World& world) {
    return {std::from_range, world.hashes() | std::views::transform(&World::PartHash::hash)};
}

bool take_supplies(World& world, std::span<const Command> commands) {
    bool has_any = false;
    for (const Command& command : commands) {
        if (std::holds_alternative<command::Supply>(command)) {
            world.obey(command);
            has_any = true;
        }
    }
    return has_any;
}

Guesswork::Guesswork(const World& world, std::span<const PlayerId> peers)
    : now_(world.now()), next_check_(world.now()) {
    for (const PlayerId peer : peers) {
        tracks_.set(peer, Track(now_));
    }
    keep_snapshot(world);
    check(world);
}

Tick Guesswork::confirmed() const {
    return std::ranges::min(tracks_ | std::views::values |
                            std::views::transform(&Track::known_until));
}

void Guesswork::learn(PlayerId peer, Tick tick, Input input) {
    Track& track = tracks_.at(peer);
    if (track.has(tick)) {
        return;
    }
    if (tick < now_ && !input.commands.empty()) {
        wrong_from_ = std::min(wrong_from_, tick);
    }
    track.add(tick, std::move(input));
}

void Guesswork::correct(World& world) {
    const Tick sure = std::min(confirmed(), now_);
    tally_.rollbacks += wrong_from_ != never ? 1 : 0;
    // A hash costs several ticks, so none is taken of a guess: a check goes back for its own.
    const Tick from =
        std::min(std::exchange(wrong_from_, never), next_check_ <= sure ? next_check_ : never);
    if (from < now_) {
        while (snapshots_.size() > 1 && snapshots_.rbegin()->first > from) {
            drop_snapshot(std::prev(snapshots_.end()));
        }
        world.restore(snapshots_.rbegin()->second);
        retelling_.doubt_from(world.now());
    }
    for (;; ++tally_.ticks_again) {
        if (world.now() == next_check_ && next_check_ <= sure) {
            check(world);
        }
        if (world.now() == now_) {
            break;
        }
        // No rollback can go further back than this one, so it is the only snapshot needed.
        if (world.now() == sure) {
            keep_snapshot(world);
        }
        run_tick(world);
        retelling_.note(world.now() - 1, world.events());
    }
    while (snapshots_.size() > 1 && std::next(snapshots_.begin())->first <= sure) {
        drop_snapshot(snapshots_.begin());
    }
}

void Guesswork::advance(World& world) {
    correct(world);
    if (now_ % guess_tuning.snapshot_every == 0) {
        keep_snapshot(world);
    }
    run_tick(world);
    retelling_.note(now_++, world.events());
    world.retell(retelling_.take_news());
    retelling_.settle(snapshots_.begin()->first);
    for (Track& track : tracks_ | std::views::values) {
        track.forget_before(std::min(now_ - guess_tuning.kept_inputs, snapshots_.begin()->first));
    }
}

void Guesswork::run_tick(World& world) const {
    PooledList<Command> commands;
    for (const Track& track : tracks_ | std::views::values) {
        if (const Input* input = track.find(world.now())) {
            commands.append_range(input->commands);
        }
    }
    world.tick(commands);
}

void Guesswork::check(const World& world) {
    Bytes room;
    if (checks_.size() == guess_tuning.kept_checks) {
        room = std::move(checks_.extract(checks_.begin()).mapped().snapshot);
    }
    checks_[next_check_] = {hashes_of(world), world.snapshot(std::move(room))};
    next_check_ += guess_tuning.check_every;
    ++tally_.checks;
}

void Guesswork::keep_snapshot(const World& world) {
    if (snapshots_.contains(world.now())) {
        return;
    }
    Bytes room;
    if (!spare_.empty()) {
        room = std::move(spare_.back());
        spare_.pop_back();
    }
    snapshots_[world.now()] = world.snapshot(std::move(room));
}

void Guesswork::drop_snapshot(PooledMap<Tick, Bytes>::iterator snapshot) {
    spare_.push_back(std::move(snapshots_.extract(snapshot).mapped()));
}

const Hashes* Guesswork::checked(Tick tick) const {
    const auto found = checks_.find(tick);
    return found != checks_.end() ? &found->second.hashes : nullptr;
}

std::vector<Hashes> Guesswork::trail_to(World& world, Tick check) const {
    const auto last = checks_.find(check);
    if (last == checks_.end() || last == checks_.begin()) {
        return {};
    }
    const Bytes present = world.snapshot();
    std::vector<Hashes> trail;
    for (world.restore(std::prev(last)->second.snapshot); world.now() < check;) {
        run_tick(world);
        trail.push_back(hashes_of(world));
    }
    world.restore(present);
    return trail;
}

} // namespace romp::net::rollback
