// Saving under a name, opening another level, and getting back what was never saved.
#include "app/modules/autosave.hpp"
#include "app/modules/level_files.hpp"
#include "support/scratch.hpp"

#include <SDL3/SDL_events.h>
#include <gtest/gtest.h>

namespace romp {
namespace {

namespace fs = std::filesystem;

/// One run of the program, which starts on the lawn.
struct Sitting {
    Log log;
    ToyShelf shelf{log};
    LawnStore store;
    Modules modules{log};
    Simulation& simulation;
    LevelFiles& files;

    explicit Sitting(const fs::path& folder)
        : store(folder),
          simulation(modules.add<Simulation>(shelf.blocks(), store.resume(shelf.blocks(), log),
                                             Simulation::Options{})),
          files(modules.add<LevelFiles>(&store, LevelFiles::Source{}, true)) {
        modules.add<Autosave>(store, simulation.world());
        modules.add<Packs>(shelf, Packs::Options{folder, true});
        or_throw(modules.start());
    }

    void place(const std::string& block, const std::string& asset = {}) {
        simulation.send(command::Place{.block = block, .asset = asset});
        run_frame(modules, tick_seconds);
    }
    void open(const LevelFiles::Source& source) {
        files.open(source);
        run_frame(modules, tick_seconds);
    }
    void drop(const fs::path& path) {
        files.on_device_event({.drop = {.type = SDL_EVENT_DROP_FILE, .data = path.c_str()}});
        run_frame(modules, tick_seconds);
        run_frame(modules, tick_seconds);
    }
    std::size_t things() const { return simulation.world().level().things.size(); }
    std::string labels() const {
        std::string all;
        for (const LevelFiles::Recent& recent : files.recent()) {
            all += recent.label + "; ";
        }
        return all;
    }
};

TEST(LevelFiles, ANamedLevelIsWrittenOnlyBySavingAndTheLawnStaysAsItWas) {
    const test::Scratch scratch;
    Sitting sitting(scratch / "data");
    sitting.place("crate");
    ASSERT_TRUE(sitting.files.save_as(scratch / "town.romp.json"));
    EXPECT_EQ(sitting.files.state(), "saved");
    sitting.place("barrel");
    EXPECT_EQ(sitting.files.state(), "not saved yet");

    sitting.open({});
    EXPECT_EQ(sitting.things(), 1);
    EXPECT_FALSE(scratch.read("town.romp.json").contains("barrel"));
    ASSERT_EQ(sitting.labels(), "town; town (unsaved changes); ");

    sitting.open(sitting.files.recent().back().source);
    EXPECT_EQ(sitting.things(), 2);
    ASSERT_TRUE(sitting.files.save_as(sitting.files.file()));
    EXPECT_TRUE(scratch.read("town.romp.json").contains("barrel"));
    sitting.open({.is_new = true});
    EXPECT_EQ(sitting.things(), 0);
    EXPECT_EQ(sitting.labels(), "The lawn; town; ");
}

TEST(LevelFiles, AFailedLoadChangesNothingAndSaysWhereAndWhy) {
    const test::Scratch scratch;
    Sitting sitting(scratch / "data");
    sitting.place("crate");
    sitting.open({scratch.write("bad.romp.json",
                                "{\"format\": \"romp.level\",\n \"version\": 3, \"things\": 7}")});
    EXPECT_EQ(sitting.things(), 1);
    EXPECT_EQ(sitting.files.title(), "Lawn");
    ASSERT_EQ(sitting.log.error_count(), 1);
    EXPECT_EQ(sitting.log.errors().back().place.line, 2);
}

TEST(LevelFiles, AFailedSaveKeepsTheNameAndTheDraft) {
    const test::Scratch scratch;
    Sitting sitting(scratch / "data");
    sitting.open({.is_new = true});
    sitting.place("crate");
    EXPECT_FALSE(sitting.files.save_as(scratch / "nowhere/town.romp.json"));
    EXPECT_EQ(sitting.files.title(), "Untitled");
    sitting.open({});
    EXPECT_EQ(sitting.labels(), "Untitled (unsaved changes); ");
}

TEST(LevelFiles, ALevelWhoseEditsCannotBeKeptStaysOpen) {
    const test::Scratch scratch;
    const fs::path town = scratch.write("town.romp.json", level_to_text({}));
    Sitting sitting(scratch / "data");
    fs::remove_all(scratch / "data");
    scratch.write("data", "No folder can be made where this file is.");
    sitting.place("crate");
    for (const LevelFiles::Source& source : {LevelFiles::Source{.is_new = true}, {town}}) {
        sitting.open(source);
        EXPECT_EQ(sitting.things(), 1);
        EXPECT_TRUE(sitting.log.errors().back().sentence.contains("Lawn couldn't be kept"));
    }
    fs::remove(scratch / "data");
    ASSERT_TRUE(sitting.files.save_as(scratch / "safe.romp.json"));
    sitting.open({town});
    EXPECT_EQ(sitting.files.title(), "town");
}

TEST(LevelFiles, AFileThatWasWrittenSinceIsNotSavedOverUnasked) {
    const test::Scratch scratch;
    const fs::path town = scratch / "town.romp.json";
    Sitting sitting(scratch / "data");
    ASSERT_TRUE(sitting.files.save_as(town));
    sitting.place("crate");
    EXPECT_TRUE(sitting.files.can_save_in_place());

    fs::last_write_time(town, fs::last_write_time(town) + std::chrono::hours(1));
    EXPECT_FALSE(sitting.files.can_save_in_place());
    sitting.open({});
    ASSERT_EQ(sitting.labels(), "town; town (older unsaved changes); ");
    sitting.open(sitting.files.recent().back().source);
    EXPECT_FALSE(sitting.files.can_save_in_place());
}

TEST(LevelFiles, ADroppedPackFillsInThePlaceholdersAndIsRemembered) {
    const test::Scratch scratch;
    scratch.write("yard/License.txt", "");
    scratch.write("yard/Post.obj",
                  "v 0 0 0\nv 1 0 0\nv 0 3 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
    const auto height = [](const Sitting& sitting) {
        return sitting.simulation.world().bounds(ThingId{1}).size().y;
    };
    {
        Sitting sitting(scratch / "data");
        sitting.drop(scratch.write("posts.romp.json", R"({"format": "romp.level", "version": 3,
            "things": [{"block": "model", "asset": "yard/Post", "position": [0, 0, 0]}]})"));
        EXPECT_NEAR(height(sitting), 1, 0.05f);
        sitting.drop(scratch / "yard");
        EXPECT_NEAR(height(sitting), 3, 0.05f);
    }
    Sitting later(scratch / "data");
    later.open(later.files.recent().at(0).source);
    EXPECT_NEAR(height(later), 3, 0.05f);
}

} // namespace
} // namespace romp
