#include "screens/view/soft/bending.hpp"

#include "screens/view/soft/skin.hpp"

namespace romp {
namespace {

constexpr struct {
    int ticks = 6;
    float farthest_from_rest = 0.02f;
} freshness;

/// Any more, as when a level opens, are made in the frame.
constexpr int most_skins_at_once = 2;

/// Cloth is simulated a little way off everything. On the flat lawn it can be drawn lower.
float sinking_at(float height) {
    return 0.028f * progress(0.16f, 0.05f, height) * progress(0, 0.04f, height);
}

} // namespace

void Bend::follow(SoftPose pose) {
    ticks_followed = now.form == pose.form ? std::min(ticks_followed + 1, freshness.ticks) : 0;
    before = now.form == pose.form ? std::move(now) : pose;
    now = std::move(pose);
}

bool Bend::is_fresh() const {
    return ticks_followed < freshness.ticks &&
           std::ranges::equal(
               now.points, now.form->rest,
               [](Vec3 point, Vec3 at_rest) {
                   return glm::distance(point, at_rest) < freshness.farthest_from_rest;
               });
}

void SoftSkins::bend(DrawList& list, std::size_t first, const Mat4& placed, const Bend& bend,
                     float blend) {
    const Mat4 to_body = glm::inverse(placed);
    PooledList<Vec3> points = bend.now.points;
    for (auto [point, before] : std::views::zip(points, bend.before.points)) {
        point = glm::mix(before, point, blend);
        if (bend.now.form->softness.is_cloth()) {
            point -= Vec3(to_body[1]) * sinking_at((placed * Vec4(point, 1)).y);
        }
    }
    const PooledList<Mat4> moves = node_moves(*bend.now.form, points);
    for (Instance& instance : std::span(list.instances).subspan(first)) {
        if (instance.model->joint_count > 0) {
            continue;
        }
        const Mat4 in_body = to_body * instance.transform;
        Skin& skin = skin_for(*instance.model, bend.now.form, in_body);
        if (!skin.skinned) {
            if (bend.is_fresh() && skin.is_being_made()) {
                continue;
            }
            skin.skinned = skin.coming.get();
        }
        instance.model = skin.skinned.get();
        instance.first_joint = static_cast<std::uint32_t>(list.joints.size());
        for (const Mat4& move : moves) {
            list.joints.push_back(placed * move * in_body);
        }
        list.joints.push_back(instance.transform);
    }
}

SoftSkins::Skin& SoftSkins::skin_for(const Model& model,
                                     const std::shared_ptr<const SoftForm>& form,
                                     const Mat4& placed) {
    const auto is_stale = [](const auto& each) {
        return each.second.model.expired() || each.second.form.expired();
    };
    const std::pair key{&model, form.get()};
    if (const auto found = skins_.find(key); found == skins_.end() || is_stale(*found)) {
        std::erase_if(skins_, is_stale);
        // A task lasts as long as its future, so it lets go of both, or they would never be stale.
        auto task = [hard = model.shared_from_this(), nodes = form, placed]() mutable {
            return skinned_to(*std::exchange(nodes, {}), *std::exchange(hard, {}), placed);
        };
        const bool is_threaded = std::ranges::count_if(std::views::values(skins_),
                                                       &Skin::is_being_made) < most_skins_at_once;
        skins_[key] = {
            model.weak_from_this(), form,
            std::async(is_threaded ? std::launch::async : std::launch::deferred, std::move(task))};
    }
    return skins_.at(key);
}

} // namespace romp
