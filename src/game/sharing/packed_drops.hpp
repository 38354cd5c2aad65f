// All of a world's liquid, in few enough bytes to send now and then.
#pragma once

#include "base/ids.hpp"
#include "base/snapshot.hpp"
#include "fluid/liquid.hpp"

namespace romp {

Bytes pack_drops(std::span<const fluid::Drop> drops);
/// Throws `Failure` for bytes that aren't drops. They all seem to have been born `now`.
std::vector<fluid::Drop> unpack_drops(std::span<const std::byte> bytes, Tick now);

} // namespace romp
