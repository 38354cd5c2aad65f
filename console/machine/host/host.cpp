// The machine, on a PC. Time passes only when it is asked for a tick.
#include "machine/host/soft_gpu.hpp"
#include "machine/machine.hpp"
#include "machine/sound_chip.hpp"
#include "machine/teletype.hpp"

#include <algorithm>

namespace romp::console::machine {
namespace {

struct Host {
    format::HostTick* tick = nullptr;
    bool has_sample = false;
    bool is_on = false;
    format::Resolution resolution = format::Resolution::low;
    SoftGpu gpu;
    alignas(16) std::array<std::byte, format::main_memory> memory{};
};

Host& host() {
    static Host only;
    return only;
}

} // namespace

void type_out(char /*letter*/) {}

std::uint32_t cycles() {
    return 0;
}

std::span<std::byte> spare_memory() {
    return host().memory;
}

bool has_level_appended() {
    return false;
}

void keep_samples(bool /*is_wanted*/) {}

int samples_waiting() {
    return host().has_sample ? 1 : 0;
}

format::PadStates next_sample() {
    host().has_sample = false;
    return host().tick->pads;
}

void read_sectors(std::uint32_t first, std::span<std::byte> into, void (* /*meanwhile*/)()) {
    const format::HostTick& tick = *host().tick;
    const std::size_t start = std::min(std::size_t{first} * format::sector_size, tick.disc_size);
    std::copy_n(tick.disc + start, std::min(into.size(), tick.disc_size - start), into.data());
}

format::Resolution resolution() {
    return host().resolution;
}

void set_resolution(format::Resolution resolution) {
    host().resolution = resolution;
}

void upload_page(int page, const std::byte* words) {
    for (int row = 0; row < format::page_height; ++row) {
        std::copy_n(reinterpret_cast<const std::uint16_t*>(words) + row * format::page_width,
                    format::page_width,
                    host().gpu.pixels() + (format::page_y(page) + row) * SoftGpu::stride +
                        format::page_x(page));
    }
}

void clear_ordering_table(std::span<std::uint32_t> table) {
    for (std::size_t entry = 0; entry < table.size(); ++entry) {
        table[entry] = entry == 0 ? last_link : link_to(&table[entry - 1]);
    }
}

bool is_ready_for_frame() {
    return host().tick->wants_picture;
}

void send_frame(const std::uint32_t* first_packet, std::uint32_t colour) {
    Host& it = host();
    it.gpu.clear(format::screen_width(it.resolution), format::screen_height(it.resolution), colour);
    for (std::uint32_t link = link_to(first_packet); link != last_link;) {
        const auto* packet = reinterpret_cast<const std::uint32_t*>(&it.memory[link]);
        it.gpu.draw({packet + 1, *packet >> 24});
        link = *packet & last_link;
    }
    ++report().frames;
}

extern "C" [[gnu::visibility("default")]] void romp_console_tick(format::HostTick& tick) {
    Host& it = host();
    it.tick = &tick;
    if (!it.is_on) {
        it.is_on = true;
        report().tag = format::Report::magic;
        switch_on();
    }
    ++report().vblanks;
    ++report().samples;
    it.has_sample = true;
    advance();
    sound_chip::mix(tick.sound);
    tick.report = &report();
    tick.pixels = it.gpu.pixels();
    tick.width = format::screen_width(it.resolution);
    tick.height = format::screen_height(it.resolution);
}

} // namespace romp::console::machine
