// Draws the walkable space as a see-through net, with its links and the edges of its volumes.
#pragma once

#include "app/modules/picture.hpp"
#include "screens/build/ways/walkable.hpp"

namespace romp {

class WalkableView final : public Module {
public:
    Declaration declare() const override { return {"walkable view", {"walkable", "view"}}; }
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void compose() override;

private:
    void draw_link(const nav::Overview::Link& link);
    void draw_volume(const nav::Volume& volume);
    void draw_bead(Vec3 point, float radius, Vec3 colour);

    const Walkable* walkable_ = nullptr;
    Picture* picture_ = nullptr;
    ModelRef bead_;
    ModelRef rod_;
    /// By tile. Each is made when it is first drawn.
    std::map<nav::Square, ModelRef> nets_;
    float clock_ = 0;
};

} // namespace romp
