// Someone who plays at random, but with a purpose: they deal themselves every block, and every
// pastime on every device, before any comes round again.
#pragma once

#include "sturdy/fidget.hpp"
#include "ui/form/form.hpp"

#include <deque>

namespace romp::test {

class Child {
public:
    Child(Sitting& sitting, std::uint64_t seed);

    /// One pastime, of a second or a few.
    void take_a_turn();
    bool has_done_everything() const { return deals_ > 1 || (deals_ == 1 && turns_left_.empty()); }
    /// Those with a picture on the palette.
    const std::vector<std::string>& blocks() const { return blocks_; }
    /// The last few turns, for when something goes wrong.
    const std::deque<std::string>& diary() const { return diary_; }

private:
    struct Turn {
        const char* name;
        void (Child::*pastime)();
        Device device = Device::mouse;
    };

    void deal();
    void come_home();
    void linger(int most_frames) { sitting_.run(1 + random_.below(most_frames)); }
    Fidget::Spot somewhere();
    Fidget::Spot something();

    // In child_playing.cpp.
    void try_blocks();
    void try_block(const std::string& id);
    void rummage();
    void rewind();
    void walk();
    void play_with_a_friend();
    void play_a_round();
    void visit_a_game();
    void visit_a_level();
    void romp_about(int gestures);

    // In child_making.cpp.
    void build();
    void save_and_load();
    void look_inside();
    void edit_a_file();
    void browse_menus();
    /// One whose id starts with none of those that are `off_limits`.
    void press_any_of(const ui::Form& form, std::string_view prefix,
                      std::span<const std::string_view> off_limits);

    Sitting& sitting_;
    Random random_;
    Fidget hands_{sitting_, random_};
    std::vector<std::string> blocks_;
    std::vector<std::string> blocks_left_;
    std::vector<Turn> turns_left_;
    std::deque<std::string> diary_;
    int deals_ = 0;
    int saves_ = 0;
};

} // namespace romp::test
