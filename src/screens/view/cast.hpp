// The models of everything that can appear, and how a person is put together on a draw list.
#pragma once

#include "app/toy_shelf.hpp"
#include "assets/toys/person.hpp"
#include "motion/figure.hpp"
#include "render/draw_list.hpp"
#include "screens/view/expression.hpp"

namespace romp {

/// Changes to how one thing is drawn.
struct Flourish {
    Mat4 warp{1}; ///< In world space, after everything else.
    Vec3 glow{};
};

struct Costume {
    Outfit outfit;
    Physique physique;
};

class Cast {
public:
    explicit Cast(const ToyShelf& shelf);

    const Model& prop(const Block& block) const;
    Costume costume(std::uint32_t variant) const;

    void draw_person(DrawList& list, const Costume& costume, const BonePoses& poses,
                     const Expression& expression, const Flourish& flourish = {}) const;
    /// For a person who isn't in the world: one about to be placed, or one on a card.
    void draw_figure(DrawList& list, std::uint32_t variant, const Figure& figure, const Pose& feet,
                     const Expression& expression, const Flourish& flourish = {}) const;

    const ModelRef bat;
    const ModelRef star;
    const ModelRef puff;
    const ModelRef ring;

private:
    void draw_face(DrawList& list, const Instance& head, Vec3 hair_colour,
                   const Expression& expression) const;

    const ToyShelf& shelf_;
    Wardrobe wardrobe_;
    std::map<std::string, ModelRef, std::less<>> props_;
};

} // namespace romp
