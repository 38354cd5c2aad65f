#include "draw/draw.hpp"

#include "machine/machine.hpp"

namespace romp::console::draw {

void open(const void* /*cooked*/) {}

void frame(const Sight& /*sight*/) {
    loading_picture(256);
}

void loading_picture(int share) {
    auto* packet = reinterpret_cast<std::uint32_t*>(machine::spare_memory().last(16).data());
    *packet = machine::last_link;
    machine::send_frame(packet, share / 2 << 8);
}

} // namespace romp::console::draw
