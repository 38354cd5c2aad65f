// The other players, as this one sees them: a hand in each one's colour where they point, and their
// names beside those, over their walkers and over what they have selected.
#pragma once

#include "app/modules/picture.hpp"
#include "app/modules/simulation.hpp"

namespace romp {

class OthersHud final : public Module {
public:
    Declaration declare() const override { return {"others", {"view"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void advance(float seconds) override;
    void compose() override;

private:
    /// Where a player points arrives in steps, and this glides after it.
    struct Glove {
        Vec3 at{};
        float size = 0;
        float grip = 0; ///< 1 while they carry something.
    };

    void draw_glove(const Player& player, const Glove& glove) const;
    /// A tag whose tail is on the top of a thing.
    void draw_tag_over(const Player& player, ThingId thing) const;
    std::optional<Vec2> pixel_of(Vec3 point) const;

    Modules* modules_ = nullptr;
    std::map<PlayerId, Glove> gloves_;
};

} // namespace romp
