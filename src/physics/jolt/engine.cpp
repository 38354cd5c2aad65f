#include "physics/jolt/engine.hpp"

#include "base/pool.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#include <cstring>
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

/// Jolt makes lists in every step and query, and doesn't say how big one was as it frees it.
struct alignas(__STDCPP_DEFAULT_NEW_ALIGNMENT__) BlockHeader {
    std::size_t bytes = 0;
};

void* take_block(std::size_t wanted) {
    const std::size_t bytes = sizeof(BlockHeader) + wanted;
    return std::construct_at(static_cast<BlockHeader*>(pool::take(bytes)), bytes) + 1;
}

void give_block_back(void* block) {
    if (block != nullptr) {
        BlockHeader* header = static_cast<BlockHeader*>(block) - 1;
        pool::give_back(header, header->bytes);
    }
}

void* resize_block(void* block, std::size_t old_size, std::size_t new_size) {
    void* resized = take_block(new_size);
    if (block != nullptr) {
        std::memcpy(resized, block, std::min(old_size, new_size));
    }
    give_block_back(block);
    return resized;
}

} // namespace

Registration::Registration() {
    static std::once_flag once;
    std::call_once(once, [] {
        JPH::RegisterDefaultAllocator();
        JPH::Allocate = take_block;
        JPH::Reallocate = resize_block;
        JPH::Free = give_block_back;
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
