// The C library's heap keeps what each thread has freed, so a program that goes from level to level
// would come to hold the most that every thread has ever used.
#pragma once

namespace romp::os {

/// Hands the heap's free pages back to the system. It may take some milliseconds.
void return_free_memory();

} // namespace romp::os
