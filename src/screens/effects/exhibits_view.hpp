// How marks and sprites are drawn.
#pragma once

#include "game/show/exhibits.hpp"
#include "render/draw_list.hpp"

#include <functional>

namespace romp {

class Canvas;

/// Where something that goes with a thing is drawn just now. Nothing if that thing isn't drawn.
using PlaceFinder = std::function<std::optional<Pose>(const JointEnd&)>;
/// What the finish of each marked thing must ask for.
using DecalsByThing = std::map<ThingId, DecalRange>;

DecalsByThing draw_marks(DrawList& list, const MarkSet& marks, const PlaceFinder& find);
void draw_sprite_pictures(DrawList& list, const SpriteSet& sprites, const PlaceFinder& find);
/// On a canvas of `size` that lies over the list's picture.
void draw_sprite_words(Canvas& canvas, Vec2 size, const DrawList& list, const SpriteSet& sprites,
                       const PlaceFinder& find);

} // namespace romp
