#pragma once

#include "game/land/land.hpp"
#include "game/walk/viewpoint.hpp"

namespace romp {

class Wilderness final : public SystemWith<int> {
public:
    Wilderness(Land&, Things&, Mover&, const Viewpoint&, Journal&) {}
};

} // namespace romp
