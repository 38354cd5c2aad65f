// The world's liquids.
#pragma once

#include "world/system.hpp"

namespace romp {

struct Systems;

class Goo final : public SystemWith<int> {
public:
    Goo(Systems& /*systems*/, int /*threads*/) {}
};

} // namespace romp
