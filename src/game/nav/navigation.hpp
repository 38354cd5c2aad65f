#pragma once

#include "game/editor.hpp"
#include "game/mover.hpp"

namespace romp {

class Navigation final : public SystemWith<int> {
public:
    Navigation(const Things&, Creatures&, const Mover&, const Editor&, Physics&, Journal&) {}
};

} // namespace romp
