// Decides when `sound.record` is obeyed, and chooses its files. A recording starts only in answer
// to the player, none is ever written over, and there can be only so many.
#pragma once

#include "base/log.hpp"

#include <filesystem>

namespace romp {

class Recordings {
public:
    static constexpr int most = 10;
    /// For how long after a press a script may start one.
    static constexpr float answer_seconds = 0.5f;

    explicit Recordings(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// The player has pressed something.
    void allow() { allowed_seconds_ = answer_seconds; }
    /// The world has jumped. A recording that it wanted back then isn't started again.
    void jump_to(bool is_wanted) { was_wanted_ = was_wanted_ || is_wanted; }
    /// Call it in each frame.
    void follow(bool is_wanted, float seconds, Log& log);
    /// The one to record into now.
    const std::optional<std::filesystem::path>& file() const { return file_; }

private:
    void start(Log& log);

    std::filesystem::path folder_;
    std::optional<std::filesystem::path> file_;
    bool was_wanted_ = false;
    bool has_refused_ = false;
    float allowed_seconds_ = 0;
    float recorded_seconds_ = 0;
};

} // namespace romp
