// An `Input` driven by replay text, with a make-believe stage of 1000 × 720 pixels.
#pragma once

#include "input/input.hpp"
#include "input/replay_player.hpp"

#include <fmt/format.h>

#include <array>

namespace romp::test {

inline constexpr float frame_seconds = 1.0f / 60;

struct Desk : Stage {
    Desk() { input.set_view(size, 1); }

    Vec2 view_size() const override { return size; }
    float pixels_per_window_unit() const override { return density; }
    Result<Vec2> locate_picture(std::string_view id) override {
        if (id != "person") {
            return fail({.sentence = "There is no such picture."});
        }
        return Vec2(100, 650);
    }
    Result<Vec2> locate_world(Vec3 point) override {
        return Vec2(500 + 100 * point.x, 400 - 100 * point.y);
    }
    void screenshot(const std::filesystem::path& path) override { pictures.push_back(path); }
    Result<> rewind(float seconds) override {
        rewound += seconds;
        return {};
    }

    /// Plays `text` for that many frames, and gives their sum with the last one's state.
    InputFrame play(std::string_view text, int frames = 1) {
        ReplayPlayer player(or_throw(parse_replay(text, "desk.replay")), *this,
                            [this](const SDL_Event& event) { input.handle(event); });
        InputFrame sum;
        for (int count = 0; count < frames; ++count) {
            if (const Result<> played = player.play_frame(frame_seconds); !played) {
                throw Failure(played.error());
            }
            InputFrame frame = input.next_frame(frame_seconds);
            frame.happenings.insert(frame.happenings.begin(), sum.happenings.begin(),
                                    sum.happenings.end());
            frame.turn += sum.turn;
            frame.zoom *= sum.zoom;
            frame.drag += sum.drag;
            frame.slide += sum.slide;
            frame.pan += sum.pan;
            sum = frame;
        }
        return sum;
    }

    Vec2 size{1000, 720};
    float density = 1;
    Input input;
    std::vector<std::filesystem::path> pictures;
    float rewound = 0;
};

/// Such as "moved 10,20; pressed 10,20; undo".
inline std::string story(const InputFrame& frame) {
    constexpr std::array kinds{"moved", "pressed", "released", "cancelled"};
    std::string text;
    for (const Happening& happening : frame.happenings) {
        text += text.empty() ? "" : "; ";
        text += happening.kind == Happening::Kind::action
                    ? std::string(name_of(happening.action))
                    : fmt::format("{} {:.0f},{:.0f}", kinds[static_cast<int>(happening.kind)],
                                  happening.position.x, happening.position.y);
    }
    return text;
}

} // namespace romp::test
