// Any creature's bones at rest, standing on the origin and facing +Z. Its model, its gait and its
// ragdoll are all worked out from this.
#pragma once

#include "assets/skeleton.hpp"

#include <memory>

namespace romp {

/// An animal in a few numbers, as a block gives them. Metres, and degrees above the level.
struct Proportions {
    int legs = 4; ///< 2, 4, 6 or 8. With 6 or 8 they spread out, knees up.
    float hip_height = 0.5f;
    float length = 0.6f; ///< From the hind hips to the front ones.
    float width = 0.24f; ///< From the left hips to the right ones.
    float girth = 0.2f;  ///< The trunk's radius.
    float leg_radius = 0.05f;
    float neck = 0.22f;
    float neck_angle = 45;
    float head = 0.16f; ///< Its radius.
    float snout = 0.1f; ///< How far it reaches beyond that.
    float tail = 0.3f;  ///< 0 for none.
    float tail_angle = 20;

    bool operator==(const Proportions&) const = default;
};

struct Anatomy {
    static constexpr int most_bones = 40;
    using Index = std::uint8_t;

    enum class Role : std::uint8_t {
        pelvis,
        chest,
        neck,
        head,
        upper_arm,
        forearm,
        upper_leg,
        lower_leg,
        tail,
        foot,
    };

    /// A rounded rod from its joint to its tip. A foot's joint is the ankle and its tip the toe.
    struct Bone {
        Role role = Role::pelvis;
        Index parent = 0;
        Vec3 joint{};
        Vec3 tip{};
        float radius = 0;
        /// Of a forearm or a lower leg: turning about this, by the right hand, bends it.
        Vec3 hinge = x_axis;

        void fields(this auto& self, auto&& field) {
            field("role", self.role);
            field("parent", self.parent);
            field("joint", self.joint);
            field("tip", self.tip);
            field("radius", self.radius);
            field("hinge", self.hinge);
        }
    };

    /// What `of_person` needs. The arms hang down.
    struct Measurements {
        humanoid::PerBone<Vec3> joints{};
        Vec3 crown{};
        Vec3 left_hand{};
        float girth = 0;
        float head_radius = 0;
    };

    /// Its bones are those of `humanoid`, and it stands as a person does.
    bool upright = false;
    /// The pelvis, the chest, and then each after its parent. Legs run from front to back, left
    /// before right. The feet, and then the tail beyond its first bone, come last: in an animal's
    /// ragdoll they have no bodies, and ride on their parents.
    std::vector<Bone> bones;

    static Anatomy of_person(const Measurements& measurements);
    static Anatomy of_animal(const Proportions& body);

    /// In order.
    std::vector<Index> all(Role role) const;
    Index head() const {
        return static_cast<Index>(std::ranges::find(bones, Role::head, &Bone::role) -
                                  bones.begin());
    }
    /// How many have bodies in a ragdoll.
    Index solid_count() const {
        return upright ? static_cast<Index>(bones.size()) : all(Role::foot).front();
    }
    BonePoses rest_poses() const;

    void fields(this auto& self, auto&& field) {
        field("upright", self.upright);
        field("bones", self.bones);
    }
};

using AnatomyRef = std::shared_ptr<const Anatomy>;

} // namespace romp
