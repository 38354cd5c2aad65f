#include "physics/jolt/soft/padding.hpp"

#include "physics/jolt/convert.hpp"

#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/SimShapeFilter.h>

namespace romp::jolt {
namespace {

/// The user data of a shape.
enum Mark : std::uint8_t { unmarked, whole_mark, outside_mark, rind_mark, core_mark };

constexpr std::array<std::pair<Mark, float>, 3> copies{
    {{outside_mark, 1}, {rind_mark, 0.93f}, {core_mark, 0.62f}}};

bool is_padded(const JPH::Body& body) {
    return body.GetShape()->GetUserData() == whole_mark;
}

class PaddingFilter final : public JPH::SimShapeFilter {
public:
    bool ShouldCollide(const JPH::Body& first, const JPH::Shape* first_shape,
                       const JPH::SubShapeID& /*first_part*/, const JPH::Body& second,
                       const JPH::Shape* second_shape,
                       const JPH::SubShapeID& /*second_part*/) const override {
        const Mark wanted = first.IsSoftBody()                      ? outside_mark
                            : is_padded(first) && is_padded(second) ? rind_mark
                                                                    : core_mark;
        const auto passes = [wanted](const JPH::Shape* shape) {
            return shape->GetUserData() <= whole_mark || shape->GetUserData() == wanted;
        };
        return passes(first_shape) && passes(second_shape);
    }
};

/// The soft one decides, or a rubber ball would bounce off a cushion.
float bounce_of(const JPH::Body& first, const JPH::SubShapeID& /*first_part*/,
                const JPH::Body& second, const JPH::SubShapeID& /*second_part*/) {
    const auto is_soft = [](const JPH::Body& body) { return body.IsSoftBody() || is_padded(body); };
    // Nodes that bounced off a loose body would fly away with its speed.
    if (first.IsSoftBody() && second.IsDynamic()) {
        return 0;
    }
    if (is_soft(first) != is_soft(second)) {
        return (is_soft(first) ? first : second).GetRestitution();
    }
    const float one = first.GetRestitution();
    const float other = second.GetRestitution();
    return is_soft(first) ? std::min(one, other) : std::max(one, other);
}

} // namespace

JPH::RefConst<JPH::Shape> padded(const Shape& shape, Vec3 middle, ShapeCache& shapes) {
    JPH::StaticCompoundShapeSettings whole;
    whole.mUserData = whole_mark;
    for (const auto& [mark, size] : copies) {
        // The cache's own shape is shared with hard bodies, so the mark goes on a wrapper.
        const JPH::Ref<JPH::Shape> copy = new JPH::RotatedTranslatedShape(
            to(middle * (1 - size)), JPH::Quat::sIdentity(), shapes.get(scaled(shape, size)).built);
        copy->SetUserData(mark);
        whole.AddShape(JPH::Vec3::sZero(), JPH::Quat::sIdentity(), copy.GetPtr());
    }
    return whole.Create().Get().GetPtr();
}

void heed_padding(JPH::PhysicsSystem& system, bool heeds) {
    static const PaddingFilter filter;
    system.SetSimShapeFilter(heeds ? &filter : nullptr);
    if (heeds) {
        system.SetCombineRestitution(bounce_of);
    }
}

} // namespace romp::jolt
