// A thing as a PC has it, ready to be carved: its pieces, and where their bones go as it moves.
#pragma once

#include "assets/toys/person.hpp"
#include "cook/cast.hpp"
#include "cook/ingredients.hpp"
#include "cook/picture/carving/sculpture.hpp"
#include "physics/physics.hpp"

namespace romp::cook::picture {

template <class Frame>
struct Sequence {
    enum class Pace : std::uint8_t { by_time, by_distance, imported };

    std::string name;
    std::vector<Frame> frames;
    float rate = 0; ///< Frames a second, or a metre.
    std::optional<std::size_t> loop_frame = 0;
    Pace pace = Pace::by_time;
};
/// Each frame has a matrix for each bone, from the pieces as they were sculpted.
using Motion = Sequence<std::vector<Mat4>>;

struct Subject {
    /// They move apart, so each is carved by itself.
    std::vector<Sculpture> pieces;
    std::vector<Motion> motions; ///< The first is how it is at rest.
    bool is_creature = false;
    bool is_imported = false;
    /// About which frame bends it most.
    std::vector<Mat4> bent;
};

class Subjects {
public:
    Subjects(const LevelIngredients& level, const Mentions& mentions)
        : level_(level), mentions_(mentions) {}

    /// Unturned, at that scale, and about its bottom centre. It isn't for a blockout shape.
    Subject of(const Placement& thing, Vec3 scale, bool moves);

private:
    Subject toy(const Block& block, const Placement& thing, Vec3 scale, bool moves) const;
    Subject model(const Block& block, const Placement& thing, Vec3 scale, bool moves) const;
    Subject person(const Placement& thing);
    Subject animal(const Block& block, const Placement& thing);
    Subject imported_creature(const Block& block, const Placement& thing);
    /// Those of its clips that are mentioned.
    void add_clips(Subject& subject, const Rigging& rigging, const Mat4& before,
                   std::span<const Mat4> sculpted) const;
    const Physics& nowhere();

    const LevelIngredients& level_;
    const Mentions& mentions_;
    std::optional<Wardrobe> wardrobe_;
    std::unique_ptr<Physics> physics_;
};

} // namespace romp::cook::picture
