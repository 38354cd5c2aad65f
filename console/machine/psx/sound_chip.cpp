#include "machine/sound_chip.hpp"

namespace romp::console::sound_chip {
namespace {

enum ChipRegister : std::uint32_t {
    voices = 0x1f801c00,
    main_volume = 0x1f801d80,
    reverb_volume = 0x1f801d84,
    key_on = 0x1f801d88,
    key_off = 0x1f801d8c,
    modulated = 0x1f801d90,
    noisy = 0x1f801d94,
    reverberant = 0x1f801d98,
    transfer_address = 0x1f801da6,
    control = 0x1f801daa,
    transfer_kind = 0x1f801dac,
    status = 0x1f801dae,
    bus_timing = 0x1f801014,
    dma_channel = 0x1f8010c0,
    dma_priorities = 0x1f8010f0,
};

enum VoiceRegister : std::uint8_t { volumes = 0, pitch = 4, sample = 6, envelope = 8 };

template <class T = std::uint16_t>
volatile T& port(std::uint32_t address) {
    return *reinterpret_cast<volatile T*>(address);
}

/// The chip's bus is 16 bits wide, and a wider write may be lost.
void write_pair(std::uint32_t address, std::uint32_t both) {
    port(address) = static_cast<std::uint16_t>(both);
    port(address + 2) = static_cast<std::uint16_t>(both >> 16);
}

/// A new mode takes a while to show in the status.
void set_mode(std::uint16_t mode) {
    constexpr std::uint16_t on_and_audible = 0xc000;
    port(control) = on_and_audible | mode;
    while ((port(status) & 0x3f) != mode) {
    }
}

} // namespace

void start() {
    // At full level at once, held there, and let go within a few milliseconds.
    constexpr std::uint32_t plain_envelope = 0x0008'000f;
    port<std::uint32_t>(bus_timing) = 0x200931e1;
    port<std::uint32_t>(dma_priorities) = port<std::uint32_t>(dma_priorities) | 0x8 << 16;
    set_mode(0);
    port(transfer_kind) = 4;
    for (const std::uint32_t unused : {reverb_volume, modulated, noisy, reverberant}) {
        write_pair(unused, 0);
    }
    for (int voice = 0; voice < voice_count; ++voice) {
        set_tone(voice, {});
        write_pair(voices + 16 * voice + envelope, plain_envelope);
    }
    write_pair(key_off, (1 << voice_count) - 1);
    write_pair(main_volume, full_volume << 16 | full_volume);
}

void upload(std::uint32_t address, std::span<const std::byte> bytes) {
    constexpr std::uint16_t by_dma = 0x20;
    constexpr std::uint16_t is_busy = 1 << 10;
    port(transfer_address) = static_cast<std::uint16_t>(address / 8);
    set_mode(by_dma);
    asm volatile("" ::: "memory");
    port<std::uint32_t>(dma_channel) = reinterpret_cast<std::uint32_t>(bytes.data()) & 0xffffff;
    port<std::uint32_t>(dma_channel + 4) = bytes.size() / 64 << 16 | 16;
    port<std::uint32_t>(dma_channel + 8) = 0x01000201;
    while ((port<std::uint32_t>(dma_channel + 8) & 1 << 24) != 0 || (port(status) & is_busy) != 0) {
    }
    set_mode(0);
}

void set_tone(int voice, Tone tone) {
    write_pair(voices + 16 * voice + volumes, tone.right << 16 | tone.left);
    port(voices + 16 * voice + pitch) = tone.pitch;
}

void set_sample(int voice, std::uint32_t address) {
    port(voices + 16 * voice + sample) = static_cast<std::uint16_t>(address / 8);
}

void key(std::uint32_t on, std::uint32_t off) {
    if (off != 0) {
        write_pair(key_off, off);
    }
    if (on != 0) {
        write_pair(key_on, on);
    }
}

} // namespace romp::console::sound_chip
