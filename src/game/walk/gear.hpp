// The walking player's tools: the one in hand, and those that lie about waiting to be picked up.
#pragma once

#include "physics/physics.hpp"

#include <string>

namespace romp {

class Gear {
public:
    static constexpr std::size_t most_lying = 12;
    static constexpr float reach = 1.7f;

    /// Tools aren't things, so nothing bumps into one.
    struct Lying {
        std::string tool;
        Vec3 position{};
        Vec3 velocity{};
        float yaw = 0;

        void fields(this auto& self, auto&& field) {
            field("tool", self.tool);
            field("position", self.position);
            field("velocity", self.velocity);
            field("yaw", self.yaw);
        }
    };

    /// Empty for none.
    const std::string& held() const { return held_; }
    const std::vector<Lying>& lying() const { return lying_; }
    /// The nearest within reach of someone at `feet`, if there is one.
    const Lying* near(Vec3 feet) const;

    /// Tosses one down in front of `owner`. There is only ever one of each kind.
    void drop(const std::string& tool, const Pose& owner);
    /// What was in hand is dropped.
    void take(std::string tool, const Pose& owner);
    void tick(const Physics& physics);

    void fields(this auto& self, auto&& field) {
        field("held", self.held_);
        field("lying", self.lying_);
    }

private:
    std::string held_;
    std::vector<Lying> lying_;
};

} // namespace romp
