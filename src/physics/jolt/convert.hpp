// Between Romp's types and Jolt's.
#pragma once

#include "physics/body.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/BodyID.h>

#include <utility>

namespace romp::jolt {

inline JPH::Vec3 to(Vec3 v) {
    return {v.x, v.y, v.z};
}

inline JPH::Quat to(Quat q) {
    return JPH::Quat(q.x, q.y, q.z, q.w).Normalized();
}

inline JPH::Mat44 to(const Pose& pose) {
    return JPH::Mat44::sRotationTranslation(to(pose.rotation), to(pose.position));
}

inline JPH::BodyID to(BodyId id) {
    return JPH::BodyID(std::to_underlying(id));
}

inline Vec3 from(JPH::Vec3Arg v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}

inline Quat from(JPH::QuatArg q) {
    return {q.GetW(), q.GetX(), q.GetY(), q.GetZ()};
}

inline BodyId from(JPH::BodyID id) {
    return BodyId{id.GetIndexAndSequenceNumber()};
}

} // namespace romp::jolt
