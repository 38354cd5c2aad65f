// Replays written as a list of what a player does, on any one device.
#pragma once

#include "screens/player.hpp"

namespace romp::test {

/// Writes a replay for one device. A spot is a picture's id, or what may follow `point`.
class Hands {
public:
    explicit Hands(Device device = Device::mouse) : device_(device) {
        if (device == Device::pad) {
            step("pad attach").button("ls");
        }
    }

    Hands& step(std::string_view words, float seconds = 0.05f) {
        replay_ += fmt::format("{:.2f} {}\n", seconds_, words);
        seconds_ += seconds;
        return *this;
    }
    Hands& button(std::string_view name) {
        return step(fmt::format("pad button {} 1", name))
            .step(fmt::format("pad button {} 0", name));
    }
    Hands& type(std::string_view text) {
        return step(fmt::format("text {}", text)).step("key Return");
    }
    Hands& wait(float seconds) {
        seconds_ += seconds;
        return *this;
    }
    Hands& press(std::string_view spot) { return point(spot).down().up(); }
    Hands& drag(std::string_view from, std::string_view to) {
        return point(from).down().point(to).wait(0.05f).up();
    }
    Hands& swing() { return wait(0.4f).press("bat").press("world 0 1.1 0").wait(1); }

    std::unique_ptr<Player> play(std::optional<std::string> look = "bat",
                                 Level level = lawn_with("person")) const {
        return run({.look = std::move(look)}, std::move(level));
    }
    std::unique_ptr<Player> run(PlayOptions options, Level level) const {
        auto player = std::make_unique<Player>(replay_, std::move(options), std::move(level));
        player->until(seconds_ + 0.1f);
        return player;
    }

    Hands& point(std::string_view spot) {
        return step(fmt::format("point {}{}", spot.contains(' ') ? "" : "picture ", spot),
                    device_ == Device::finger ? 0 : 0.05f);
    }
    Hands& down() { return one_of({"mouse down left", "finger down 1", "pad button a 1"}); }
    Hands& up() { return one_of({"mouse up left", "finger up 1", "pad button a 0"}); }

    const std::string& replay() const { return replay_; }

private:
    Hands& one_of(const std::array<std::string_view, 3>& ways) {
        return step(ways.at(std::to_underlying(device_)));
    }

    Device device_;
    std::string replay_;
    float seconds_ = 0.1f;
};

} // namespace romp::test
