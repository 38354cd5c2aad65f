#include "base/pool.hpp"

#include <array>
#include <bit>
#include <memory>
#include <utility>

namespace romp::pool {
namespace {

// AddressSanitizer can only catch a use after freeing if the block is really freed.
#ifdef __SANITIZE_ADDRESS__
constexpr bool keeps_blocks = false;
#else
constexpr bool keeps_blocks = true;
#endif

/// Blocks come in four sizes to each doubling, so at most a fifth of one is wasted.
struct BlockSize {
    explicit constexpr BlockSize(std::size_t wanted) {
        constexpr std::size_t least = 16;
        const std::size_t last = (wanted < least ? least : wanted) - 1;
        const auto shift = static_cast<std::size_t>(std::bit_width(last)) - 3;
        index = 4 * shift + (last >> shift & 3);
        bytes = ((last >> shift) + 1) << shift;
    }

    std::size_t index = 0;
    std::size_t bytes = 0;
};

constexpr std::size_t largest_kept = most_idle_bytes / 4;

struct IdleBlock {
    IdleBlock* next = nullptr;
};

/// It has no destructor, since the containers of other thread-locals and statics may outlive it.
struct IdleBlocks {
    void free_all() {
        for (IdleBlock*& first : by_size) {
            while (first != nullptr) {
                ::operator delete(std::exchange(first, first->next));
            }
        }
        bytes = 0;
    }

    std::array<IdleBlock*, BlockSize(largest_kept).index + 1> by_size{};
    std::size_t bytes = 0;
    bool is_closed = false;
};

// NOLINTNEXTLINE(*-non-const-global-variables): like the heap, it changes no result.
constinit thread_local IdleBlocks idle;

struct ClosesWithItsThread {
    ClosesWithItsThread() = default;
    ClosesWithItsThread(const ClosesWithItsThread&) = delete;
    ClosesWithItsThread& operator=(const ClosesWithItsThread&) = delete;
    ~ClosesWithItsThread() {
        idle.free_all();
        idle.is_closed = true;
    }
};

} // namespace

void* take(std::size_t bytes) {
    if (!keeps_blocks || bytes > largest_kept) {
        return ::operator new(bytes);
    }
    const BlockSize size(bytes);
    IdleBlock*& first = idle.by_size[size.index];
    if (first == nullptr) {
        return ::operator new(size.bytes);
    }
    idle.bytes -= size.bytes;
    return std::exchange(first, first->next);
}

void give_back(void* block, std::size_t bytes) noexcept {
    if (!keeps_blocks || bytes > largest_kept || idle.is_closed) {
        return ::operator delete(block);
    }
    thread_local const ClosesWithItsThread closer;
    const BlockSize size(bytes);
    // What fills it is of sizes that are no longer wanted, and would crowd out those that are.
    if (idle.bytes + size.bytes > most_idle_bytes) {
        idle.free_all();
    }
    idle.bytes += size.bytes;
    IdleBlock*& first = idle.by_size[size.index];
    first = std::construct_at(static_cast<IdleBlock*>(block), first);
}

} // namespace romp::pool
