#include "motion/jiggle/jiggling.hpp"

#include "base/ids.hpp"

#include <array>

namespace romp {
namespace {

constexpr JiggleFeel jelly_feel{2.8f, 0.07f, 13, 0, 0.5f, 0.004f, true};

} // namespace

Jiggling::Jiggling(std::shared_ptr<const JiggleRig> rig)
    : rig_(std::move(rig)), frames_(rig_->frames.size(), Mat4(1)) {}

std::shared_ptr<const JiggleRig> Jiggling::swaying(const Bounds& shape) {
    JiggleRig rig;
    rig.frames.emplace_back();
    rig.links.push_back({.pivot = shape.bottom_centre(),
                         .tip = shape.bottom_centre() + y_axis * std::max(shape.size().y, 0.01f),
                         .feel = jelly_feel});
    return std::make_shared<const JiggleRig>(std::move(rig));
}

void Jiggling::carry(std::span<const Pose> bones) {
    for (std::size_t index = 0; index < frames_.size(); ++index) {
        const JiggleRig::Frame& frame = rig_->frames[index];
        frames_[index] = bones[frame.source].matrix() * frame.from_rest;
    }
}

void Jiggling::carry(const Mat4& placed, std::span<const Mat4> joints) {
    for (std::size_t index = 0; index < frames_.size(); ++index) {
        const JiggleRig::Frame& frame = rig_->frames[index];
        frames_[index] = sways() ? placed : placed * joints[frame.source] * frame.from_rest;
    }
}

void Jiggling::settle() {
    state_ = hang_at_rest(*rig_, frames_, conditions);
    before_ = state_.swings;
}

void Jiggling::take_over_from(const Jiggling& other) {
    if (other.before_.size() != rig_->links.size()) {
        settle();
        return;
    }
    state_ = other.state_;
    before_ = other.before_;
}

void Jiggling::tick() {
    before_ = state_.swings;
    swing_on(state_, *rig_, frames_, tick_seconds, conditions);
}

void Jiggling::swing(std::span<Mat4> joints, float blend) const {
    std::array<Pose, JiggleRig::most_links> swings;
    for (std::size_t index = 0; index < before_.size(); ++index) {
        swings[index] = romp::blend(before_[index], state_.swings[index], blend);
    }
    swing_joints(*rig_, swings, joints);
}

Mat4 Jiggling::sway(const Mat4& placed, float blend) const {
    const JiggleRig::Link& link = rig_->links.front();
    const Vec3 bottom = placed * Vec4(link.pivot, 1);
    const Vec3 height = placed * Vec4(link.tip - link.pivot, 0);
    const Vec3 up = glm::normalize(height);
    const Vec3 lean = glm::mix(before_.front().position, state_.swings.front().position, blend) /
                      glm::length(height);
    // It bulges as it is squashed, to keep its volume.
    const float bulge = -glm::dot(lean, up) / 2;
    const glm::mat3 shear = glm::mat3(1 + bulge) + glm::outerProduct(lean - up * bulge, up);
    return Pose{bottom}.matrix() * Mat4(shear) * Pose{-bottom}.matrix();
}

} // namespace romp
