// Carrying an action out: from a mind and what it sees to what it wants of its body.
#pragma once

#include "minds/mind.hpp"

namespace romp::minds {

struct Wish {
    enum class Deed : std::uint8_t { none, arrives, gives_up, strikes, picks_up };

    Vec3 goal{};
    float speed = 0;          ///< At 0 it stands.
    std::optional<Vec3> face; ///< Turned to while it stands.
    /// It looks at its focus, at the player, at what it faces, or where it is going.
    enum class Eyes : std::uint8_t { ahead, focus, player, point } eyes = Eyes::ahead;
    float graze = 0;
    float rest = 0;
    float crouch = 0;
    Deed deed = Deed::none;
    /// The map has vouched for the straight way to its goal.
    bool is_routed = false;
    bool jostles = false; ///< It makes no room for others.
};

/// Starts a bout of a pastime.
void begin(Mind& mind, const Scene& scene, Action action);
/// `focus` is the figure of the bout's, if that still exists.
Wish pass_time(Mind& mind, const Scene& scene, const std::optional<Figure>& focus);
/// `target` is the order's thing or point, or for something that it carries, where that is to go.
Wish obey(Mind& mind, const Scene& scene, const Order& order, const Figure& target);

// What pastimes and orders share.
/// Goes at up to `speed`, and slows down to stop `short_by` that much.
Wish head_for(const Scene& scene, Vec3 goal, float speed, float short_by = 0);
/// Keeps pace with it. Once it has caught up, it stands until it is `slack` farther off.
Wish keep_up(Bout& bout, const Scene& scene, const Figure& leader, float distance, float slack);
Wish attack(Bout& bout, const Scene& scene, const Figure& target);
/// From its nose to the other's edge, were it facing that.
float gap_to(const Figure& self, const Figure& other);

} // namespace romp::minds
