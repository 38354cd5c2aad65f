/* The program is one flat image, and its variables follow it. */
ENTRY(romp_head)
SECTIONS {
    . = 0x80010000;
    .text : {
        KEEP(*(.head))
        *(.text.hot .text.hot.*)
        *(.text .text.*)
        *(.rodata .rodata.*)
        . = ALIGN(4);
        romp_constructors = .;
        KEEP(*(SORT(.init_array.*) .init_array .ctors))
        romp_constructors_end = .;
    }
    .data : { *(.data .data.* .sdata .sdata.*) }
    .bss ALIGN(16) : {
        romp_zeroes = .;
        *(.sbss .sbss.* .scommon .bss .bss.* COMMON)
        . = ALIGN(16);
        romp_end = .;
    }
    /DISCARD/ : { *(.MIPS.abiflags .reginfo .eh_frame .note.* .fini_array) }
}
