// Navigation pings. A round of them goes once round the player, and says what lies each way: a
// knock that is higher for a nearer wall, a chime for a way out, and a deep knock twice for a drop.
#pragma once

#include "audio/sound.hpp"
#include "game/hearing/listener.hpp"
#include "game/hearing/soundings.hpp"

#include <deque>

namespace romp {

class Pings {
public:
    static constexpr float shown_seconds = 1.8f;

    struct Blip {
        Sounding sounding;
        float age = 0;
    };

    /// It does nothing while a round is under way.
    void go_round(const Systems& systems, const Listener& listener);
    /// Call after each tick. If it `warns`, it pings what the player walks at, faster as they near.
    void add(const Systems& systems, const Listener& listener, bool warns,
             std::vector<Sound>& sounds);

    /// Those that have just sounded.
    std::span<const Blip> blips() const { return blips_; }

private:
    std::deque<Sounding> coming_;
    std::vector<Blip> blips_;
    float quiet_seconds_ = 0;
    std::optional<Sound> second_knock_;
};

} // namespace romp
