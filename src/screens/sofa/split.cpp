#include "screens/sofa/split.hpp"

namespace romp {

std::vector<Rect> split_window(Vec2 window, int players) {
    const auto grid_of = [=](int columns) {
        return glm::ivec2(columns, (players + columns - 1) / columns);
    };
    glm::ivec2 grid = grid_of(1);
    for (int columns = 2; columns <= players; ++columns) {
        if (shared_scale(window / Vec2(grid_of(columns))) > shared_scale(window / Vec2(grid))) {
            grid = grid_of(columns);
        }
    }
    const Vec2 size = glm::max(glm::floor(window / Vec2(grid)), 1.0f);
    // Pixels that are left over go between the views, where the frame covers them.
    const Vec2 pitch = (window - size) / glm::max(Vec2(grid) - 1.0f, 1.0f);
    std::vector<Rect> views;
    for (int index = 0; index < grid.x * grid.y; ++index) {
        const Vec2 corner = glm::floor(pitch * Vec2(index % grid.x, index / grid.x));
        views.push_back({corner, corner + size});
    }
    return views;
}

} // namespace romp
