// The rooms that ring: the one round the ears, which is measured all the time, and the last two
// others in which something made a sound.
#pragma once

#include "audio/sound_list.hpp"
#include "game/hearing/listener.hpp"
#include "game/hearing/room.hpp"

namespace romp {

class RoomsHeard {
public:
    void follow(const Systems& systems, const Listener& listener);
    const MeasuredRoom& here() const { return here_; }

    /// Which of the list's rooms a sound at `point` is in, or 0 for none. It is heard `from` there.
    std::size_t find(const SoundRays& rays, Vec3 point, Vec3 from);
    void tell(SoundList& list) const;

private:
    struct Other {
        Vec3 anchor{};
        Vec3 from{};
        MeasuredRoom room;
        Tick measured_at = 0;
        Tick used_at = 0;
    };

    Tick now_ = 0;
    MeasuredRoom here_;
    std::optional<Vec3> measured_from_;
    int measurings_ = 0; ///< That `here_` is the mean of.
    std::array<std::optional<Other>, SoundList::room_count - 1> others_;
};

} // namespace romp
