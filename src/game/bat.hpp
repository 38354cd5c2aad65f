// The bat. What it was aimed at is hit at exactly the point aimed at, and anything else in the arc
// is hit where the bat meets it. What a hit does is up to the recipe of the tool that is swung.
#pragma once

#include "game/mover.hpp"
#include "game/swing.hpp"

namespace romp {

struct SwingInProgress {
    command::Swing aim;
    Tick began = 0;
    std::vector<ThingId> struck;

    void fields(this auto& self, auto&& field) {
        field("target", self.aim.target);
        field("point", self.aim.point);
        field("heading", self.aim.heading);
        field("leftward", self.aim.leftward);
        field("tool", self.aim.tool);
        field("by", self.aim.by);
        field("began", self.began);
        field("struck", self.struck);
    }
};

class Bat final : public SystemWith<std::optional<SwingInProgress>> {
public:
    Bat(const Things& things, const Creatures& creatures, const Physics& physics, Journal& journal);

    const std::optional<SwingInProgress>& swinging() const { return state_; }

    /// Ignored while an earlier swing has yet to reach its mark.
    void swing(command::Swing aim);
    void mirror(const std::optional<SwingInProgress>& swing) { state_ = swing; }

    void tick() override;

private:
    void aim_at_bystander(command::Swing& aim) const;
    void sweep(SwingInProgress& swing, float angle);
    void meet_target(SwingInProgress& swing);
    void strike(SwingInProgress& swing, ThingId id, Vec3 point, float angle);

    const Things& things_;
    const Creatures& creatures_;
    const Physics& physics_;
    Journal& journal_;
    Shape shape_;
};

} // namespace romp
