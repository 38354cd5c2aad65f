// Numbers keys from 0 as they are first met. It is asked twice for every instance of a frame, and
// std::unordered_map would take longer than all the rest of the planning.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace romp {

class Numbering {
public:
    /// A new key gets what `count` was. No key may be 0.
    std::uint32_t number(std::uint64_t key) {
        Slot* slot = &slot_for(key);
        if (slot->key == 0) {
            if (std::size_t{4} * count_ >= slots_.size()) {
                grow();
                slot = &slot_for(key);
            }
            *slot = {key, count_++};
        }
        return slot->number;
    }

    std::uint32_t count() const { return count_; }

    void clear() {
        std::ranges::fill(slots_, Slot{});
        count_ = 0;
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        std::uint32_t number = 0;
    };

    Slot& slot_for(std::uint64_t key) {
        constexpr std::uint64_t golden = 0x9e37'79b9'7f4a'7c15;
        std::size_t at = key * golden >> (64 - bits_);
        while (slots_[at].key != key && slots_[at].key != 0) {
            at = (at + 1) & (slots_.size() - 1);
        }
        return slots_[at];
    }

    void grow() {
        ++bits_;
        for (const Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (old.key != 0) {
                slot_for(old.key) = old;
            }
        }
    }

    int bits_ = 8;
    std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << bits_);
    std::uint32_t count_ = 0;
};

} // namespace romp
