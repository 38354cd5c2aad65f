// A graphics card that stops answering. No driver can be asked to, so this program has its own
// `vkQueueSubmit2`, which the renderer finds before Vulkan's.
#include "app/modules/picture.hpp"
#include "app/modules/simulation.hpp"
#include "screens/toy_box.hpp"
#include "support/scratch.hpp"

#include <dlfcn.h>
#include <gtest/gtest.h>
#include <vulkan/vulkan.h>

#include <atomic>

namespace {

// NOLINTNEXTLINE(*-non-const-global-variables): Vulkan's function can reach nothing else.
std::atomic<int> submissions_to_lose = 0;

} // namespace

// NOLINTNEXTLINE(*-identifier-naming, *-inconsistent-declaration-parameter-name)
VkResult vkQueueSubmit2(VkQueue queue, uint32_t count, const VkSubmitInfo2* work, VkFence done) {
    if (submissions_to_lose > 0) {
        --submissions_to_lose;
        return VK_ERROR_DEVICE_LOST;
    }
    static const auto real =
        reinterpret_cast<PFN_vkQueueSubmit2>(dlsym(RTLD_NEXT, "vkQueueSubmit2"));
    return real(queue, count, work, done);
}

namespace romp::test {
namespace {

struct LostGpu : testing::Test {
    Scratch scratch;
    Log log;
    std::unique_ptr<ToyBox> box = or_throw(ToyBox::open({.seconds = 1e6,
                                                         .headless = true,
                                                         .size = Vec2(320, 240),
                                                         .quality = Quality::quick,
                                                         .validate = true,
                                                         .screenshot = scratch / "last.png",
                                                         .save = scratch / "lawn.romp.json",
                                                         .overlaps = true},
                                                        log));
    Modules& modules = box->modules();

    ~LostGpu() override { submissions_to_lose = 0; }

    /// Of a frame in which no time passes.
    Image picture() {
        modules.get<Picture>().save_this_frame(scratch / "frame.png");
        run_frame(modules, 0);
        return or_throw(decode_image(scratch.read("frame.png"), "frame.png"));
    }
};

} // namespace

TEST_F(LostGpu, ItIsTheSameWhileTheWorldTicksBesideTheDrawing) {
    const auto draw_a_frame = [&] {
        modules.get<Picture>().draw_this_frame();
        run_frame(modules, tick_seconds);
        run_frame(modules, tick_seconds);
    };
    submissions_to_lose = 1;
    draw_a_frame();
    ASSERT_TRUE(modules.can_go_on());
    ASSERT_EQ(log.error_count(), 1);
    EXPECT_GT(modules.get<Picture>().renderer().stats().triangles, 0);

    submissions_to_lose = 1000;
    draw_a_frame();
    EXPECT_FALSE(modules.can_go_on());
    EXPECT_EQ(log.errors().back().sentence, "The graphics card stopped answering.");
}

TEST_F(LostGpu, ItMayGoOrChangeQualityWhilePipelinesAreBeingMadeAhead) {
    const auto renderer = or_throw(
        Renderer::create({.validate = true, .quality = Quality::quick, .warm_up_threads = 4}, log));
    const auto draw_until_warming_up = [&] {
        for (int frame = 0; frame < 15; ++frame) {
            renderer->draw(DrawList(), nullptr, 64, 64);
        }
    };
    draw_until_warming_up();
    submissions_to_lose = 1;
    draw_until_warming_up();
    renderer->set_quality(Quality::fine);
    draw_until_warming_up();
    ASSERT_EQ(log.error_count(), 1);
    EXPECT_TRUE(log.errors()[0].sentence.contains("started it again"));
}

TEST_F(LostGpu, DrawingStartsAgainAndIfItCannotTheLevelIsStillSaved) {
    modules.get<Simulation>().send(command::Place{.block = "barrel"});
    for (int frame = 0; frame < 30; ++frame) {
        run_frame(modules, tick_seconds);
    }
    modules.get<Simulation>().set_paused(true);
    const Image before = picture();
    submissions_to_lose = 1;
    const Image after = picture();
    const auto differs = [](int one, int other) { return std::abs(one - other) > 8; };
    EXPECT_LT(std::ranges::count(std::views::zip_transform(differs, before.rgba, after.rgba), true),
              before.rgba.size() / 200);
    ASSERT_EQ(log.error_count(), 1);
    EXPECT_TRUE(log.errors()[0].sentence.contains("started it again"));

    submissions_to_lose = 1000;
    picture();
    EXPECT_FALSE(modules.can_go_on());
    modules.stop();
    EXPECT_EQ(log.errors().back().sentence, "The graphics card stopped answering.");
    EXPECT_TRUE(scratch.read("lawn.romp.json").contains("barrel"));
}

} // namespace romp::test
