/* Its few variables are in the RAM that a BIOS keeps for itself. Nothing clears them. */
ENTRY(romp_reset)
SECTIONS {
    .text 0xbfc00000 : { KEEP(*(.head)) *(.text .text.* .rodata .rodata.*) }
    .bss 0x80001000 (NOLOAD) : { *(.sbss .sbss.* .scommon .bss .bss.* COMMON) }
    /DISCARD/ : { *(.MIPS.abiflags .reginfo .eh_frame .note.*) }
}
