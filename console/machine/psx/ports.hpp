// The hardware's registers, and what the files of this folder ask of each other.
#pragma once

#include "machine/machine.hpp"

namespace romp::console::machine {

template <class T>
volatile T& port(std::uint32_t offset) {
    return *reinterpret_cast<volatile T*>(0xbf80'0000 + offset);
}

struct Dma {
    enum Channel : std::uint32_t { gpu = 2, disc = 3, sound = 4, ordering_table = 6 };

    Channel channel;

    /// The processor doesn't know what a transfer reads or writes, so both of these are fences.
    void start(const void* memory, std::uint32_t blocks, std::uint32_t manner) const {
        asm volatile("" ::: "memory");
        port<std::uint32_t>(0x1080 + 16 * channel) = link_to(memory);
        port<std::uint32_t>(0x1084 + 16 * channel) = blocks;
        port<std::uint32_t>(0x1088 + 16 * channel) = manner;
    }
    void wait() const {
        while (is_busy()) {
        }
        asm volatile("" ::: "memory");
    }
    bool is_busy() const { return (port<std::uint32_t>(0x1088 + 16 * channel) & 1 << 24) != 0; }

    /// A channel does nothing until DPCR allows it. The sound chip's comes first, and the GPU's
    /// last.
    static void enable_all() { port<std::uint32_t>(0x10f0) = 0x0b39'ad33; }
};

enum Interrupt : std::uint16_t { vblank = 1, dma_done = 8, pad_timer = 16, clock_timer = 64 };
inline constexpr std::uint32_t interrupt_status = 0x1070;

inline void acknowledge(std::uint16_t interrupts) {
    port<std::uint16_t>(interrupt_status) = static_cast<std::uint16_t>(~interrupts);
}

/// Interrupts wait for as long as one lasts.
class Undisturbed {
public:
    Undisturbed() {
        asm volatile("mfc0 %0, $12\nnop" : "=r"(status_));
        asm volatile("mtc0 %0, $12\nnop\nnop" ::"r"(status_ & ~1u) : "memory");
    }
    ~Undisturbed() { asm volatile("mtc0 %0, $12\nnop" ::"r"(status_) : "memory"); }
    Undisturbed(const Undisturbed&) = delete;
    Undisturbed& operator=(const Undisturbed&) = delete;

private:
    std::uint32_t status_;
};

void start_gpu();
void start_pads();
void gpu_on_vblank();
void gpu_on_list_sent();
void pads_on_vblank();
void pads_on_timer();

/// Romp's boot ROM has this word at this address.
inline constexpr std::uint32_t rom_tag = 0x706d'6f52;
inline constexpr std::uint32_t rom_tag_address = 0xbfc0'0100;

} // namespace romp::console::machine

/// Empties the instruction cache, and turns it on. Interrupts must be off, and they stay off.
extern "C" void romp_flush_cache();
