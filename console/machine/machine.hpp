// The hardware, as the rest of the runtime sees it. psx/ is the real thing, and host/ stands in
// for it on a PC.
#pragma once

#include "format/disc.hpp"
#include "format/report.hpp"
#include "format/video.hpp"

namespace romp::console {

// The machine calls the first once, and then the second over and over. They are in main.cpp.
void switch_on();
void advance();

namespace machine {

format::Report& report();
/// Adds to the report, and tells an emulator that listens.
void print(std::string_view text);
/// Of the processor. It wraps round in about two minutes, and stands still on the host.
std::uint32_t cycles();

/// All that the program and its stack leave, aligned to 16.
std::span<std::byte> spare_memory();
/// Whether that starts with the first level's file, in place of a disc.
bool has_level_appended();

/// The pads are read at each vblank. While this is on, what they say joins a queue.
void keep_samples(bool is_wanted);
int samples_waiting();
format::PadStates next_sample();

/// `into` is whole sectors, aligned to 4. It tries until it has them, and calls `meanwhile` as each
/// arrives, which must take no more than a few milliseconds.
void read_sectors(std::uint32_t first, std::span<std::byte> into, void (*meanwhile)() = nullptr);

format::Resolution resolution();
/// A change waits for the GPU, and blanks the screen until the next frame.
void set_resolution(format::Resolution resolution);
/// Waits for the GPU. `words` is aligned to 4.
void upload_page(int page, const std::byte* words);

/// A packet starts with the size of the rest in its top byte, and then this of the next packet.
inline std::uint32_t link_to(const void* packet);
inline constexpr std::uint32_t last_link = 0xff'ffff;
/// Links each entry to the one before, and the first to nothing.
void clear_ordering_table(std::span<std::uint32_t> table);

/// Whether one can be sent. If so, the packets of the one before last are free.
bool is_ready_for_frame();
/// Clears a buffer to `colour`, which is 0xBBGGRR, draws the packets there, and then shows it. All
/// that happens while the processor gets on.
void send_frame(const std::uint32_t* first_packet, std::uint32_t colour);

inline constexpr std::size_t scratchpad_size = 1024;
/// Memory that is as quick as a register. No interrupt touches it.
inline void* scratchpad();

#ifdef __mips__
inline std::uint32_t link_to(const void* packet) {
    return reinterpret_cast<std::uintptr_t>(packet) & 0xff'ffff;
}
inline void* scratchpad() {
    return reinterpret_cast<void*>(0x1f80'0000);
}
#else
inline std::uint32_t link_to(const void* packet) {
    return static_cast<std::uint32_t>(static_cast<const std::byte*>(packet) -
                                      spare_memory().data());
}
inline void* scratchpad() {
    alignas(4) static std::array<std::byte, scratchpad_size> bytes;
    return bytes.data();
}
#endif

} // namespace machine
} // namespace romp::console
