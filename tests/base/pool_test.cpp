#include "base/bytes.hpp"
#include "base/random.hpp"
#include "base/sort_stably.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace romp::test {

TEST(Pool, ListsOfEverySizeKeepWhatTheyHoldWhileOthersComeAndGo) {
    Random random(5);
    std::array<PooledList<std::uint8_t>, 40> lists;
    for (int turn = 0; turn < 2000; ++turn) {
        const auto index = static_cast<std::uint8_t>(random.below(lists.size()));
        ASSERT_EQ(std::ranges::count(lists.at(index), index), lists.at(index).size());
        lists.at(index) = PooledList<std::uint8_t>(random.below(2 << random.below(12)), index);
    }
}

TEST(Pool, BytesBehaveAsAVectorDoesOnBothSidesOfTheLongestThatIsPooled) {
    Random random(3);
    Bytes bytes;
    std::vector<std::byte> plain;
    for (int turn = 0; turn < 200; ++turn) {
        const std::vector<std::byte> more(random.below(2 << random.below(20)),
                                          static_cast<std::byte>(turn));
        if (const std::uint32_t way = random.below(4); way == 0) {
            bytes.resize(more.size());
            plain.resize(more.size());
        } else if (way == 1) {
            bytes.assign_range(more);
            plain = more;
        } else {
            bytes.append_range(more);
            plain.append_range(more);
        }
        const Bytes copy = bytes;
        bytes = copy;
        ASSERT_TRUE(std::ranges::equal(bytes, plain)) << turn;
    }
}

TEST(Pool, AListMayOutliveTheThreadThatMadeItOrEndOnAnother) {
    PooledList<int> made_here(100, 1);
    PooledList<int> made_there;
    std::jthread([&] {
        const PooledList<int> taken = std::move(made_here);
        made_there.assign(taken.size(), 2);
    }).join();
    EXPECT_EQ(made_there, PooledList<int>(100, 2));
}

TEST(SortStably, AgreesWithTheStandardLibrary) {
    Random random(6);
    for (int size = 0; size < 60; ++size) {
        std::vector<std::pair<int, std::string>> ours;
        for (int each = 0; each < size; ++each) {
            ours.emplace_back(random.below(6), std::to_string(each));
        }
        auto theirs = ours;
        sort_stably(ours, std::greater(), &std::pair<int, std::string>::first);
        std::ranges::stable_sort(theirs, std::greater(), &std::pair<int, std::string>::first);
        ASSERT_EQ(ours, theirs);
    }
}

} // namespace romp::test
