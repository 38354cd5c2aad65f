#include "assets/rigs/body_plan.hpp"

#include "assets/rigs/ends.hpp"
#include "assets/rigs/mirror.hpp"

#include <fmt/format.h>

namespace romp::rigs {
namespace {

constexpr std::size_t most_joints_read = 1000;
constexpr std::array sides{std::pair(1.0f, "left"), std::pair(-1.0f, "right")};

/// Of all the ways that it is tried, the one that finds the most says what is missing.
struct Lack {
    int parts_found = 0;
    std::string words;
};

template <class T>
using Finding = std::expected<T, Lack>;

std::unexpected<Lack> lacks(int parts_found, std::string words) {
    return std::unexpected(Lack{parts_found, std::move(words)});
}

/// Left and right.
using Sides = std::array<std::vector<Chain>, 2>;

struct Chains {
    Sides legs; ///< From front to back.
    Sides others;
};

/// A leg goes down, and about as low as any chain does.
Chains sort_chains(const Armature& armature) {
    const Sides all{chains_on(armature, 1), chains_on(armature, -1)};
    const Bounds body = armature.skin_bounds();
    Chains sorted;
    for (const auto& [chains, legs, others] : std::views::zip(all, sorted.legs, sorted.others)) {
        for (const Chain& chain : chains) {
            const float drop = chain.root.y - chain.lowest;
            const bool is_leg = drop > 0.7f * chain.reach() && drop > 0.12f * body.size().y &&
                                chain.lowest - body.low.y < 0.22f * drop;
            (is_leg ? legs : others).push_back(chain);
        }
        // Long arms and coat tails reach the ground too, but from above a leg or beside it.
        std::ranges::stable_sort(legs, {}, &Chain::lowest);
        std::vector<Chain> apart;
        for (Chain& leg : legs) {
            const auto is_by = [&](const Chain& other) {
                const Vec3 gap = glm::abs(leg.root - other.root);
                return gap.z < std::max(gap.y, 0.35f * other.reach());
            };
            (std::ranges::any_of(apart, is_by) ? others : apart).push_back(std::move(leg));
        }
        legs = std::move(apart);
        std::ranges::stable_sort(legs, std::greater(), [](const Chain& leg) { return leg.root.z; });
    }
    return sorted;
}

Finding<std::vector<Limb>> find_legs(const Armature& armature, const Sides& legs) {
    const std::size_t pairs = std::max(legs[0].size(), legs[1].size());
    if (pairs == 0) {
        return lacks(0, "no legs that reach the ground");
    }
    if (pairs > 2) {
        return lacks(3, fmt::format("{} legs, and only two or four can be fitted",
                                    legs[0].size() + legs[1].size()));
    }
    std::vector<Limb> found;
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        for (const auto& [side, chains] : std::views::zip(sides, legs)) {
            if (chains.size() < pairs) {
                return lacks(1, fmt::format("a leg missing on its {}", side.second));
            }
            // An animal's front legs bend at what is really the wrist, and its hind at the heel.
            const float knee_way = pairs == 1 ? 0.0f : pair == 0 ? 1.0f : -1.0f;
            const std::optional<Limb> leg = as_leg(armature, chains[pair], knee_way);
            if (!leg) {
                return lacks(2, fmt::format("no knee in its {}{} leg", side.second,
                                            pairs == 1  ? ""
                                            : pair == 0 ? " front"
                                                        : " hind"));
            }
            found.push_back(*leg);
        }
    }
    return found;
}

Finding<std::vector<Limb>> find_arms(const Armature& armature, const Sides& others,
                                     const Limb& leg) {
    const float brow = 0.87f * armature.skin_bounds().high.y;
    std::vector<Limb> found;
    for (const auto& [side, chains] : std::views::zip(sides, others)) {
        const auto likeness = [&](const Chain& chain) {
            const Vec3 trunk = chain.root - leg.root;
            const Armature::Bone& first = armature[chain.nodes.front()];
            const bool is_placed_well = trunk.y > std::max(std::abs(trunk.z), 0.2f * leg.root.y) &&
                                        chain.reach() > 0.35f * std::min(leg.root.y, trunk.y);
            // Wings and capes trail behind, and seldom have as many bones as an arm and a hand.
            const float trailing = std::max(leg.root.z - chain.tip.z, 0.0f);
            return (is_placed_well ? chain.reach() - 0.5f * std::min(trailing, chain.reach()) : 0) *
                   static_cast<float>(std::min<std::size_t>(chain.nodes.size(), 4)) *
                   (first.is_called({"wing", "cape", "hair", "ear"}) ? 0.5f : 1) *
                   (chain.root.y > brow ? 0.4f : 1);
        };
        const auto best = std::ranges::max_element(chains, {}, likeness);
        if (best == chains.end() || likeness(*best) <= 0) {
            return lacks(4, fmt::format("two legs but no {} arm above them", side.second));
        }
        const std::optional<Limb> arm = as_arm(armature, *best);
        if (!arm) {
            return lacks(5, fmt::format("no elbow in its {} arm", side.second));
        }
        found.push_back(*arm);
    }
    return found;
}

Finding<BodyPlan> read_standing(Armature armature) {
    Chains chains = sort_chains(armature);
    if (!chains.legs[0].empty() && faces_backward(armature, chains.legs[0])) {
        armature.move(Pose{.rotation = {0, 0, 1, 0}}.matrix());
        chains = sort_chains(armature);
    }
    float ground = std::numeric_limits<float>::max();
    for (const Chain& leg : chains.legs | std::views::join) {
        ground = std::min(ground, leg.lowest);
    }
    if (!chains.legs[0].empty() || !chains.legs[1].empty()) {
        armature.move(Pose{-ground * y_axis}.matrix());
        chains = sort_chains(armature);
    }

    Finding<std::vector<Limb>> legs = find_legs(armature, chains.legs);
    if (!legs) {
        return std::unexpected(legs.error());
    }
    BodyPlan plan{std::move(armature), std::move(*legs)};
    if (plan.legs.size() == 2) {
        Finding<std::vector<Limb>> arms = find_arms(plan.armature, chains.others, plan.legs[0]);
        if (!arms) {
            return std::unexpected(arms.error());
        }
        plan.arms = std::move(*arms);
    }
    find_ends(plan);
    if (plan.head == no_node) {
        return lacks(6, "no bone for its head");
    }
    return plan;
}

} // namespace

Result<BodyPlan> recognise(const Rigging& rigging) {
    Lack worst{0, "no legs: none of its bones come in a left and right pair"};
    for (const auto posed : {Armature::Posed::as_bound, Armature::Posed::as_stored}) {
        const Armature armature(rigging, posed);
        if (armature.joints.size() > most_joints_read) {
            return fail({fmt::format("This rig has {} bones; the limit is {}.",
                                     armature.joints.size(), most_joints_read)});
        }
        // A wrong way up may find parts by chance, so it has to find more to be believed.
        for (int doubt = 0; const Pose& way : ways_to_stand(armature)) {
            Armature standing = armature;
            standing.move(way.matrix());
            Finding<BodyPlan> plan = read_standing(std::move(standing));
            if (plan) {
                return std::move(*plan);
            }
            if (const int found = plan.error().parts_found + 1 - std::exchange(doubt, 3);
                found > worst.parts_found) {
                worst = {found, plan.error().words};
            }
        }
    }
    return fail({fmt::format("This rig has {}.", worst.words)});
}

} // namespace romp::rigs
