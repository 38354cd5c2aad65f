// From the BIOS's jump to the first tick. The BIOS is never called again, so any will do.
#include "machine/psx/ports.hpp"
#include "machine/teletype.hpp"

// It starts with a `format::ProgramHead`.
asm(R"(
    .pushsection .head, "ax"
    .set push
    .set noreorder
    .globl romp_head
romp_head:
    j     1f
    mtc0  $zero, $12
    .word romp_end
    .word 0
1:  la    $t0, romp_zeroes
    la    $t1, romp_end - 4
2:  sw    $zero, 0($t0)
    bne   $t0, $t1, 2b
    addiu $t0, 4
    li    $sp, 0x801fffe0
    j     romp_run
    nop
    .set pop
    .popsection
)");

// The first four words are copied to the exception vector. The handler has a stack of its own, and
// leaves the geometry coprocessor alone.
asm(R"(
    .pushsection .text.romp_vector, "ax"
    .set push
    .set noreorder
    .set noat
    .lcomm romp_handler_stack, 1024
    .globl romp_vector
romp_vector:
    la    $k0, 1f
    jr    $k0
    nop
1:  move  $k1, $sp
    la    $sp, romp_handler_stack + 1024 - 104
    sw    $k1, 96($sp)
    .irp  n, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
    sw    $\n, 12 + 4 * \n($sp)
    .endr
    sw    $24, 76($sp)
    sw    $25, 80($sp)
    sw    $31, 84($sp)
    mfhi  $t0
    mflo  $t1
    sw    $t0, 88($sp)
    mfc0  $a0, $13
    mfc0  $a1, $14
    jal   romp_on_exception
    sw    $t1, 92($sp)
    lw    $t0, 88($sp)
    lw    $t1, 92($sp)
    move  $k0, $v0
    mthi  $t0
    mtlo  $t1
    .irp  n, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
    lw    $\n, 12 + 4 * \n($sp)
    .endr
    lw    $24, 76($sp)
    lw    $25, 80($sp)
    lw    $31, 84($sp)
    lw    $sp, 96($sp)
    jr    $k0
    rfe
    .set pop
    .popsection
)");

extern "C" {
extern const romp::console::format::ProgramHead romp_head;
extern const std::uint32_t romp_vector[4];
extern void (*const romp_constructors[])();
extern void (*const romp_constructors_end[])();
}

namespace romp::console::machine {
namespace {

constexpr std::uint16_t all_interrupts = vblank | dma_done | pad_timer | clock_timer;
constexpr std::uint32_t interrupt_mask = 0x1074;
constexpr std::uint32_t dma_interrupts = 0x10f4;
constexpr std::uint32_t clock_count = 0x1120;

volatile std::uint32_t clock_laps;

/// Root counter 2 counts every eighth cycle, and interrupts at the end of each lap.
void start_clock() {
    port<std::uint16_t>(clock_count + 8) = 0xffff;
    port<std::uint16_t>(clock_count + 4) = 0x0250;
}

void heed_gpu_transfers() {
    constexpr std::uint32_t enabled = 1 << 23 | 1 << (16 + Dma::gpu);
    constexpr std::uint32_t every_flag = 0x7f00'0000;
    port<std::uint32_t>(dma_interrupts) = enabled | every_flag;
}

void start_interrupts() {
    port<std::uint16_t>(interrupt_mask) = 0;
    for (int word = 0; word < 4; ++word) {
        reinterpret_cast<volatile std::uint32_t*>(0x8000'0080)[word] = romp_vector[word];
    }
    romp_flush_cache();
    port<std::uint16_t>(interrupt_status) = 0;
    heed_gpu_transfers();
    port<std::uint16_t>(interrupt_mask) = all_interrupts;
    constexpr std::uint32_t with_gte_and_interrupts = 0x4000'0401;
    asm volatile("mtc0 $zero, $13\nmtc0 %0, $12\nnop" ::"r"(with_gte_and_interrupts) : "memory");
}

[[noreturn]] void crash(std::uint32_t address) {
    print("The game crashed at ");
    for (int shift = 28; shift >= 0; shift -= 4) {
        print({&"0123456789abcdef"[address >> shift & 15], 1});
    }
    print(".\n");
    report().crashed_at = address | 1;
    for (;;) {
        finish_writing();
    }
}

} // namespace

std::uint32_t cycles() {
    const Undisturbed for_now;
    const std::uint32_t count = port<std::uint16_t>(clock_count);
    const bool is_lap_owed =
        (port<std::uint16_t>(interrupt_status) & clock_timer) != 0 && count < 0x8000;
    return ((clock_laps + (is_lap_owed ? 1 : 0)) << 16 | count) * 8;
}

std::span<std::byte> spare_memory() {
    return {reinterpret_cast<std::byte*>(romp_head.end), format::stack_bottom - romp_head.end};
}

bool has_level_appended() {
    return romp_head.has_level != 0;
}

// This is the BIOS's putchar, which emulators watch. Only Romp's own ROM is sure to need none of
// the interrupts that have been taken from it.
void type_out(char letter) {
    if (*reinterpret_cast<const volatile std::uint32_t*>(rom_tag_address) == rom_tag) {
        asm volatile("move $a0, %0\nli $t1, 0x3d\nli $t2, 0xb0\njalr $t2" ::"r"(letter)
                     : "a0", "t1", "t2", "ra");
    }
}

/// Gives the address to go on from.
extern "C" std::uint32_t romp_on_exception(std::uint32_t cause, std::uint32_t address) {
    if ((cause & 0x7c) != 0) {
        crash(address);
    }
    const std::uint16_t due = port<std::uint16_t>(interrupt_status) & all_interrupts;
    acknowledge(due);
    if ((due & pad_timer) != 0) {
        pads_on_timer();
    }
    if ((due & clock_timer) != 0) {
        clock_laps = clock_laps + 1;
    }
    if ((due & dma_done) != 0) {
        heed_gpu_transfers();
        gpu_on_list_sent();
    }
    if ((due & vblank) != 0) {
        ++report().vblanks;
        gpu_on_vblank();
        pads_on_vblank();
    }
    // A geometry command is carried out even as it is interrupted, and must not be run twice.
    const bool is_gte_command = *reinterpret_cast<const std::uint32_t*>(address) >> 25 == 0x25;
    return is_gte_command ? address + 4 : address;
}

extern "C" [[noreturn]] void romp_run() {
    format::Report& block = report();
    block.tag = format::Report::magic;
    block.address = link_to(&block);
    Dma::enable_all();
    start_clock();
    start_gpu();
    start_pads();
    start_interrupts();
    for (const auto* each = romp_constructors; each != romp_constructors_end; ++each) {
        (*each)();
    }
    switch_on();
    for (;;) {
        advance();
    }
}

} // namespace romp::console::machine
