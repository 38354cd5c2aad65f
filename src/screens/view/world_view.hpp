// Turns the world into each frame's list of things to draw.
#pragma once

#include "app/modules/picture.hpp"
#include "app/modules/simulation.hpp"
#include "app/toy_shelf.hpp"
#include "assets/toys/garden.hpp"
#include "screens/land/land_view.hpp"
#include "screens/matter/foresight.hpp"
#include "screens/rewind/rewinder.hpp"
#include "screens/view/gear_view.hpp"
#include "screens/view/held_things.hpp"
#include "screens/view/previews.hpp"
#include "screens/view/puppets.hpp"

namespace romp {

struct Outlook;

class WorldView final : public Module, public TickWatcher, public MomentPainter {
public:
    explicit WorldView(ToyShelf& shelf);
    ~WorldView() override;
    WorldView(const WorldView&) = delete;
    WorldView& operator=(const WorldView&) = delete;

    Declaration declare() const override { return {"view", {"simulation", "picture"}}; }
    void start(Modules& modules) override;
    void after_tick(const World& world) override;
    void after_jump(const World& world) override;
    void after_opening(const World& world) override;
    void advance(float seconds) override;
    void compose() override;
    void paint(DrawList& list, const Moment& moment) const override;
    /// The same two for any player at this machine, while the simulation speaks for them.
    void advance(Outlook& outlook, float seconds) const;
    void compose(Outlook& outlook);

    const Cast& cast() const { return cast_; }
    /// Those that should be heard just now. There are none while the world stands still.
    std::span<const LastingSound> lasting_sounds() const;
    /// What is drawn in place of the world, while time is wound back.
    const Moment* past() const;

private:
    void paint(DrawList& list, const Moment& moment, Outlook& outlook, Canvas* canvas) const;
    /// The tools of every walker, and the swings and loads of all but this player.
    void draw_players(DrawList& list, const HeldThings& held) const;
    void draw_grounds(DrawList& list, const Landscape& land) const;

    ToyShelf& shelf_;
    Modules* modules_ = nullptr;
    Simulation* simulation_ = nullptr;
    Picture* picture_ = nullptr;

    Cast cast_;
    /// It is sculpted while the window opens.
    std::shared_future<std::vector<Scenery>> garden_ = std::async(std::launch::async, garden);
    EffectsView effects_;
    mutable WornProps worn_; ///< Painting a past moment may add to its store of models.
    Foresight foresight_;
    Puppets puppets_{cast_, worn_, effects_};
    GearView gear_{cast_};
    Previews previews_{cast_};
    mutable LandView land_{cast_};
    std::unique_ptr<Outlook> first_outlook_;
    float seconds_since_hit_ = 1;
};

} // namespace romp
