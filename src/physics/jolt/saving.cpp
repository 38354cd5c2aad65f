// `Physics`: snapshots. Loading rebuilds every joint and each body that differs under its old id,
// and then lets Jolt restore what it knows: motion, sleep, and the contacts and impulses it carries
// between steps.
#include "physics/jolt/state.hpp"

#include <Jolt/Physics/StateRecorder.h>

namespace romp {
namespace {

constexpr struct {
    /// Starting Jolt again takes milliseconds, but sizes its tables for any number of contacts.
    std::size_t most_bodies = 1024;
    std::size_t most_in_a_loose_tree = 128;
} keeping_tuning;

/// Jolt uses one interface for both directions; each recorder here is given only one.
class Recorder final : public JPH::StateRecorder {
public:
    explicit Recorder(SnapshotWriter& out) : out_(&out) {}
    explicit Recorder(SnapshotReader& in) : in_(&in) {}

    void WriteBytes(const void* data, std::size_t size) override { out_->write_bytes(data, size); }
    void ReadBytes(void* data, std::size_t size) override { in_->read_bytes(data, size); }
    bool IsEOF() const override { return false; }
    bool IsFailed() const override { return false; }

private:
    SnapshotWriter* out_ = nullptr;
    SnapshotReader* in_ = nullptr;
};

} // namespace

PooledSet<jolt::ShapeCache::Key> Physics::State::shapes_in_use() const {
    PooledSet<jolt::ShapeCache::Key> in_use;
    for (const BodyRecord& record : bodies) {
        if (record.id != BodyId::none) {
            in_use.insert(record.shape);
        }
    }
    return in_use;
}

void Physics::save(SnapshotWriter& out) const {
    const PooledSet<jolt::ShapeCache::Key> in_use = state_->shapes_in_use();
    out.write(in_use.size());
    for (const auto key : in_use) {
        state_->shapes.save_one(out, key);
    }
    out.write(state_->bodies);
    out.write(state_->free_slots);
    out.write(state_->joints);
    out.write(state_->joints_made);
    out.write(state_->engine.layers());

    // Jolt would match constraints by their place in its list, so they go by id instead.
    using enum JPH::EStateRecorderState;
    Recorder recorder(out);
    state_->engine.system().SaveState(recorder, Global | Bodies | Contacts);
    for (const auto& [id, joint] : state_->joints) {
        joint.built->SaveState(recorder);
    }
    state_->soft.save(out, recorder);
    if (!out.is_for_hashing()) {
        // Jolt leaves out which bodies have changed shape since the last step.
        PooledList<BodyId> reshaped;
        for (const State::BodyRecord& record : state_->bodies) {
            if (record.id != BodyId::none && state_->body(record.id).IsCollisionCacheInvalid()) {
                reshaped.push_back(record.id);
            }
        }
        out.write(reshaped);
    }
}

bool Physics::State::keep_bodies_for(PooledList<BodyRecord>& wanted) {
    if (std::exchange(pins_all, false) ||
        std::max(bodies.size(), wanted.size()) > keeping_tuning.most_bodies) {
        return false;
    }
    const auto stays = [&](std::size_t slot) {
        const BodyRecord& has = bodies[slot];
        const BodyRecord& wants = wanted[slot];
        return std::tie(has.id, has.shape, has.lever, has.traits) ==
                   std::tie(wants.id, wants.shape, wants.lever, wants.traits) &&
               !has.traits.soft && !body(has.id).IsCollisionCacheInvalid();
    };
    for (const auto& [id, joint] : joints) {
        engine.system().RemoveConstraint(joint.built);
    }
    soft.flesh.clear();
    for (std::size_t slot = 0; slot < bodies.size(); ++slot) {
        const BodyRecord& has = bodies[slot];
        if (has.id == BodyId::none) {
            continue;
        }
        if (slot < wanted.size() && stays(slot)) {
            wanted[slot].own_inverse_inertia = has.own_inverse_inertia;
            if (has.traits.part == has.traits.parent_part) {
                body(has.id).GetCollisionGroup().SetGroupFilter(nullptr);
            }
        } else {
            engine.bodies().RemoveBody(jolt::to(has.id));
            engine.bodies().DestroyBody(jolt::to(has.id));
            movable_bodies -= has.traits.motion == BodyTraits::Motion::fixed ? 0 : 1;
        }
    }
    listener.clear();
    owner_filter->clear();
    return true;
}

void Physics::load(SnapshotReader& in) {
    ++state_->rearrangements;
    for (auto left = in.read<std::size_t>(); left > 0; --left) {
        state_->shapes.load_one(in);
    }
    auto records = in.read<PooledList<State::BodyRecord>>();
    if (!state_->keep_bodies_for(records)) {
        state_->reset_engine();
    }
    state_->bodies = std::move(records);
    in.read(state_->free_slots);
    in.read(state_->joints);
    in.read(state_->joints_made);
    in.read(state_->engine.layers());

    for (State::BodyRecord& record : state_->bodies) {
        if (record.id != BodyId::none && !state_->engine.bodies().IsAdded(jolt::to(record.id))) {
            state_->build_body(record, {}, {});
        }
    }
    for (auto& [id, joint] : state_->joints) {
        state_->build_joint(id, joint);
    }

    Recorder recorder(in);
    if (!state_->engine.system().RestoreState(recorder)) {
        throw std::runtime_error("a snapshot's bodies don't match their saved motion");
    }
    for (auto& [id, joint] : state_->joints) {
        joint.built->RestoreState(recorder);
    }
    state_->soft.load(in, recorder);
    for (const BodyId id : in.read<PooledList<BodyId>>()) {
        state_->engine.bodies().InvalidateContactCache(jolt::to(id));
    }
    // The tree's boxes have stretched from where the bodies were to where they are.
    if (state_->bodies.size() + state_->unbalanced_bodies > keeping_tuning.most_in_a_loose_tree) {
        state_->engine.system().OptimizeBroadPhase();
        state_->unbalanced_bodies = 0;
    }
}

} // namespace romp
