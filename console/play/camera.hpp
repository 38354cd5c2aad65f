// The one camera that all the players share. It orbits them, or a thing, unless it is in a shot.
#pragma once

#include "play/actors.hpp"
#include "play/easing.hpp"

namespace romp::console {

class Camera {
public:
    struct View {
        Vec eye;
        Vec target;
        Number degrees = 56; ///< Its field of view.
    };

    void begin();
    void tick();

    const Vec& eye() const { return view_.eye; }
    const View& view() const { return view_; }
    /// The way that it looks.
    Angle yaw() const { return shot_ticks_ >= 0 ? shot_yaw_ : yaw_; }

    void get_behind(const Actor& walker);
    void follow(Thing thing, Number distance, Angle yaw);
    void shoot(const View& to, Tick ticks, Easing easing);
    void set_free();

private:
    void heed_pads(const Actor* walker);
    void orbit();

    View view_;
    Vec focus_;
    Angle yaw_ = 0;
    std::int32_t pitch_ = 0; ///< Down is positive.
    Number distance_;
    Number boom_; ///< As much of that as there is room for.
    Tick turned_at_ = 0;
    Thing followed_;

    View shot_from_;
    View shot_to_;
    Angle shot_yaw_ = 0;
    Tick shot_began_ = 0;
    Tick shot_ticks_ = -1; ///< With no shot.
    Easing easing_ = Easing::linear;
};

} // namespace romp::console
