#include "base/os_memory.hpp"

#include <malloc.h>

namespace romp::os {

void return_free_memory() {
    malloc_trim(0);
}

} // namespace romp::os
