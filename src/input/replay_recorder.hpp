// Writes SDL's input events down as a replay.
#pragma once

#include "base/math.hpp"
#include "input/fingers.hpp"

#include <map>
#include <string>

union SDL_Event;

namespace romp {

class ReplayRecorder {
public:
    void set_view(Vec2 size_in_pixels, float pixels_per_window_unit);
    void set_captured(bool captured) { captured_ = captured; }
    void handle(const SDL_Event& event);
    /// The run began past the intro and the title, so its replay must too.
    void note_no_menus() { text_ = text_.empty() ? "0 dismiss\n" : text_; }
    /// Ends a frame that lasted `seconds`.
    void next_frame(float seconds) { clock_seconds_ += seconds; }

    const std::string& text() const { return text_; }

private:
    void record_motion(std::string_view verb, Vec2 position);
    void record_mouse_button(const SDL_Event& event);
    void record_key(const SDL_Event& event);
    void record_finger(const SDL_Event& event);
    void record_pad(const SDL_Event& event);
    void write(std::string_view step);

    std::string text_;
    double clock_seconds_ = 0;
    Vec2 window_size_{1280, 720};
    std::optional<Vec2> mouse_;
    bool captured_ = false;
    std::map<int, int> keys_written_as_;
    std::vector<std::optional<Fingers::Id>> fingers_; ///< Each is written as its index plus 1.
};

} // namespace romp
