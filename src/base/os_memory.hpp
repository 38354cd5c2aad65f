// The C library's heap keeps what each thread has freed, so a program that goes from level to level
// would come to hold the most that every thread has ever used.
#pragma once

namespace romp::os {

/// Call it as the program starts. Without it, `return_free_memory` misses most of what other
/// threads have freed.
void limit_idle_memory();

/// Hands the heap's free pages back to the system. It may take some milliseconds.
void return_free_memory();

} // namespace romp::os
