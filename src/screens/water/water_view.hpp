// Puts the sea and the ponds on the draw list.
#pragma once

namespace romp {

class WaterView {};

} // namespace romp
