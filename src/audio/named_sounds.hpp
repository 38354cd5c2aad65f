// The sounds that scripts ask for by name.
#pragma once

#include "audio/sound.hpp"

namespace romp {

/// A name that isn't a cue's is a knock on that substance, or else on wood.
Sound sound_named(std::string_view name, Vec3 point);

} // namespace romp
