// An animal being sculpted on its bones, and the parts that all kinds are made from.
//
// Each part is shaped in a space of its own, and then put on. That is what lets one recipe fit any
// proportions.
#pragma once

#include "assets/animals/animal.hpp"
#include "assets/jiggle/jiggle_rigger.hpp"
#include "assets/sculpt.hpp"
#include "assets/toys/paints.hpp"

namespace romp::animals {

using sculpt::Piece;

inline constexpr std::uint32_t hoof_brown = 0x4a3630;
inline constexpr std::uint32_t nose_black = 0x2a2024;
inline constexpr std::uint32_t blush = 0xff8f9c;

/// A piece, and its mirror image on the animal's right.
Piece both_sides(Piece left);
/// The direction that is so many degrees to the left of straight ahead, and up.
Vec3 toward(float left, float up);

class Carving {
public:
    enum class Detail : std::uint8_t { simple, full };
    enum class Foot : std::uint8_t { hoof, paw, claw, boot };

    /// An ellipsoid, in the head's space.
    struct Muzzle {
        Vec3 centre{};
        Vec3 radii{};

        Vec3 at(float left, float up) const { return centre + radii * toward(left, up); }
    };

    /// A spot of paint with a crisp edge.
    struct Patch {
        Vec3 near{};     ///< It lies on the surface nearest to this.
        Vec2 size{0.4f}; ///< Its radii, across and up.
        float ragged = 0;
    };

    Carving(const Anatomy& anatomy, Detail detail);

    // Shapes, cut as finely as this carving is. Small ones are left out of a simple carving.
    Piece ball(Vec3 centre, Vec3 radii) const;
    Piece rod(Vec3 from, Vec3 to, float from_radius, float to_radius) const;
    Piece bead(Vec3 centre, Vec3 radii) const;
    /// Flat in Z, from the origin up Y. A `taper` of 1 comes to a point, and -1 hangs like a drop.
    Piece leaf(Vec3 size, float taper) const;
    Piece globe() const;
    /// On a capsule of radius 1 that reaches `half_length` each way along Z.
    Piece patch(const Patch& patch, float half_length = 0) const;

    /// In the head's space, the skull is a ball of radius 1 at the origin.
    Mat4 head_space() const;
    Piece on_head(Piece piece) const;
    /// As far forward as the bones reach. The mouth is drawn on it.
    Muzzle muzzle(Vec3 radii, float drop);
    Piece bridge(const Muzzle& muzzle) const;
    Piece nostrils(const Muzzle& muzzle, float apart, float size) const;
    Piece cheeks(float left, float up) const;

    /// In the trunk's space, it is a capsule of radius 1 that reaches `half_length` along Z.
    Piece on_trunk(Piece piece) const;
    Piece trunk() const;
    float half_length() const;

    /// In these two, the part runs up Y from the origin, in metres. The mane's side is -Z.
    Piece on_neck(Piece piece) const;
    Piece on_tail(Piece piece) const;
    float neck_length() const;
    float neck_radius() const;
    float tail_length() const; ///< 0 for none.
    Piece neck() const;
    /// A strap round the neck, with `charm` hanging from its origin at the throat.
    Piece collar(Vec3 colour, Piece charm);

    /// `haunch` is how many times thicker than their bones they are at the hip.
    Piece legs(float haunch) const;
    Piece feet(Foot kind) const;
    Piece socks(float share_of_shin) const;
    std::size_t leg_count() const;
    float leg_radius() const;
    float girth() const { return anatomy_.bones[0].radius; }

    /// Puts a piece on the left flap of a pair, and its mirror image on the right.
    static Piece on_flaps(Piece left, int pair);
    /// Adds a pair of flaps, from `root` to `tip` in the head's space. Gives the left one's joint.
    int ear_pair(Vec3 root, Vec3 tip, float degrees, const JiggleFeel& feel);
    /// And one whose hinge is given in the trunk's.
    int wing_pair(Vec3 root, float degrees);

    /// Like `on_head`, `on_trunk` and `on_neck`, but it swings about `root`.
    Piece loose_on_head(Piece piece, Vec3 root, Vec3 tip, const JiggleFeel& feel);
    Piece loose_on_trunk(Piece piece, Vec3 root, Vec3 tip, const JiggleFeel& feel);
    Piece loose_on_neck(Piece piece, Vec3 root, Vec3 tip, const JiggleFeel& feel);
    /// That of the part that was last made loose, for what is painted on it.
    int last_joint() const { return chains_.back().first_joint; }
    /// Of all those, the flaps, the belly and the tail.
    JiggleRig jiggle_rig() const;

    bool is_full() const { return detail_ == Detail::full; }
    int sides() const { return is_full() ? 28 : 10; }

    Piece coat;
    Piece markings;
    Piece trimmings;
    Material finish{.roughness = 0.6f};
    /// How far up the trunk its wobble reaches, in the trunk's space. Set it before carving that.
    float belly_top = 0.7f;
    std::vector<Animal::Flap> flaps;
    std::vector<Animal::Colouring> colourings;
    PersonFace::Layout face{.eye_left = 27, .eye_up = 17, .eye_size = 1.3f, .mouth_size = 1.6f};

private:
    const Anatomy::Bone& neck_bone() const;
    int flap_pair(const Animal::Flap& left, Vec3 tip, const JiggleFeel& feel);
    /// Gives its joint.
    int add_flap(const Animal::Flap& flap, Vec3 tip, const JiggleFeel& feel);
    /// A flap that only swings.
    int add_loose_part(Anatomy::Index bone, Vec3 root, Vec3 tip, const JiggleFeel& feel);

    const Anatomy& anatomy_;
    Detail detail_;
    std::vector<JiggleChain> chains_; ///< One for each flap. The first is the belly.
};

} // namespace romp::animals
