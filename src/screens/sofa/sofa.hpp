// The players at this machine: whose pad is whose, and who has which part of the window. The first
// player has the program's own modules, and each of the others a `Seat`.
#pragma once

#include "screens/pointer_claim.hpp"
#include "screens/sofa/seat.hpp"

#include <set>

namespace romp {

class Sofa final : public Module, public Usher, public TickWatcher, public PointerClaim {
public:
    Declaration declare() const override { return {"sofa", {"controls", "simulation", "packs"}}; }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void advance(float seconds) override;
    void stop() override;
    void after_tick(const World& world) override;
    void after_jump(const World& world) override;
    void after_opening(const World& world) override;

    bool takes(const SDL_Event& event) override;
    Locator* last_seat() override { return is_lent_ ? nullptr : seat_of(last_pad_); }
    /// The first player's mouse does nothing in the others' views.
    bool claims(Vec2 pixel) const override;

    std::span<const std::unique_ptr<Seat>> seats() const { return seats_; }
    /// The first player's, then each seat's, and then any that is spare. Empty while one player has
    /// the whole window.
    std::span<const Rect> views() const { return views_; }
    bool has_room() const;
    /// The first player's, or 0.
    int first_pad() const { return first_pad_; }
    /// Those that are plugged in and have no seat. The first player's may be one.
    PooledList<int> loose_pads() const;
    /// Whoever opened the menu that is showing, unless that was the first player.
    Seat* opener() const;

    /// For this frame, A seats a pad although a menu is open.
    void invite(bool even_the_firsts) { invitation_ = even_the_firsts; }
    void seat(int pad);
    void unseat(PlayerId player);

private:
    // In sofa_pads.cpp.
    Seat* seat_of(int pad) const;
    bool takes_from_desk(const SDL_Event& event);
    void on_plugged(int pad, bool is_in);
    bool is_asking_to_join(int pad) const;
    void say_there_is_no_room();
    bool is_named_in_bindings(int pad) const;

    /// Whether a menu, Build or Look inside has the whole window.
    bool is_window_taken() const;
    void arrange();
    void share_out(Vec2 window);
    void furnish_seats();
    /// Has the world's list of players agree with who is here.
    void call_the_roll();
    void answer_for(PlayerId id, const Badge& badge);
    std::string spare_name() const;

    Modules* modules_ = nullptr;
    Controls* controls_ = nullptr;
    Simulation* simulation_ = nullptr;
    std::vector<std::unique_ptr<Seat>> seats_;
    std::vector<Rect> views_;
    /// While the window is taken, every pad works whatever has it.
    bool is_lent_ = false;
    PlayerId opener_ = PlayerId::none;
    /// Those that have left, and that a rewind may bring back.
    std::set<PlayerId> gone_;
    /// What has been sent for the next tick: each one's badge, or nothing if they are leaving.
    std::map<PlayerId, std::optional<Badge>> told_;

    std::set<int> plugged_;
    int first_pad_ = 0;
    int last_pad_ = 0;
    bool is_first_unplugged_ = false;
    bool is_first_at_desk_ = false;
    /// The one for the next frame and that for this: whether it is for the first player's pad too.
    std::optional<bool> invitation_;
    std::optional<bool> open_invitation_;
};

} // namespace romp
