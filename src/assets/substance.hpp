// What a thing is made of, which decides how it sounds.
#pragma once

#include <cstdint>

namespace romp {

enum class Substance : std::uint8_t { wood, stone, metal, glass, rubber, dirt, plastic };

} // namespace romp
