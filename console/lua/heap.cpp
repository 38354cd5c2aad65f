// A conservative mark-and-sweep collector, after Boehm and Weiser. Any word that points into a
// block keeps it. Blocks are cut from one gap after another, and sweeping is just finding the next.
#include "lua/heap.hpp"

#include <algorithm>
#include <utility>

namespace romp::lua {
namespace {

class Heap {
public:
    /// Null if there is no room.
    void* take(std::size_t bytes) {
        const std::size_t count = (std::max<std::size_t>(bytes, 1) - 1) / sizeof(Unit) + 1;
        if (gap_end_ - next_ < count && !find_room(count)) {
            return nullptr;
        }
        Unit* const block = &units_[next_];
        tags_[next_] = starts;
        next_ += count;
        for (Unit* unit = block; unit != block + count; ++unit) {
            *unit = {0, 0, 0, 0};
        }
        return block;
    }

    void mark_from(const void* bytes, std::size_t size) {
        for (const std::uintptr_t word :
             std::span(static_cast<const std::uintptr_t*>(bytes), size / sizeof(std::uintptr_t))) {
            std::size_t unit =
                (word - reinterpret_cast<std::uintptr_t>(units_.data())) / sizeof(Unit);
            if (unit >= unit_count) {
                continue;
            }
            while (unit > 0 && tags_[unit] == inside) {
                --unit;
            }
            if (tags_[unit] == starts) {
                tags_[unit] = std::exchange(unread_, static_cast<Tag>(first_link + unit));
            }
        }
    }

private:
    /// Four words, so that as much fits on a PC as on the console, where it is 64 KB.
    using Unit = std::array<std::uintptr_t, 4>;
    static constexpr std::size_t unit_count = 4096;

    /// What a unit is. From `marked` up it starts a block that is in use, and from `first_link` up
    /// it also names the next of those that haven't been read yet.
    using Tag = std::uint16_t;
    static constexpr Tag inside = 0;
    static constexpr Tag starts = 1;
    static constexpr Tag marked = 2;
    static constexpr Tag first_link = 3;

    [[gnu::noinline]] bool find_room(std::size_t count) {
        if (find_gap(count)) {
            return true;
        }
        // Puts the registers on the stack.
        __builtin_unwind_init();
        collect();
        return find_gap(count);
    }

    bool find_gap(std::size_t count) {
        while (gap_end_ - next_ < count) {
            if (next_ < gap_end_) {
                tags_[next_] = starts;
            }
            next_ = gap_end_;
            while (next_ < unit_count && tags_[next_] >= marked) {
                tags_[next_] = starts;
                next_ = end_of(next_);
            }
            for (gap_end_ = next_; gap_end_ < unit_count && tags_[gap_end_] < marked; ++gap_end_) {
                tags_[gap_end_] = inside;
            }
            if (next_ == unit_count) {
                return false;
            }
        }
        return true;
    }

    std::size_t end_of(std::size_t block) const {
        do {
            ++block;
        } while (block < unit_count && tags_[block] == inside);
        return block;
    }

    [[gnu::noinline]] void collect();

    alignas(16) std::array<Unit, unit_count> units_{};
    std::array<Tag, unit_count> tags_{};
    /// The gap that blocks are being cut from.
    std::size_t next_ = 0;
    std::size_t gap_end_ = 0;
    Tag unread_ = 0;
};

Heap heap; // NOLINT(*-non-const-global-variables): there is one, as there is one world.

void Heap::collect() {
    unread_ = marked;
    const void* const stack = __builtin_frame_address(0);
    mark_from(stack, outset.stack_top - reinterpret_cast<std::uintptr_t>(stack));
    console::visit_captures(
        [](const void* bytes, std::size_t size) { heap.mark_from(bytes, size); });
    while (unread_ != marked) {
        const std::size_t block = unread_ - first_link;
        unread_ = tags_[block];
        mark_from(&units_[block], (end_of(block) - block) * sizeof(Unit));
    }
    next_ = gap_end_ = 0;
}

} // namespace

void* allocate(std::size_t bytes) {
    void* const block = heap.take(bytes);
    if (block == nullptr) {
        fail("The scripts' tables and texts have filled their 64 KB.", {});
    }
    return block;
}

Text keep(Text text) {
    auto* const letters = static_cast<char*>(allocate(text.size()));
    std::ranges::copy(text, letters);
    return {letters, text.size()};
}

Value keep(const Value& value, Where where) {
    if (value.kind() == Value::Kind::held) {
        fail("On the console, a table or a function can't come from another script.", where);
    }
    return value.kind() == Value::Kind::text ? Value(keep(value.as<Text>())) : value;
}

} // namespace romp::lua
