#include "render/camera.hpp"

#include <gtest/gtest.h>

namespace romp {

TEST(Camera, TheRayThroughAPointsPixelPassesThroughThePoint) {
    const Camera camera{.eye = {3, 4, 5}, .target = {0, 1, 0}};
    const Vec3 point{1, 0.5f, -2};
    for (const Vec2 size : {Vec2(1280, 720), Vec2(720, 1280)}) {
        const Ray ray = camera.ray_through(camera.pixel_of(point, size).value_or(Vec2()), size);
        EXPECT_LT(glm::distance(ray.at(glm::distance(camera.eye, point)), point), 1e-4f);
    }
}

TEST(Camera, APointBehindTheEyeHasNoPixel) {
    EXPECT_FALSE(Camera{}.pixel_of({0, 3, 20}, {1280, 720}));
}

} // namespace romp
