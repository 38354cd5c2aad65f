// The four letter blocks that tumble onto the lawn in the intro, and stand behind the title. This
// is their timing and their camera. `StageView` draws them.
#pragma once

#include "audio/sound.hpp"
#include "render/camera.hpp"

namespace romp::menu {

class TitleStage {
public:
    static constexpr int letter_count = 4;
    static constexpr float letter_metres = 1.2f;
    static constexpr float intro_seconds = 2.7f;
    /// In front of where Play's camera starts, so that the player's own things are behind it.
    static constexpr Vec3 middle{0, 0, 11};

    /// Something that falls in, bounces, and then stands about.
    struct Actor {
        Pose feet;
        float squash = 0; ///< Below 0 it is stretched.
        /// Below 0 until it first lands.
        float seconds_landed = 0;
    };

    /// The title, with no intro. A game's has no letters, and looks round the game's own level.
    void show(bool keeps_letters);
    void begin_intro() { seconds_ = 0; }
    void skip_intro() { seconds_ = std::max(seconds_, intro_seconds); }
    /// The letters shrink away, and the camera glides to the screen's own.
    void leave() { is_on_ = false; }
    void vanish();
    /// Makes the letter that is there jump. False if there is none.
    bool poke(Vec2 pixel, Vec2 view);

    /// Gives the sounds that are due. With `is_still`, nothing falls, hops or glides.
    std::vector<Sound> advance(float seconds, bool is_still);

    bool is_in_intro() const { return is_on_ && seconds_ < intro_seconds; }
    /// From 0 to 1: how much of the letters there is to see.
    float presence() const;
    /// Whether they stand on a lawn of their own, and not in the level.
    bool is_apart() const { return is_in_intro() && !keeps_letters_; }
    Camera camera(const Camera& screens, Vec2 view) const;
    /// It stands still if motion is reduced.
    float seconds() const { return is_still_ ? intro_seconds + 1 : seconds_; }
    Actor letter(int index) const;
    Actor person() const;
    Actor sheep() const;

private:
    Actor falling(Vec3 spot, float lands_at, float spin) const;

    bool is_on_ = false;
    bool keeps_letters_ = true;
    bool is_still_ = false;
    float seconds_ = intro_seconds;
    float presence_ = 0;
    std::array<float, letter_count> poked_at_{-9, -9, -9, -9};
};

} // namespace romp::menu
