// While the processor fills one list of packets, the GPU draws the last. A finished picture is
// shown at the next vblank, which frees the other buffer for the list that is waiting.
#include "machine/psx/ports.hpp"

namespace romp::console::machine {
namespace {

constexpr Dma gpu_dma{Dma::gpu};
constexpr std::uint32_t gpu_data = 0x1810;
constexpr std::uint32_t gpu_control = 0x1814;
constexpr std::uint32_t takes_commands = 1 << 26;
constexpr std::uint32_t takes_blocks = 1 << 28;

struct {
    format::Resolution resolution;
    const std::uint32_t* volatile waiting;
    std::uint32_t colour;
    volatile bool is_drawing; ///< Or it has been drawn, and is yet to be shown.
    std::uint32_t top;        ///< Of the buffer that is drawn in.
    std::uint32_t began;
} screen;

bool is_gpu_idle() {
    constexpr std::uint32_t ready = takes_commands | takes_blocks;
    return !gpu_dma.is_busy() && (port<std::uint32_t>(gpu_control) & ready) == ready;
}

void tell_gpu(std::uint32_t command) {
    port<std::uint32_t>(gpu_control) = command;
}

/// The GPU must be idle, and its queue holds only 16 words.
void send_words(std::initializer_list<std::uint32_t> words) {
    for (const std::uint32_t word : words) {
        port<std::uint32_t>(gpu_data) = word;
    }
}

void finish_frames() {
    while (screen.waiting != nullptr || screen.is_drawing || !is_gpu_idle()) {
    }
}

void set_up_screen(format::Resolution resolution) {
    constexpr std::uint32_t first_clock = 0x258;
    constexpr std::uint32_t first_line = 16;
    finish_frames();
    screen.resolution = resolution;
    screen.top = 0;
    tell_gpu(0x0300'0001);
    tell_gpu(resolution == format::Resolution::low ? 0x0800'0001 : 0x0800'0027);
    tell_gpu(0x0600'0000 | (first_clock + 2560) << 12 | first_clock);
    tell_gpu(0x0700'0000 | (first_line + 240) << 10 | first_line);
}

void start_drawing() {
    const std::uint32_t width = format::screen_width(screen.resolution);
    const std::uint32_t height = format::screen_height(screen.resolution);
    const std::uint32_t top = screen.top;
    // With interlace, the lines that are being shown must be left alone.
    const std::uint32_t mode = screen.resolution == format::Resolution::low ? 0x600 : 0x200;
    screen.began = cycles();
    send_words({0xe100'0000 | mode, 0xe300'0000 | top << 10,
                0xe400'0000 | (top + height - 1) << 10 | (width - 1), 0xe500'0000 | top << 11,
                0x0200'0000 | screen.colour, top << 16, height << 16 | width});
    gpu_dma.start(screen.waiting, 0, 0x0100'0401);
    screen.waiting = nullptr;
    screen.is_drawing = true;
}

} // namespace

void start_gpu() {
    gpu_dma.start(nullptr, 0, 0);
    tell_gpu(0x0000'0000);
    tell_gpu(0x0400'0002);
    set_up_screen(format::Resolution::low);
}

format::Resolution resolution() {
    return screen.resolution;
}

void set_resolution(format::Resolution resolution) {
    if (resolution != screen.resolution) {
        set_up_screen(resolution);
    }
}

void upload_page(int page, const std::byte* words) {
    // The first GPUs lose words from a block that is any longer.
    constexpr std::uint32_t block = 16;
    finish_frames();
    send_words({0x0100'0000, 0xa000'0000,
                static_cast<std::uint32_t>(format::page_y(page) << 16 | format::page_x(page)),
                format::page_height << 16 | format::page_width});
    while ((port<std::uint32_t>(gpu_control) & takes_blocks) == 0) {
    }
    gpu_dma.start(words, format::page_bytes / 4 / block << 16 | block, 0x0100'0201);
    gpu_dma.wait();
    finish_frames();
    // Its cache of textures would otherwise be stale.
    send_words({0x0100'0000});
    finish_frames();
}

void clear_ordering_table(std::span<std::uint32_t> table) {
    constexpr Dma dma{Dma::ordering_table};
    dma.start(&table.back(), table.size(), 0x1100'0002);
    dma.wait();
}

bool is_ready_for_frame() {
    return screen.waiting == nullptr;
}

void send_frame(const std::uint32_t* first_packet, std::uint32_t colour) {
    const Undisturbed for_now;
    screen.colour = colour;
    screen.waiting = first_packet;
    if (!screen.is_drawing && screen.resolution == format::Resolution::low) {
        start_drawing();
    }
}

void gpu_on_list_sent() {
    report().gpu_cycles += screen.is_drawing ? cycles() - screen.began : 0;
}

void gpu_on_vblank() {
    if (screen.is_drawing && is_gpu_idle()) {
        tell_gpu(0x0500'0000 | screen.top << 10);
        tell_gpu(0x0300'0000);
        screen.top ^= screen.resolution == format::Resolution::low ? 256 : 0;
        screen.is_drawing = false;
        ++report().frames;
    }
    if (!screen.is_drawing && screen.waiting != nullptr) {
        start_drawing();
    }
}

} // namespace romp::console::machine
