#include "game/rewind/timeline.hpp"

#include "base/overloaded.hpp"
#include "game/world.hpp"

#include <algorithm>
#include <utility>

namespace romp {
namespace {

struct TimelineTuning {
    Tick keyframe_interval = ticks_per_second;
    /// A world is too big if fewer of its keyframes than this would fit: taking each would stall
    /// the game, for the sake of a few seconds.
    std::size_t fewest_keyframes = 3;
    std::size_t keyframe_slack = 16; ///< One part in this many.
    /// It is tried again after this long, or once it has shrunk to this many hundredths.
    Tick retry_after = 60 * Tick{ticks_per_second};
    std::size_t retry_percent = 75;
};

constexpr TimelineTuning tuning;

bool is_landmark(Event::Kind kind) {
    return kind == Event::Kind::hit || kind == Event::Kind::fell_over ||
           kind == Event::Kind::scored;
}

std::size_t bytes_of(const Command& sent) {
    const Overloaded text_size{
        [](const command::SetScript& set) -> std::size_t {
            return set.script ? set.script->text.size() + set.script->layout.size() : 0;
        },
        [](const command::LoadFile& file) -> std::size_t { return file.text.size(); },
        [](const command::Revise& revise) {
            return revise.things.size() * sizeof(Placement) +
                   revise.land.patches.size() * sizeof(Patch);
        },
        [](const command::Try& tried) -> std::size_t { return tried.line.size(); },
        [](const command::Remember& saved) -> std::size_t { return saved.values.size(); },
        [](const auto& /*other*/) -> std::size_t { return 0; }};
    return sizeof(Command) + std::visit(text_size, sent);
}

} // namespace

void Timeline::record(const World& world, std::span<const Command> commands) {
    newest_ = world.now();
    if (std::exchange(start_, world.editor().starts()) != world.editor().starts()) {
        stretches_.clear();
        spare_keyframe_ = Bytes();
        overflow_.reset();
    }
    if (world.editor().is_building() || (empty() && !is_worth_starting(world))) {
        return;
    }
    if (empty() || newest_ - stretches_.back().first == tuning.keyframe_interval) {
        begin_stretch(world, take_keyframe(world));
    } else {
        extend_stretch(world, commands);
    }
    keep_within_limits(world);
}

Tick Timeline::oldest() const {
    return empty() ? newest_ : std::max(stretches_.front().first, newest_ - limits_.longest);
}

std::size_t Timeline::bytes() const {
    std::size_t total = 0;
    for (const Stretch& stretch : stretches_) {
        total += stretch.keyframe.capacity() + stretch.command_bytes + stretch.reel.bytes();
    }
    return total;
}

std::vector<Timeline::Landmark> Timeline::landmarks() const {
    std::vector<Landmark> all;
    for (const Stretch& stretch : stretches_) {
        all.append_range(stretch.landmarks);
    }
    std::erase_if(all, [from = oldest()](const Landmark& each) { return each.tick < from; });
    return all;
}

Moment Timeline::moment_at(Tick tick) const {
    tick = std::clamp(tick, oldest(), newest_);
    const Stretch& stretch = stretches_.at(stretch_index(tick));
    return stretch.reel.play(static_cast<std::size_t>(tick - stretch.first));
}

int Timeline::go_back(World& world, Tick tick) {
    tick = std::clamp(tick, oldest(), newest_);
    const std::size_t index = stretch_index(tick);
    Stretch old = std::move(stretches_.at(index));
    stretches_.resize(index);
    old.commands.resize(static_cast<std::size_t>(tick - old.first));

    // Recording it again on the way leaves the stretch just as it was at that tick.
    world.restore(old.keyframe);
    begin_stretch(world, std::move(old.keyframe));
    for (const std::span<const Command> commands : old.commands) {
        world.tick(commands);
        extend_stretch(world, commands);
    }
    newest_ = tick;
    return static_cast<int>(old.commands.size());
}

bool Timeline::is_worth_starting(const World& world) const {
    if (!overflow_) {
        return limits_.most_bytes > 0;
    }
    return world.now() - overflow_->tick >= tuning.retry_after ||
           world.physics().body_count() * 100 <= overflow_->bodies * tuning.retry_percent;
}

// Their sizes rise and fall with Lua's garbage. Each has room for a little more than the biggest of
// late, so that any other can take its place.
Bytes Timeline::take_keyframe(const World& world) {
    const auto with_slack = [](std::size_t size) { return size + size / tuning.keyframe_slack; };
    Bytes room = std::exchange(spare_keyframe_, {});
    std::size_t biggest = 0;
    for (const Stretch& stretch : stretches_) {
        biggest = std::max(biggest, stretch.keyframe.size());
    }
    if (room.capacity() < biggest) {
        room = Bytes();
        room.reserve(with_slack(biggest));
    }
    Bytes keyframe = world.snapshot(std::move(room));
    biggest = std::max(biggest, keyframe.size());
    if (keyframe.capacity() <= biggest + biggest / 2) {
        return keyframe;
    }
    Bytes snug;
    snug.reserve(with_slack(biggest));
    snug.append_range(keyframe);
    return snug;
}

void Timeline::begin_stretch(const World& world, Bytes keyframe) {
    if (!empty()) {
        stretches_.back().reel.finish();
    }
    Stretch& stretch = stretches_.emplace_back();
    stretch.first = world.now();
    stretch.keyframe = std::move(keyframe);
    film(world);
}

void Timeline::extend_stretch(const World& world, std::span<const Command> commands) {
    Stretch& stretch = stretches_.back();
    stretch.commands.emplace_back(commands.begin(), commands.end());
    for (const Command& sent : commands) {
        stretch.command_bytes += bytes_of(sent);
    }
    film(world);
}

void Timeline::film(const World& world) {
    Stretch& stretch = stretches_.back();
    stretch.reel.film(world);
    for (const Event& event : world.events()) {
        // One of each kind in a second is as many as a strip has room for.
        if (is_landmark(event.kind) &&
            !std::ranges::contains(stretch.landmarks, event.kind, &Landmark::kind)) {
            stretch.landmarks.push_back({world.now(), event.kind});
        }
    }
}

void Timeline::keep_within_limits(const World& world) {
    while (stretches_.size() > 1 &&
           (newest_ - stretches_[1].first >= limits_.longest || bytes() > limits_.most_bytes)) {
        // One that goes for want of room isn't kept.
        spare_keyframe_ =
            bytes() > limits_.most_bytes ? Bytes() : std::move(stretches_.front().keyframe);
        stretches_.pop_front();
    }
    if (bytes() > limits_.most_bytes ||
        stretches_.back().keyframe.size() > limits_.most_bytes / tuning.fewest_keyframes) {
        stretches_.clear();
        spare_keyframe_ = Bytes();
        overflow_ = Overflow{newest_, world.physics().body_count()};
    }
}

std::size_t Timeline::stretch_index(Tick tick) const {
    return static_cast<std::size_t>((tick - stretches_.at(0).first) / tuning.keyframe_interval);
}

} // namespace romp
