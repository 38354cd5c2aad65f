// The one place where the Vulkan Memory Allocator's code is compiled.
#define VMA_IMPLEMENTATION
#include <vma/vk_mem_alloc.h>
