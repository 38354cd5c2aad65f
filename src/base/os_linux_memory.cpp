#include "base/os_memory.hpp"

#include <malloc.h>

namespace romp::os {

// `malloc_trim` never shortens the free end of another thread's arena. Only `free` does, once that
// end passes a threshold, which glibc raises as far as 64 MiB unless it has been set. Setting it
// also stops the rise of the size from which blocks are mapped, so that is set to where it ends.
void limit_idle_memory() {
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
}

void return_free_memory() {
    malloc_trim(0);
}

} // namespace romp::os
