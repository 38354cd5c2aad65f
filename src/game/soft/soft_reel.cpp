#include "game/soft/soft_reel.hpp"

namespace romp {
namespace {

constexpr float steps_per_metre = 1000;
constexpr float most_steps = std::numeric_limits<std::int16_t>::max();

} // namespace

void SoftReel::film(const Things& things, const Physics& physics) {
    for (const BodyId body : physics.soft_bodies()) {
        const SoftPose pose = physics.soft_pose(body);
        Take take{.frame = frames_, .form = pose.form};
        take.offsets.reserve(pose.points.size());
        for (const auto& [point, rest] : std::views::zip(pose.points, pose.form->rest)) {
            take.offsets.emplace_back(
                glm::clamp(glm::round((point - rest) * steps_per_metre), -most_steps, most_steps));
        }
        add(physics.traits(body).owner, std::move(take));
    }
    for (const ThingId id : std::views::keys(takes_)) {
        const Thing* thing = things.find(id);
        if (thing == nullptr || thing->body == BodyId::none || !physics.traits(thing->body).soft) {
            add(id, {.frame = frames_});
        }
    }
    ++frames_;
}

void SoftReel::add(ThingId id, Take take) {
    PooledList<Take>& takes = takes_[id];
    if (takes.empty() || takes.back().form != take.form || takes.back().offsets != take.offsets) {
        bytes_ += sizeof(Take) + take.offsets.size() * sizeof(glm::i16vec3);
        takes.push_back(std::move(take));
    }
}

Table<ThingId, SoftPose> SoftReel::play(std::size_t frame) const {
    Table<ThingId, SoftPose> poses;
    for (const auto& [id, takes] : takes_) {
        const auto later = std::ranges::upper_bound(takes, frame, {}, &Take::frame);
        if (later == takes.begin() || !std::prev(later)->form) {
            continue;
        }
        const Take& take = *std::prev(later);
        SoftPose& pose = poses.set(id, {take.form, {std::from_range, take.form->rest}});
        for (auto [point, offset] : std::views::zip(pose.points, take.offsets)) {
            point += Vec3(offset) / steps_per_metre;
        }
    }
    return poses;
}

} // namespace romp
