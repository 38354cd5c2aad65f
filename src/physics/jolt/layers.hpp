// Which bodies may collide, decided from a few bits that Jolt keeps for each: its numbered layer,
// whether it ever moves, and whether it is a trigger.
#pragma once

#include "physics/body.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayer.h>
#include <Jolt/Physics/Collision/ObjectLayer.h>

#include <utility>

namespace romp::jolt {

class Layers final : public JPH::BroadPhaseLayerInterface,
                     public JPH::ObjectVsBroadPhaseLayerFilter,
                     public JPH::ObjectLayerPairFilter {
public:
    static JPH::ObjectLayer of(const BodyTraits& traits) {
        return static_cast<JPH::ObjectLayer>(
            traits.conduct.layer | (traits.motion == BodyTraits::Motion::fixed ? 0 : moves) |
            (traits.conduct.bursts ? bursts : 0) |
            std::to_underlying(traits.presence) << presence_shift);
    }
    static BodyTraits::Presence presence_of(JPH::ObjectLayer layer) {
        return static_cast<BodyTraits::Presence>(layer >> presence_shift);
    }

    /// Gives whether that changed anything.
    bool set_collide(int first, int second, bool collide) {
        const bool changes = is_apart(first, second) == collide;
        if (changes) {
            apart_.at(first) ^= 1u << second;
            apart_.at(second) ^= first == second ? 0 : 1u << first;
        }
        return changes;
    }

    void let_all_collide() { apart_ = {}; }

    // There is one search tree for what is fixed, and one for what moves.
    JPH::uint GetNumBroadPhaseLayers() const override { return 2; }
    JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
        return JPH::BroadPhaseLayer((layer & moves) != 0 ? 1 : 0);
    }

    bool ShouldCollide(JPH::ObjectLayer a, JPH::ObjectLayer b) const override {
        // A loose trigger still needs something to rest on.
        const auto bears = [](JPH::ObjectLayer layer) { return layer <= number; };
        const bool both_solid = (a | b) >> presence_shift == 0;
        const auto is_borne = [&](JPH::ObjectLayer layer, JPH::ObjectLayer by) {
            return bears(by) && presence_of(layer) != BodyTraits::Presence::ghost;
        };
        return (both_solid || is_borne(a, b) || is_borne(b, a)) && (a & b & bursts) == 0 &&
               !is_apart(a & number, b & number);
    }
    bool ShouldCollide(JPH::ObjectLayer layer, JPH::BroadPhaseLayer tree) const override {
        return (layer & moves) != 0 || tree.GetValue() == 1;
    }

    void fields(this auto& self, auto&& field) { field("apart", self.apart_); }

private:
    static constexpr int number = 0b11111;
    static constexpr int moves = 1 << 5;
    static constexpr int bursts = 1 << 6;
    static constexpr int presence_shift = 7;

    bool is_apart(int first, int second) const { return (apart_[first] >> second & 1) != 0; }

    /// For each layer, a bit for each layer that it passes through.
    std::array<std::uint32_t, Conduct::ground_layer + 1> apart_{};
};

} // namespace romp::jolt
