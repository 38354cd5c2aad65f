// An animal as it is drawn. It is sculpted to fit an anatomy, and every one of its kind shares the
// models: they differ only in their tints.
#pragma once

#include "assets/anatomy.hpp"
#include "assets/toys/person_face.hpp"

#include <string_view>

namespace romp {

struct JiggleRig;

struct Animal {
    struct Colouring {
        Vec3 coat{1};
        std::optional<Vec3> markings; ///< Without one, a deeper shade of the coat.
    };

    /// An ear, a wing or the like, which moves only for show.
    struct Flap {
        Anatomy::Index bone = 0;
        Vec3 pivot{};
        Vec3 axis = z_axis;
        float degrees = 20; ///< How far it lifts when the animal is excited.
        float hertz = 2.5f;
    };

    /// A `model` that is not one of `animal_names` gives a made-up animal that suits the bones.
    static Animal make(std::string_view model, const Anatomy& anatomy);

    // Skinned to the bones, and then to one joint for each flap.
    ModelRef coat;
    ModelRef markings;
    ModelRef trimmings; ///< Already painted.
    std::vector<Flap> flaps;
    std::shared_ptr<const JiggleRig> jiggle;
    std::vector<Colouring> colourings;

    PersonFace face;
    Anatomy::Index head = 0;
    Mat4 face_at_rest{1};
};

std::vector<std::string_view> animal_names();

} // namespace romp
