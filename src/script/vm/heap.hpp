// All the memory of one Lua state, which can be saved and loaded by copying.
//
// Lua's memory is full of pointers to itself, so a copy only works at the address it came from.
// Every heap therefore runs at the same address, and they take turns there. With one world in the
// process, which is usual, nothing is ever moved.
#pragma once

#include "base/files.hpp"
#include "base/snapshot.hpp"

namespace romp {

class LuaHeap {
public:
    /// For all the scripts of a world together.
    static constexpr std::size_t limit = 64 * megabyte;

    /// Whom a block of memory is counted against. 0 is the engine.
    using Payer = std::uint16_t;
    static constexpr Payer last_payer = 0x7fff;

    /// While one of these lives, the heap is in place and its Lua state may be touched.
    class Turn {
    public:
        explicit Turn(const LuaHeap& heap);
        ~Turn();
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;

    private:
        const LuaHeap* interrupted_;
    };

    LuaHeap() = default;
    ~LuaHeap();
    LuaHeap(const LuaHeap&) = delete;
    LuaHeap& operator=(const LuaHeap&) = delete;

    // The rest need a `Turn`.

    /// As `lua_Alloc`. Null when it is `limited`, and would go over the limit.
    static void* reallocate(void* block, std::size_t size, Payer payer, bool limited);
    static std::size_t bytes_in_use();
    static Payer biggest_payer();

    static void save(SnapshotWriter& out);
    static void load(SnapshotReader& in);
    /// Empties a saved copy. Its memory is kept for the next, unless there is a lot of it.
    static Bytes room_to_keep(Bytes copy);

private:
    void move_in() const;

    /// The contents, while another heap is in place.
    mutable Bytes parked_;
};

} // namespace romp
