// What stands in for a model that is missing: a box with a question on it, and the model's name.
#pragma once

#include "assets/model.hpp"
#include "render/camera.hpp"
#include "ui/rect.hpp"

#include <string_view>

namespace romp {

class Canvas;

/// A metre each way.
ModelRef placeholder_model();

struct NameTag {
    std::string_view asset;
    Vec3 point{};
};

/// Only the nearest few, and none over another.
void draw_name_tags(Canvas& canvas, std::vector<NameTag> tags, const Camera& camera, Vec2 size,
                    float dp);

} // namespace romp
