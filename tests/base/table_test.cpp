#include "base/error.hpp"
#include "base/ids.hpp"
#include "base/random.hpp"
#include "base/table.hpp"

#include <gtest/gtest.h>

namespace romp {
namespace {

struct Padded {
    bool flag = false;
    double number = 0;
    std::vector<std::optional<std::string>> words;
    std::variant<int, Vec3> either;

    bool operator==(const Padded&) const = default;

    void fields(this auto& self, auto&& field) {
        field("flag", self.flag);
        field("number", self.number);
        field("words", self.words);
        field("either", self.either);
    }
};

Bytes bytes_of(const auto& value) {
    SnapshotWriter out;
    out.write(value);
    return std::move(out).bytes();
}

} // namespace

TEST(Table, BehavesAsAnOrderedMapDoes) {
    Table<ThingId, int> table;
    std::map<ThingId, int> model;
    Random random(5);
    for (int step = 0; step < 5000; ++step) {
        const auto id =
            static_cast<ThingId>(random.below(200) + (random.chance(0.1f) ? 900'000'000 : 0));
        if (random.chance(0.5f)) {
            table.set(id, model[id] = step);
        } else {
            table.erase(id);
            model.erase(id);
        }
        ASSERT_EQ(table.contains(id), model.contains(id));
        ASSERT_EQ(table.size(), model.size());
    }
    auto expected = model.begin();
    for (const auto& [id, value] : table) {
        EXPECT_EQ(id, expected->first);
        EXPECT_EQ(value, (expected++)->second);
    }
    EXPECT_EQ(expected, model.end());
}

TEST(Table, EqualContentsGiveEqualBytesWhateverTheHistory) {
    Table<ThingId, int> direct;
    direct.set(ThingId{1}, 10);
    direct.set(ThingId{70}, 20);
    Table<ThingId, int> roundabout;
    roundabout.set(ThingId{70}, 20);
    roundabout.set(ThingId{500}, 0);
    roundabout.set(ThingId{1}, 10);
    EXPECT_NE(direct, roundabout);
    roundabout.erase(ThingId{500});
    EXPECT_EQ(bytes_of(direct), bytes_of(roundabout));
}

TEST(Snapshot, ReadsBackWhatWasWrittenAndLeavesPaddingOut) {
    const Padded value{true, 2.5, {"one", std::nullopt}, Vec3(1, 2, 3)};
    const Bytes bytes = bytes_of(value);
    EXPECT_EQ(bytes.size(), 1 + 8 + (4 + (1 + 4 + 3) + 1) + (1 + 12));
    EXPECT_EQ(SnapshotReader(bytes).read<Padded>(), value);
    EXPECT_THROW(SnapshotReader(std::span(bytes).first(bytes.size() - 1)).read<Padded>(), Failure);
}

} // namespace romp
