// The toys with moving parts, and what their makers share. Each stands on its origin and faces +Z,
// and matches the body in the block file of the same name.
#pragma once

#include "assets/sculpt.hpp"
#include "assets/toys/paints.hpp"
#include "assets/toys/toy.hpp"

namespace romp::workshop {

Toy trampoline();
Toy balloon();
Toy coin();
Toy goal();
Toy start();
Toy lava();
Toy timer();
Toy checkpoint();
Toy bomb();
Toy ramp();

Toy button();
Toy launcher();
Toy door();
Toy fan();
Toy lamp();

Toy pane();
Toy vase();
Toy rock();
Toy brick_wall();
Toy ice();
Toy hay();
Toy car();
Toy cushion();
Toy jelly();
Toy banner();
Toy cloth();
Toy tree();
Toy fir_tree();
Toy shrub();
Toy boulder();
Toy plane();
Toy castle_wall();
Toy torch();

/// A tool's working end is at its origin.
Toy gun();
Toy match();
Toy sun_wand();
Toy plaster();
Toy brush();
Toy rope();
Toy glue();
Toy hinge();
Toy wheel();
Toy whistle();
Toy squisher();
Toy hill();
Toy spade();
Toy globe();
Toy keep();
Toy rally_flag();

/// Sculpts `make(sides)` twice: in full, and simply for shadows and for far away.
ModelRef model_of(const std::function<sculpt::Piece(int sides)>& make,
                  const Material& material = paints::varnish(), int joints = 0);

/// Lays what was made standing along Y so that it points along +Z.
Quat facing_forward();
/// A turn about a point other than the origin.
Mat4 pivoted(Vec3 pivot, Quat turn, Vec3 scale = Vec3(1));
/// A wobble that starts at 1 and dies away within about a second.
float twang(float seconds);

/// A five-pointed star with a ridge down each point, raised toward +Z from z = 0.
sculpt::Piece badge_star(float radius, float height);
/// A rivet's head, raised toward +Z from z = 0.
sculpt::Piece stud(float radius);
/// An arrow painted on thickly, lying on y = 0 and pointing along +Z.
sculpt::Piece painted_arrow(float length, float width);
/// Points on a spring that winds up Y from the origin.
std::vector<Vec3> helix(float radius, float height, float turns, int sides);

} // namespace romp::workshop
