#include "play/scripts/memory.hpp"

#include <algorithm>

namespace romp::console {

void ScriptMemory::link(std::uint16_t block, std::uint16_t& holder) {
    const auto place_of = [this](const std::uint16_t& each) {
        return static_cast<std::int32_t>(reinterpret_cast<std::intptr_t>(&each) -
                                         reinterpret_cast<std::intptr_t>(this));
    };
    Header& header = units_[block];
    header.next = holder;
    header.holder = place_of(holder);
    units_[holder].holder = place_of(header.next);
    holder = block;
}

void ScriptMemory::unlink(std::uint16_t block) {
    const Header header = units_[block];
    *reinterpret_cast<std::uint16_t*>(reinterpret_cast<std::byte*>(this) + header.holder) =
        header.next;
    units_[header.next].holder = header.holder;
}

void* ScriptMemory::claim(Account& account, std::size_t bytes) {
    // A block has a header, and two units or a doubling of that.
    const auto units_in = [](std::size_t size_class) { return std::size_t{2} << size_class; };
    std::uint16_t size_class = 0;
    while (size_class < size_count && units_in(size_class) * sizeof(Header) < bytes) {
        ++size_class;
    }
    if (size_class == size_count) {
        return nullptr;
    }
    std::uint16_t block = free_[size_class];
    if (block != 0) {
        unlink(block);
    } else if (top_ + 1 + units_in(size_class) <= units_.size()) {
        block = top_;
        top_ += static_cast<std::uint16_t>(1 + units_in(size_class));
        units_[block].size_class = size_class;
    } else {
        return nullptr;
    }
    link(block, account.first);
    std::fill_n(&units_[block + 1], (bytes + sizeof(Header) - 1) / sizeof(Header), Header{});
    return &units_[block + 1];
}

void ScriptMemory::release(void* claimed) {
    if (claimed != nullptr) {
        const auto block =
            static_cast<std::uint16_t>(static_cast<Header*>(claimed) - units_.data() - 1);
        unlink(block);
        link(block, free_[units_[block].size_class]);
    }
}

void ScriptMemory::release_all(Account& account) {
    while (account.first != 0) {
        release(&units_[account.first + 1]);
    }
}

} // namespace romp::console
