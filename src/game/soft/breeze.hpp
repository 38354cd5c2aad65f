// The system that tells the physics what the air is doing, for cloth to feel.
#pragma once

#include "game/editor.hpp"

namespace romp {

/// It keeps nothing from one tick to the next.
class Breeze final : public System {
public:
    Breeze(const Editor& editor, Physics& physics, const Journal& journal)
        : editor_(editor), physics_(physics), journal_(journal) {}

    void tick() override;
    void save(SnapshotWriter& /*out*/) const override {}
    void load(SnapshotReader& /*in*/) override {}

private:
    const Editor& editor_;
    Physics& physics_;
    const Journal& journal_;
};

} // namespace romp
