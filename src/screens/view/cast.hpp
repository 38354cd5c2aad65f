// The models of everything that can appear, and how toys and people are put on a draw list.
#pragma once

#include "assets/animals/animal.hpp"
#include "assets/toys/person.hpp"
#include "assets/toys/toy.hpp"
#include "motion/figure.hpp"
#include "render/draw_list.hpp"
#include "screens/view/expression.hpp"
#include "screens/view/fastenings.hpp"
#include "screens/view/soft/bending.hpp"
#include "world/things.hpp"

namespace romp {

class Jiggling;

/// Changes to how one thing is drawn.
struct Flourish {
    Mat4 warp{1}; ///< In world space, after everything else.
    Vec3 glow{};
    std::optional<Vec3> paint; ///< It covers only a person's clothes, or an animal's coat.
    Vec3 light{};              ///< What a toy shines with.
    float light_reach = Light{}.reach;
    float light_cone = Light{}.cone;
    bool light_shadows = true;
    std::span<const Playback> clips; ///< That a creature is playing.
    const Jiggling* jiggling = nullptr;
    float blend = 1; ///< How far its jiggling is from the tick before last to the last.
};

struct Costume {
    Outfit outfit;
    Physique physique;
    std::uint32_t variant = 0;
};

class Cast {
public:
    /// Anything but a person.
    struct Prop {
        const Block& block;
        const Toy& toy;
        const Thing::Look& look;
    };

    Cast();

    /// Sculpted the first time that it is asked for. It lasts as long as the cast.
    const Toy& toy(const Block& block) const;
    Costume costume(std::uint32_t variant) const;
    /// What swings on a thing, or null if nothing does. Only a built-in person needs the costume.
    std::shared_ptr<const JiggleRig> jiggle_rig(const Block& block, const Costume& costume,
                                                const std::optional<Jiggle>& jiggle) const;

    /// `placed` includes its size.
    static void draw_toy(DrawList& list, const Toy& toy, const Mat4& placed,
                         const Playing& playing = {}, const Flourish& flourish = {});
    /// As its toy, unless it is a blockout shape or is playing one of its model's clips.
    static void draw_prop(DrawList& list, const Prop& prop, const Mat4& placed,
                          const Playing& playing, const Flourish& flourish);
    void draw_person(DrawList& list, const Costume& costume, const BonePoses& poses,
                     const Expression& expression, const Flourish& flourish = {}) const;
    /// Any creature, whatever its block makes it look like.
    void draw_creature(DrawList& list, const Block& block, const Costume& costume,
                       const BonePoses& poses, const Expression& expression,
                       const Flourish& flourish = {}) const;
    /// Standing at ease, for one that isn't in the world.
    void draw_standing(DrawList& list, const Block& block, std::uint32_t variant, const Pose& feet,
                       const Expression& expression, const Flourish& flourish = {}) const;
    /// For a person who isn't in the world: one about to be placed, or one on a card.
    void draw_figure(DrawList& list, std::uint32_t variant, const Figure& figure, const Pose& feet,
                     const Expression& expression, const Flourish& flourish = {}) const;

    /// A star that faces the camera, spun by `angle`.
    void draw_star(DrawList& list, Vec3 point, float size, float angle) const;

    const ModelRef star;
    const ModelRef puff;
    const ModelRef ring;
    const Fastenings fastenings;
    mutable SoftSkins soft_skins;

private:
    const Rig& rig_of(std::uint32_t variant) const;
    const Animal& animal(const Block& block) const;
    void draw_animal(DrawList& list, const Block& block, std::uint32_t variant,
                     const BonePoses& poses, const Expression& expression,
                     const Flourish& flourish) const;
    static void draw_face(DrawList& list, const PersonFace& face, const Instance& head,
                          Vec3 hair_colour, const Expression& expression);

    Wardrobe wardrobe_;
    mutable std::map<AnatomyRef, Animal> animals_;
    mutable std::map<int, Rig> figures_rigs_; ///< By build.
    /// By the bones that were named, and whether others were found by name.
    mutable std::map<std::tuple<ModelRef, AnatomyRef, std::string, bool>,
                     std::shared_ptr<const JiggleRig>>
        imported_jiggles_;
    Toy placeholder_;
    Toy nothing_;
    mutable std::map<std::string, std::optional<Toy>> named_toys_;
    mutable std::map<const Model*, Toy> imported_toys_;
    mutable std::map<std::pair<std::string, std::string>, Toy> plain_toys_; ///< By id and text.
};

} // namespace romp
