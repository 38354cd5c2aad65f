// The built-in person. Everyone is put together from one wardrobe of shared models, so a crowd in
// which no two look alike still draws as a few dozen batches.
#pragma once

#include "assets/toys/person_body.hpp"
#include "assets/toys/person_face.hpp"
#include "assets/toys/person_head.hpp"
#include "base/pool.hpp"

namespace romp {

struct JiggleRig;
struct Physique;

struct Outfit {
    struct Garment {
        const Model* model = nullptr;
        Vec3 tint{1};

        bool operator==(const Garment&) const = default;
    };

    PooledList<Garment> body; ///< Skinned.
    PooledList<Garment> head; ///< Rigid, about the centre of the head.
    Vec3 hair_colour{};
    Vec3 shirt_colour{};
    Vec3 trouser_colour{};

    bool operator==(const Outfit&) const = default;
};

class Wardrobe {
public:
    /// The same variant always gives the same outfit. It points into this wardrobe.
    Outfit outfit(std::uint32_t variant) const;
    /// What swings on someone of that build in one of these outfits.
    JiggleRig jiggle_rig(const Outfit& outfit, const Physique& physique) const;
    const PersonFace& face() const { return face_; }

private:
    PersonBody body_ = PersonBody::make();
    PersonHead head_ = PersonHead::make();
    PersonFace face_ = PersonFace::make({});
};

} // namespace romp
