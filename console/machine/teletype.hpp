// Talking to whoever is watching from outside the machine.
#pragma once

namespace romp::console::machine {

/// An emulator may stop between any two instructions, so the compiler must not let a count
/// overtake what it counts.
inline void finish_writing() {
    asm volatile("" ::: "memory");
}

void type_out(char letter);

} // namespace romp::console::machine
