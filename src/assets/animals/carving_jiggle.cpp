// `Carving`: the parts that swing.
#include "assets/animals/carving.hpp"

namespace romp::animals {

int Carving::add_flap(const Animal::Flap& flap, Vec3 tip, const JiggleFeel& feel) {
    const auto joint = static_cast<int>(anatomy_.bones.size() + flaps.size());
    flaps.push_back(flap);
    chains_.push_back({{flap.pivot, tip}, feel, joint});
    return joint;
}

int Carving::add_loose_part(Anatomy::Index bone, Vec3 root, Vec3 tip, const JiggleFeel& feel) {
    return add_flap({.bone = bone, .pivot = root, .degrees = 0}, tip, feel);
}

Piece Carving::loose_on_head(Piece piece, Vec3 root, Vec3 tip, const JiggleFeel& feel) {
    const int joint = add_loose_part(anatomy_.head(), head_space() * Vec4(root, 1),
                                     head_space() * Vec4(tip, 1), feel);
    return on_head(std::move(piece)).bind(joint);
}

Piece Carving::loose_on_trunk(Piece piece, Vec3 root, Vec3 tip, const JiggleFeel& feel) {
    const Vec3 middle = anatomy_.bones[1].joint;
    const int joint =
        add_loose_part(root.z > 0 ? 1 : 0, middle + root * girth(), middle + tip * girth(), feel);
    return on_trunk(std::move(piece)).bind(joint);
}

JiggleRig Carving::jiggle_rig() const {
    JiggleRigger rigger;
    for (const auto& [flap, chain] : std::views::zip(flaps, chains_)) {
        rigger.add(chain, rigger.frame_on(anatomy_, flap.bone));
    }
    const std::uint32_t hips = rigger.frame_on(anatomy_, 0);
    int parent = -1;
    for (const Anatomy::Index index : anatomy_.all(Anatomy::Role::tail)) {
        const Anatomy::Bone& bone = anatomy_.bones[index];
        parent = rigger.add(JiggleRig::Link{.parent = parent,
                                            .frame = rigger.frame_on(anatomy_, index),
                                            .base = hips,
                                            .pivot = bone.joint,
                                            .tip = bone.tip,
                                            .feel = jiggle_feels::tail,
                                            .joints = {std::uint32_t{index}},
                                            .skin_pivot = bone.joint});
    }
    // Both are a little bigger than they look, since an ear or a tail has a thickness.
    const Mat4 skull = head_space();
    rigger.keep_out({rigger.frame_on(anatomy_, anatomy_.head()), Vec3(skull[3]), Vec3(skull[3]),
                     1.25f * skull[0].x});
    rigger.keep_out({hips, anatomy_.bones[0].joint, anatomy_.bones[1].tip, 1.1f * girth()});
    return rigger.finish();
}

} // namespace romp::animals
