#include "play/scripts/memory.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace romp::console {

TEST(ScriptMemory, BlocksNeverOverlapAndComeBackWithTheirOwner) {
    struct Together {
        ScriptMemory memory;
        std::array<ScriptMemory::Account, 3> accounts;
    };
    const auto all = std::make_unique<Together>();
    std::array<std::vector<std::span<char>>, 3> held;
    std::mt19937 random(2); // NOLINT(*-random-generator-seed): the same run every time.
    for (int round = 0; round < 20'000; ++round) {
        const std::size_t owner = random() % held.size();
        const auto mark = static_cast<char>('a' + owner);
        auto& blocks = held.at(owner);
        if (random() % 2 == 0 || blocks.empty()) {
            const std::size_t size = random() % 300 + 1;
            auto* bytes = static_cast<char*>(all->memory.claim(all->accounts.at(owner), size));
            ASSERT_NE(bytes, nullptr) << "what is given back must be used again";
            ASSERT_EQ(std::count(bytes, bytes + size, 0), size);
            std::ranges::fill(blocks.emplace_back(bytes, size), mark);
        } else if (random() % 20 == 0) {
            all->memory.release_all(all->accounts.at(owner));
            blocks.clear();
        } else {
            std::swap(blocks[random() % blocks.size()], blocks.back());
            ASSERT_EQ(std::ranges::count(blocks.back(), mark), blocks.back().size());
            all->memory.release(blocks.back().data());
            blocks.pop_back();
        }
    }
    EXPECT_EQ(all->memory.claim(all->accounts[0], ScriptMemory::size), nullptr);
}

} // namespace romp::console
