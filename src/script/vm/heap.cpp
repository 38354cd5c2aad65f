#include "script/vm/heap.hpp"

#include "base/os.hpp"
#include "base/pool.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <mutex>
#include <utility>

namespace romp {
namespace {

/// Sizes and places count these. A block's header is the last 8 bytes of its first unit, and what
/// it holds runs on to the next block's header.
using Units = std::uint32_t;
constexpr std::size_t unit = 16;

constexpr std::size_t capacity = 240 * megabyte;
/// However scripts fragment the heap, the engine has the rest.
constexpr Units scripts_ceiling = 176 * megabyte / unit;
/// Lua hashes a pointer by its low 32 bits, so this makes `pairs` the same in every run.
constexpr std::size_t alignment = std::size_t{1} << 32;

struct Header {
    std::uint64_t size : 24;
    std::uint64_t size_before : 24;
    std::uint64_t payer : 15;
    std::uint64_t is_free : 1;
};

struct FreeLinks {
    Units next;
    Units previous;
};

/// Free blocks are kept by size: exactly while small, and then in four bins to each doubling.
constexpr int bin_count = 128;
constexpr int bin_of(Units size) {
    const int doubling = std::bit_width(size) - 1;
    return size < 32 ? static_cast<int>(size)
                     : 32 + (doubling - 5) * 4 + static_cast<int>((size >> (doubling - 2)) & 3);
}

/// The start of the heap's memory.
struct Arena {
    static constexpr Units first = 64;

    Units top = first;
    Units last_size = 0;
    Units in_use = 0;
    std::array<std::uint64_t, bin_count / 64> filled{};
    std::array<Units, bin_count> bins{};

    std::byte* bytes(Units at) { return reinterpret_cast<std::byte*>(this) + at * unit; }
    std::byte* contents(Units block) { return bytes(block + 1); }
    Header& header(Units block) { return reinterpret_cast<Header*>(contents(block))[-1]; }
    FreeLinks& links(Units block) { return *reinterpret_cast<FreeLinks*>(contents(block)); }
    Units block_of(void* held) {
        return static_cast<Units>((static_cast<std::byte*>(held) - bytes(0)) / unit - 1);
    }

    void set_size(Units block, Units size) {
        header(block).size = size & 0xffffff;
        if (block + size == top) {
            last_size = size;
        } else {
            header(block + size).size_before = size & 0xffffff;
        }
    }

    void file(Units block) {
        const int bin = bin_of(header(block).size);
        header(block).is_free = 1;
        links(block) = {bins[bin], 0};
        if (bins[bin] != 0) {
            links(bins[bin]).previous = block;
        }
        bins[bin] = block;
        filled[bin / 64] |= std::uint64_t{1} << (bin % 64);
    }

    void unfile(Units block) {
        const int bin = bin_of(header(block).size);
        const auto [next, previous] = links(block);
        (previous != 0 ? links(previous).next : bins[bin]) = next;
        if (next != 0) {
            links(next).previous = previous;
        }
        if (bins[bin] == 0) {
            filled[bin / 64] &= ~(std::uint64_t{1} << (bin % 64));
        }
        header(block).is_free = 0;
    }

    Units free_block_for(Units size) const {
        const int least = bin_of(size - 1) + 1;
        for (int word = least / 64; word < bin_count / 64; ++word) {
            const int skipped = std::max(least - word * 64, 0);
            if (const std::uint64_t bits = filled[word] >> skipped; bits != 0) {
                return bins[word * 64 + skipped + std::countr_zero(bits)];
            }
        }
        return 0;
    }

    /// 0 when there is no room below `ceiling`.
    Units take(Units size, Units ceiling) {
        Units block = free_block_for(size);
        if (block != 0) {
            unfile(block);
            if (const Units spare = static_cast<Units>(header(block).size) - size; spare > 0) {
                set_size(block, size);
                set_size(block + size, spare);
                file(block + size);
            }
        } else if (top + size <= ceiling) {
            block = std::exchange(top, top + size);
            header(block) = {.size_before = last_size & 0xffffff};
            set_size(block, size);
        } else {
            return 0;
        }
        in_use += size;
        return block;
    }

