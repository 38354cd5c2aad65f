// Draws props that are broken, dented or sinking, and the char and glow on anything at all.
#pragma once

#include "matter/fractures.hpp"
#include "render/draw_list.hpp"

#include <unordered_map>

namespace romp {

class WornProps {
public:
    /// What is drawn in place of a prop's own model.
    struct Form {
        std::shared_ptr<const Fracture> fracture; ///< Its cells are drawn, if there is no `model`.
        ModelRef model;
        ModelRef trim;   ///< The parts of it that keep their colour when it is painted.
        ModelRef source; ///< Its address is in the form's key, so no other model may take it.
        Bounds bounds;
        Vec3 colour{};
    };

    WornProps();

    /// The world's own, so that nothing is cut twice.
    void share(std::shared_ptr<Fractures> fractures) { fractures_ = std::move(fractures); }
    /// Null for a prop that still has its own form.
    std::shared_ptr<const Form> form_of(const Block& block, const Thing::Look& look);

    /// `like` gives the place, paint and glow.
    void draw(DrawList& list, const Form& form, const Thing::Look& look, Instance like) const;
    /// Its puddle or its ash, which takes no finish.
    void draw_heap(DrawList& list, const Form& form, const Thing::Look& look, Substance substance,
                   const Mat4& placed) const;

private:
    Form make_form(const Original& original, const Wear& wear) const;

    std::shared_ptr<Fractures> fractures_ = std::make_shared<Fractures>();
    std::unordered_map<std::uint64_t, std::shared_ptr<const Form>> forms_;
    std::size_t forms_in_use_ = 0;
    ModelRef puddle_;
    ModelRef ash_;
};

/// The colour that a prop has for being made of something else, unless it is painted.
std::optional<Vec3> coat_of(const Thing::Look& look);

/// Gives the instances from `first` on that material's sheen, and their char and glow.
void show_wear(DrawList& list, std::size_t first, const Block& block, const Thing::Look& look);

} // namespace romp
