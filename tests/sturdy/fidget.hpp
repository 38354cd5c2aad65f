// One pair of hands on a mouse and keys, a touch screen or a pad. Each gesture becomes the events
// that hardware sends, and takes as many frames as it would.
#pragma once

#include "base/random.hpp"
#include "input/replay_player.hpp"
#include "sturdy/sitting.hpp"

namespace romp::test {

class Fidget final : private romp::Stage {
public:
    /// In pixels. A gesture does nothing with a spot that isn't showing.
    using Spot = std::optional<Vec2>;

    Fidget(Sitting& sitting, Random& random) : sitting_(sitting), random_(random) {}

    Spot picture(std::string_view id);
    Spot at(Vec3 point);

    void press(Spot spot) { drag({spot}); }
    /// False if there is no such picture just now.
    bool press(std::string_view id);
    /// It may be `interrupted` on the way by a key, a second finger or a pulled plug.
    void drag(const std::vector<Spot>& path, bool interrupted = false);
    /// The keys, the pad's button, or for a finger the picture.
    void ask(std::string_view keys, std::string_view button, std::string_view id);
    /// Lines of a replay, without their times. Each takes a frame, and "" only waits.
    void perform(const std::vector<std::string>& steps);
    /// Does the one, waits, and does the other.
    void hold(const std::string& begin, int frames, const std::string& end);
    void turn_the_view();

    Device device = Device::mouse;
    int pad = 1;

private:
    Vec2 view_size() const override;
    Result<Vec2> locate_picture(std::string_view /*id*/) override { return fail({}); }
    Result<Vec2> locate_world(Vec3 /*point*/) override { return fail({}); }
    void screenshot(const std::filesystem::path& /*path*/) override {}
    Result<> rewind(float /*seconds*/) override { return fail({}); }

    std::string fraction(Vec2 pixel) const;
    std::vector<std::string> interruption();

    Sitting& sitting_;
    Random& random_;
};

} // namespace romp::test
