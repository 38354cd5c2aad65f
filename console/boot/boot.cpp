// A boot ROM for emulators, so that nobody needs Sony's. It has no kernel: it loads the program
// that the disc's SYSTEM.CNF names, and jumps to it.
#include "machine/files.hpp"
#include "machine/psx/cache.cpp"
#include "machine/psx/drive.cpp"
#include "machine/psx/library.cpp"

#include <algorithm>

asm(R"(
    .pushsection .head, "ax"
    .set push
    .set noreorder
    .globl romp_reset
romp_reset:
    jal   romp_flush_cache
    nop
    li    $t0, 0x03e00008   # Every call to the kernel returns at once.
    .irp  entry, 0xa0, 0xb0, 0xc0
    sw    $t0, \entry($zero)
    sw    $zero, \entry + 4($zero)
    .endr
    li    $sp, 0x8000ffe0
    j     1f
    nop

    .org  0x100
    .ascii "Romp"           # `rom_tag`.

    .org  0x6990            # Given an EXE and no disc, an emulator takes over just here.
1:  nop
    nop
    j     romp_boot
    nop
    .set pop
    .popsection
)");

namespace romp::console::machine {
namespace {

/// "SLUS_000.00" from "BOOT = cdrom:\SLUS_000.00;1".
std::string_view program_named_in(std::string_view settings) {
    const auto start = std::ranges::find(settings, '\\');
    const auto end = std::ranges::find(settings, ';');
    return start < end ? std::string_view(start + 1, end) : std::string_view();
}

} // namespace

extern "C" void romp_boot() {
    alignas(4) std::array<std::byte, format::sector_size> settings;
    alignas(4) std::array<std::byte, format::sector_size> sector;
    is_drive_set_up = false;
    Dma::enable_all();
    read_sectors(find_file("SYSTEM.CNF", sector).first_sector, settings);
    const File program = find_file(
        program_named_in({reinterpret_cast<const char*>(settings.data()), settings.size()}),
        sector);
    while (program.first_sector == 0) {
        asm volatile("");
    }
    read_sectors(program.first_sector, sector);
    const auto& head = *reinterpret_cast<const format::ExeHead*>(sector.data());
    read_sectors(program.first_sector + 1, {reinterpret_cast<std::byte*>(head.address), head.size});
    romp_flush_cache();
    asm volatile("move $sp, %0\njr %1" ::"r"(head.stack), "r"(head.entry) : "memory");
}

} // namespace romp::console::machine
