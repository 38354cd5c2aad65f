// These tests are of the runtime's parts. Whole games are played in tests/cook.
#include "play/program.hpp"

namespace romp::console {

std::span<const CompiledScript> compiled_scripts() {
    return {};
}

} // namespace romp::console
