// The camera while a script or a cutscene holds it, and its way back to the player.
#pragma once

#include "game/round/theatre.hpp"
#include "render/camera.hpp"

namespace romp {

Camera camera_of(const Shot& shot);

class StageCamera {
public:
    /// `between` is how far to be from the tick before last to the last.
    void follow(const Staging& staging, float between, float seconds);

    bool is_held() const { return share_ >= 1; }
    /// What to see, when the player's own camera is `own`.
    Camera over(const Camera& own) const;

private:
    Shot shot_;
    float share_ = 0;
};

} // namespace romp
