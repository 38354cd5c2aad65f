#include "physics/jolt/engine.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#include <mutex>

namespace romp::jolt {
namespace {

// Memory behind these limits is only reserved; pages are touched as they are needed.
constexpr JPH::uint most_pairs = 1 << 18;
constexpr JPH::uint most_contacts = 1 << 17;
constexpr JPH::uint scratch_bytes = 128 << 20;

/// Jolt's 2 cm would show as toys sunk into the lawn.
constexpr float allowed_overlap = 0.005f;
constexpr float sleeping_speed = 0.05f;

} // namespace

Registration::Registration() {
    static std::once_flag once;
    std::call_once(once, [] {
        JPH::RegisterDefaultAllocator();
        static JPH::Factory factory;
        JPH::Factory::sInstance = &factory;
        JPH::RegisterTypes();
    });
}

Engine::Engine(const PhysicsOptions& options)
    : allow_sleep_(options.allow_sleep), scratch_(scratch_bytes),
      jobs_(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, std::max(options.threads, 1) - 1) {
    reset();
}

void Engine::reset() {
    system_ = std::make_unique<JPH::PhysicsSystem>();
    system_->Init(Physics::most_bodies, 0, most_pairs, most_contacts, layers_, layers_, layers_);
    system_->SetGravity({0, -gravity, 0});

    JPH::PhysicsSettings settings;
    settings.mPenetrationSlop = allowed_overlap;
    settings.mPointVelocitySleepThreshold = sleeping_speed;
    settings.mAllowSleeping = allow_sleep_;
    system_->SetPhysicsSettings(settings);
}

// A step of no time does just that, for one tree.
void Engine::mend_trees() {
    for (JPH::uint tree = 0; tree < layers_.GetNumBroadPhaseLayers(); ++tree) {
        system_->Update(0, 1, &scratch_, &jobs_);
    }
}

bool Engine::step() {
    return system_->Update(tick_seconds, 1, &scratch_, &jobs_) == JPH::EPhysicsUpdateError::None;
}

} // namespace romp::jolt
