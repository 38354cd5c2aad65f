// `Physics`: snapshots. Loading rebuilds every body and joint under its old id, and then lets Jolt
// restore what it knows: motion, sleep, and the contacts and impulses it carries between steps.
#include "physics/jolt/state.hpp"

#include <Jolt/Physics/StateRecorder.h>

#include <set>

namespace romp {
namespace {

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

std::set<jolt::ShapeCache::Key> Physics::State::shapes_in_use() const {
    std::set<jolt::ShapeCache::Key> in_use;
    for (const BodyRecord& record : bodies) {
        if (record.id != BodyId::none) {
            in_use.insert(record.shape);
        }
    }
    return in_use;
}

void Physics::save(SnapshotWriter& out) const {
    const std::set<jolt::ShapeCache::Key> in_use = state_->shapes_in_use();
    out.write(in_use.size());
    for (const auto key : in_use) {
        out.write(state_->shapes.at(key).description);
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
}

void Physics::load(SnapshotReader& in) {
    for (auto left = in.read<std::size_t>(); left > 0; --left) {
        state_->shapes.get(in.read<Shape>());
    }
    in.read(state_->bodies);
    in.read(state_->free_slots);
    in.read(state_->joints);
    in.read(state_->joints_made);
    in.read(state_->engine.layers());

    state_->reset_engine();
    for (State::BodyRecord& record : state_->bodies) {
        record.joint_count = 0;
        if (record.id != BodyId::none) {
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
    // The tree was built with every body at the origin.
    state_->engine.system().OptimizeBroadPhase();
    state_->unbalanced_bodies = 0;
}

} // namespace romp
