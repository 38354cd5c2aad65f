// What scripts have asked of the sound.
#pragma once

#include "world/events.hpp"
#include "world/system.hpp"

namespace romp {

struct AcousticsState {
    void fields(this auto& /*self*/, auto&& /*field*/) {}
};

class Acoustics final : public SystemWith<AcousticsState> {
public:
    explicit Acoustics(const Journal& /*journal*/) {}
};

} // namespace romp
