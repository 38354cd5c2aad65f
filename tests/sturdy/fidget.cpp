#include "sturdy/fidget.hpp"

#include "app/modules/controls.hpp"

namespace romp::test {

Fidget::Spot Fidget::picture(std::string_view id) {
    const Result<Vec2> found = sitting_.modules().get<Controls>().locate_picture(id);
    return found ? Spot(*found) : std::nullopt;
}

Fidget::Spot Fidget::at(Vec3 point) {
    const Result<Vec2> found = sitting_.modules().get<Controls>().locate_world(point);
    // The edges have panels and pictures, which are pressed only on purpose.
    const Vec2 view = view_size();
    return found ? Spot(glm::clamp(*found, Vec2(0.27f) * view, Vec2(0.72f, 0.68f) * view))
                 : std::nullopt;
}

bool Fidget::press(std::string_view id) {
    const Spot spot = picture(id);
    press(spot);
    return spot.has_value();
}

void Fidget::drag(const std::vector<Spot>& path, bool interrupted) {
    std::vector<std::string> steps;
    const auto button = [&](bool is_down) {
        return device == Device::pad ? fmt::format("pad {} button a {:d}", pad, is_down)
                                     : fmt::format("mouse {} left", is_down ? "down" : "up");
    };
    for (const Spot& spot : path) {
        if (!spot) {
            return;
        }
        const std::string place = fraction(*spot);
        if (!steps.empty()) {
            steps.push_back("point screen " + place);
            steps.resize(steps.size() + 1 + random_.below(3));
        } else if (device == Device::finger) {
            steps = {"finger down 1 " + place};
        } else if (device == Device::pad) {
            // It is the pad's ring that points, once the pad has been touched.
            steps = {fmt::format("pad {} axis leftx 0\n0 point screen {}", pad, place),
                     button(true)};
        } else {
            steps = {"mouse move " + place, button(true)};
        }
    }
    if (interrupted) {
        steps.append_range(interruption());
    }
    steps.push_back(device == Device::finger ? "finger up 1" : button(false));
    perform(steps);
}

std::vector<std::string> Fidget::interruption() {
    const std::array<std::vector<std::string>, 10> ways{
        {{"key Escape"},
         {"key Ctrl+Z"},
         {"key Ctrl+Y"},
         {"key F2"},
         {"key F3"},
         {"key down Z", "", "", "", "key up Z"},
         {"finger down 2 0.5 0.5", "finger cancel 2"},
         {"pad detach", "pad attach"},
         {"mouse leave"},
         {"unfocus"}}};
    return random_.pick(ways);
}

void Fidget::ask(std::string_view keys, std::string_view button, std::string_view id) {
    if (device == Device::mouse && !keys.empty()) {
        perform({fmt::format("key {}", keys)});
    } else if (device == Device::pad && !button.empty()) {
        hold(fmt::format("pad {} button {} 1", pad, button), 0,
             fmt::format("pad {} button {} 0", pad, button));
    } else {
        press(id);
    }
}

void Fidget::hold(const std::string& begin, int frames, const std::string& end) {
    std::vector<std::string> steps{begin};
    steps.resize(1 + frames);
    steps.push_back(end);
    perform(steps);
}

void Fidget::turn_the_view() {
    const float across = random_.between(0.35f, 0.65f);
    if (device == Device::mouse) {
        perform({"mouse move 0.5 0.5", "mouse down right", fmt::format("mouse move {} 0.5", across),
                 "mouse up right"});
    } else if (device == Device::finger) {
        perform({"finger down 1 0.4 0.5", "finger down 2 0.6 0.5",
                 fmt::format("finger move 1 0.4 {}", across), "finger up 1", "finger up 2"});
    } else {
        hold(fmt::format("pad axis rightx {}", 6 * (across - 0.5f)), 10, "pad axis rightx 0");
    }
}

void Fidget::perform(const std::vector<std::string>& steps) {
    std::string text;
    for (const auto& [frame, step] : steps | std::views::enumerate) {
        text += step.empty() ? "" : fmt::format("{:.4f} {}\n", seconds_in(frame), step);
    }
    ReplayPlayer player(or_throw(parse_replay(text, "gesture")), *this,
                        [this](const SDL_Event& event) {
                            sitting_.modules().each<DeviceWatcher>(
                                [&](DeviceWatcher& watcher) { watcher.on_device_event(event); });
                        });
    while (!player.finished()) {
        or_throw(player.play_frame(tick_seconds));
        sitting_.run(1);
    }
    sitting_.run(1);
}

Vec2 Fidget::view_size() const {
    return sitting_.modules().get<Display>().whole();
}

std::string Fidget::fraction(Vec2 pixel) const {
    const Vec2 share = pixel / view_size();
    return fmt::format("{:.5f} {:.5f}", share.x, share.y);
}

} // namespace romp::test
