#include "app/tripwire.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

namespace romp::test {
namespace {

bool is_tripped_by(const std::function<void(const Scratch&)>& change) {
    const Scratch scratch;
    std::filesystem::create_directories(scratch / "game/sounds");
    scratch.write("game/main.lua", "print(1)");
    // The disk's clock may not move during the test, so what is there is made old.
    for (const char* path : {"game", "game/sounds", "game/main.lua"}) {
        std::filesystem::last_write_time(scratch / path, {});
    }
    Tripwire tripwire(std::chrono::milliseconds(0));
    EXPECT_TRUE(tripwire.is_tripped());
    tripwire.watch(scratch / "game");
    tripwire.watch(scratch / "later.lua");
    EXPECT_FALSE(tripwire.is_tripped());
    change(scratch);
    return tripwire.is_tripped();
}

} // namespace

TEST(Tripwire, AnyChangeToWhatIsWatchedTripsItAndNoOtherDoes) {
    for (const char* name : {"game/main.lua", "game/sounds/new.wav", "later.lua"}) {
        EXPECT_TRUE(is_tripped_by([&](const Scratch& in) { in.write(name, "print(2)"); })) << name;
    }
    EXPECT_TRUE(
        is_tripped_by([](const Scratch& in) { std::filesystem::remove(in / "game/main.lua"); }));
    EXPECT_FALSE(is_tripped_by([](const Scratch& in) { in.write("other.lua", ""); }));
}

} // namespace romp::test