    void give_back(Units block) {
        Units size = header(block).size;
        in_use -= size;
        if (const Units next = block + size; next != top && header(next).is_free) {
            unfile(next);
            size += static_cast<Units>(header(next).size);
        }
        if (const Units before = header(block).size_before;
            before != 0 && header(block - before).is_free) {
            block -= before;
            size += before;
            unfile(block);
        }
        if (block + size == top) {
            top = block;
            last_size = header(block).size_before;
        } else {
            set_size(block, size);
            file(block);
        }
    }
};
static_assert(sizeof(Arena) <= Arena::first * unit);

// NOLINTBEGIN(*-non-const-global-variables): there is one address for all heaps to take turns at.
std::recursive_mutex turn_mutex;
Arena* arena = nullptr;
const LuaHeap* in_place = nullptr;
const LuaHeap* having_turn = nullptr;
// NOLINTEND(*-non-const-global-variables)

} // namespace

LuaHeap::Turn::Turn(const LuaHeap& heap) {
    std::unique_lock lock(turn_mutex);
    heap.move_in();
    interrupted_ = std::exchange(having_turn, &heap);
    lock.release();
}

LuaHeap::Turn::~Turn() {
    having_turn = interrupted_;
    if (interrupted_ != nullptr) {
        interrupted_->move_in();
    }
    turn_mutex.unlock();
}

LuaHeap::~LuaHeap() {
    const std::scoped_lock lock(turn_mutex);
    if (in_place == this) {
        in_place = nullptr;
    }
}

Bytes LuaHeap::room_to_keep(Bytes copy) {
    constexpr std::size_t biggest = std::size_t{4} << 20;
    copy.clear();
    return copy.capacity() <= biggest ? std::move(copy) : Bytes();
}

void LuaHeap::move_in() const {
    if (in_place == this) {
        return;
    }
    if (arena == nullptr) {
        arena = reinterpret_cast<Arena*>(os::reserve_memory(capacity + unit, alignment));
    }
    if (in_place != nullptr) {
        SnapshotWriter out(SnapshotWriter::Purpose::restoring, std::move(in_place->parked_));
        save(out);
        in_place->parked_ = std::move(out).bytes();
    }
    if (parked_.empty()) {
        *arena = {};
    } else {
        SnapshotReader in(parked_);
        load(in);
        // Two worlds that take turns do so in every frame.
        parked_ = room_to_keep(std::move(parked_));
    }
    in_place = this;
}

void* LuaHeap::reallocate(void* block, std::size_t size, Payer payer, bool limited) {
    const Units old = block != nullptr ? arena->block_of(block) : 0;
    const Units had = old != 0 ? static_cast<Units>(arena->header(old).size) : 0;
    Units taken = 0;
    if (size > 0) {
        if (size > capacity) {
            return nullptr;
        }
        const auto wanted = static_cast<Units>((size + sizeof(Header) + unit - 1) / unit);
        if (wanted == had) {
            return block;
        }
        limited = limited && wanted > had;
        if (limited && arena->in_use + wanted - had > limit / unit) {
            return nullptr;
        }
        taken = arena->take(wanted, limited ? scripts_ceiling : capacity / unit);
        if (taken == 0) {
            return nullptr;
        }
        arena->header(taken).payer = payer & last_payer;
        if (old != 0) {
            std::memcpy(arena->contents(taken), block,
                        std::min(had, wanted) * unit - sizeof(Header));
        }
    }
    if (old != 0) {
        arena->give_back(old);
    }
    return taken != 0 ? arena->contents(taken) : nullptr;
}

std::size_t LuaHeap::bytes_in_use() {
    return arena->in_use * unit;
}

LuaHeap::Payer LuaHeap::biggest_payer() {
    PooledList<Units> paid(last_payer + 1);
    for (Units block = Arena::first; block != arena->top;) {
        const Header header = arena->header(block);
        paid[header.payer] += header.is_free ? 0 : static_cast<Units>(header.size);
        block += static_cast<Units>(header.size);
    }
    return static_cast<Payer>(std::ranges::max_element(paid | std::views::drop(1)) - paid.begin());
}

void LuaHeap::save(SnapshotWriter& out) {
    // Big gaps are left out, so that a script which was once greedy doesn't swell every snapshot.
    PooledList<Units> gaps;
    for (int bin = bin_of(1024); bin < bin_count; ++bin) {
        for (Units block = arena->bins[bin]; block != 0; block = arena->links(block).next) {
            gaps.push_back(block);
        }
    }
    std::ranges::sort(gaps);
    const auto write_span = [&](Units from, Units to) {
        out.write(from);
        out.write(to);
        out.write_bytes(arena->bytes(from), (to - from) * unit);
    };
    out.write(gaps.size() + 1);
    Units from = 0;
    for (const Units gap : gaps) {
        write_span(from, gap + 2);
        from = gap + static_cast<Units>(arena->header(gap).size);
    }
    write_span(from, arena->top + 1);
}

void LuaHeap::load(SnapshotReader& in) {
    for (auto left = in.read<std::size_t>(); left > 0; --left) {
        const auto from = in.read<Units>();
        const auto to = in.read<Units>();
        in.read_bytes(arena->bytes(from), (to - from) * unit);
    }
}

} // namespace romp
