// The cooked level, which never changes while it is played.
#pragma once

#include "base/angles.hpp"
#include "format/play.hpp"

namespace romp::console {

using format::Box;
using format::Kind;

struct Floor {
    Number height;
    Vec normal{0, 1, 0};
    Thing thing; ///< None for the lawn and terrain.
};

class Level {
public:
    Level() = default;
    explicit Level(const void* cooked) : part_(static_cast<const format::PlayPart*>(cooked)) {}

    const void* cooked() const { return part_; }
    const format::PlayPart* operator->() const { return part_; }
    template <class T>
    std::span<const T> operator[](format::Slice<T> slice) const {
        return slice.in(part_);
    }
    Text text(format::Words words) const { return {words.in(part_).data(), words.count}; }

    std::span<const format::Plane> planes_of(const format::Lump& lump) const {
        return {part_->planes.in(part_).data() + lump.first_plane, lump.plane_count};
    }
    /// The same text, but lasting as long as the level. Empty unless a model has such a clip.
    Text clip_called(Text name) const;
    /// Null unless that thing is scenery.
    const format::Scenery* scenery(Thing thing) const;
    /// The terrain or the lawn that is over or under a point.
    Number ground_height(const Vec& point) const;
    Floor ground(const Vec& point) const;

private:
    const format::PlayPart* part_ = nullptr;
};

} // namespace romp::console
