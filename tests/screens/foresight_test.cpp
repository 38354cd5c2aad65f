#include "game/matter/yard.hpp"
#include "screens/matter/foresight.hpp"

namespace romp::test {

TEST(Foresight, AsksForTheVeryCutThatABallThenMakesAndLeavesTheHashAlone) {
    for (const char* material : {"stone", "glass"}) {
        Yard watched({crate_of(material)});
        Yard unwatched({crate_of(material)});
        const command::Throw thrown{{0.1f, 0.9f, 6}, {0, 0, -20}};
        Foresight foresight;
        watched.tick({thrown});
        unwatched.tick({thrown});
        const Thing& crate = watched.world.things().at(Yard::first);
        while (!crate.is_ruined() && watched.world.now() < 60) {
            foresight.follow(watched.world);
            watched.tick();
            unwatched.tick();
        }
        ASSERT_TRUE(crate.is_ruined()) << material;
        EXPECT_TRUE(foresight.has_asked_for(Original::of(*crate.block, crate.look),
                                            crate.wear().cut.value()))
            << material;
        EXPECT_EQ(watched.world.hash(), unwatched.world.hash()) << material;
    }
}

} // namespace romp::test
