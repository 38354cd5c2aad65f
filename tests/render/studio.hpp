// A validating renderer with no window, and ways to look at what it draws.
#pragma once

#include "render/renderer.hpp"

#include <gtest/gtest.h>

namespace romp::test {

/// Each channel is from 0 to 255.
inline Vec4 pixel_at(const Image& image, Vec2 place) {
    const glm::ivec2 at(place);
    const std::size_t first = (std::size_t(at.y) * image.width + at.x) * 4;
    return {image.rgba.at(first), image.rgba.at(first + 1), image.rgba.at(first + 2),
            image.rgba.at(first + 3)};
}

/// Fails the test if validation has anything to say, even as the renderer is destroyed.
class Studio : public testing::Test {
protected:
    static constexpr int side = 128;

    explicit Studio(Quality quality = Quality::quick)
        : renderer(or_throw(Renderer::create({.validate = true, .quality = quality}, log))) {}

    void TearDown() override {
        renderer.reset();
        EXPECT_EQ(log.error_count(), 0U);
    }

    Instance& place(const ModelRef& model, Vec3 position, Vec3 scale = Vec3(1)) {
        models_.push_back(model);
        return list.instances.emplace_back(model.get(), Pose{position}.matrix(scale));
    }

    Image capture() { return renderer->capture(list, nullptr, side, side); }

    /// The colour that a fresh picture shows at a point of the world.
    Vec3 colour_at(Vec3 point) {
        return pixel_at(capture(), list.camera.pixel_of(point, Vec2(side)).value_or(Vec2(-1)));
    }

    Log log;
    std::unique_ptr<Renderer> renderer;
    DrawList list;

private:
    std::vector<ModelRef> models_;
};

} // namespace romp::test
