// The processor can reach the instruction cache only while it is cut off from memory, so this runs
// from the uncached mirror of its own address, and touches no data.
asm(R"(
    .pushsection .text.romp_flush_cache, "ax"
    .set push
    .set noreorder
    .globl romp_flush_cache
romp_flush_cache:
    la    $t0, 1f
    lui   $t1, 0xa000
    or    $t0, $t1
    jr    $t0
    nop
1:  mtc0  $zero, $12
    lui   $t2, 0xfffe
    li    $t0, 0x804        # Stores go to the cache's tags.
    sw    $t0, 0x130($t2)
    lui   $t0, 1
    mtc0  $t0, $12
    li    $t0, 0
    li    $t1, 0xff0
2:  sw    $zero, 0($t0)
    bne   $t0, $t1, 2b
    addiu $t0, 16
    mtc0  $zero, $12
    li    $t0, 0x1e988      # The cache and the scratchpad are on.
    sw    $t0, 0x130($t2)
    jr    $ra
    nop
    .set pop
    .popsection
)");
