#include "app/modules/autosave.hpp"
#include "game/scripts/block_file.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace romp {
namespace {

/// One run of the program, as far as the lawn is concerned.
struct Visit {
    Log log;
    Blocks blocks = built_in_blocks();
    LawnStore store;
    Modules modules{log};
    Simulation& simulation;

    explicit Visit(const std::filesystem::path& folder)
        : store(folder), simulation(modules.add<Simulation>(blocks, store.resume(blocks, log),
                                                            Simulation::Options{})) {
        modules.add<Autosave>(store, simulation.world());
        or_throw(modules.start());
    }

    void place(const std::string& block) {
        simulation.send(command::Place{.block = block});
        run_frame(modules, tick_seconds);
    }
    /// Runs frames until the saving thread has brought this about.
    bool eventually(const auto& has_happened) {
        for (int frame = 0; frame < 30'000 && !has_happened(); ++frame) {
            run_frame(modules, tick_seconds);
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return has_happened();
    }
    std::size_t things() const { return simulation.world().level().things.size(); }
};

} // namespace

TEST(Autosave, TheLawnIsThereNextTime) {
    const test::Scratch scratch;
    Level left;
    {
        Visit first(scratch / "new/folder");
        first.place("person");
        first.place("cone");
        first.modules.stop();
        left = first.simulation.world().level();
    }
    const Visit second(scratch / "new/folder");
    EXPECT_EQ(second.things(), 2);
    EXPECT_EQ(second.simulation.world().level(), left);
}

TEST(Autosave, AnEditIsSavedWithoutWaitingForAQuit) {
    const test::Scratch scratch;
    Visit(scratch.path()).place("crate");
    EXPECT_EQ(Visit(scratch.path()).things(), 1);
}

TEST(Autosave, EachDamagedLawnIsReportedAndSetAside) {
    const test::Scratch scratch;
    for (const char* damage : {"{\"format\": \"romp.le", ""}) {
        scratch.write("lawn.romp.json", damage);
        Visit visit(scratch.path());
        visit.place("ball");
        visit.modules.stop();
        ASSERT_EQ(visit.log.errors().size(), 1);
        EXPECT_TRUE(visit.log.errors()[0].sentence.contains("set aside as lawn.damaged-"));
    }
    EXPECT_EQ(scratch.read("lawn.damaged-1.romp.json"), "{\"format\": \"romp.le");
    EXPECT_TRUE(std::filesystem::exists(scratch / "lawn.damaged-2.romp.json"));
    EXPECT_EQ(Visit(scratch.path()).things(), 1);
}

TEST(Autosave, AnEditAfterARewindIsSavedThoughItsRevisionHasBeenSeenBefore) {
    const test::Scratch scratch;
    Visit visit(scratch.path());
    run_frame(visit.modules, tick_seconds);
    visit.place("crate");
    visit.simulation.rewind(60);
    visit.place("cone");
    visit.modules.stop();
    EXPECT_TRUE(scratch.read("lawn.romp.json").contains("cone"));
    EXPECT_FALSE(scratch.read("lawn.romp.json").contains("crate"));
}

TEST(Autosave, ThreeAtOnceDoNotOverwriteEachOther) {
    const test::Scratch scratch;
    Visit first(scratch.path());
    Visit second(scratch.path());
    Visit third(scratch.path());
    third.place("ball");
    third.modules.stop();
    first.place("crate");
    first.modules.stop();
    second.place("cone");
    second.modules.stop();
    EXPECT_TRUE(scratch.read("lawn.romp.json").contains("crate"));
    EXPECT_TRUE(scratch.read("lawn.copy-1.romp.json").contains("cone"));
    EXPECT_TRUE(scratch.read("lawn.copy-2.romp.json").contains("ball"));
}

TEST(Autosave, AFailureIsReportedOnceAndTheSaveIsTriedAgain) {
    const test::Scratch scratch;
    Visit visit(scratch / "saves");
    std::filesystem::remove_all(scratch / "saves");
    scratch.write("saves", "No folder can be made where this file is.");
    visit.place("crate");
    ASSERT_TRUE(visit.eventually([&] { return visit.log.error_count() > 0; }));
    for (int frame = 0; frame < 20; ++frame) {
        run_frame(visit.modules, 1);
    }
    std::filesystem::remove(scratch / "saves");
    EXPECT_TRUE(
        visit.eventually([&] { return scratch.read("saves/lawn.romp.json").contains("crate"); }));
    EXPECT_EQ(visit.log.error_count(), 1);
}

TEST(Autosave, ALawnFromANewerRompIsLeftWhereItIs) {
    const test::Scratch scratch;
    const std::string newer = R"({"format": "romp.level", "version": 99})";
    scratch.write("lawn.romp.json", newer);
    Visit visit(scratch.path());
    visit.place("ball");
    visit.modules.stop();
    EXPECT_EQ(visit.log.error_count(), 1);
    EXPECT_EQ(scratch.read("lawn.romp.json"), newer);
    EXPECT_TRUE(scratch.read("lawn.copy-1.romp.json").contains("ball"));
}

TEST(Autosave, ALawnThatWasClearedBeforeQuittingCanStillBeFound) {
    const test::Scratch scratch;
    Visit(scratch.path()).place("barrel");
    for (int run = 0; run < 2; ++run) {
        Visit visit(scratch.path());
        visit.simulation.send(command::Clear{});
        run_frame(visit.modules, tick_seconds);
        visit.modules.stop();
    }
    EXPECT_FALSE(scratch.read("lawn.romp.json").contains("barrel"));
    EXPECT_TRUE(scratch.read("lawn.previous.romp.json").contains("barrel"));
}

} // namespace romp
