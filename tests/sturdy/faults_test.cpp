// A full disk, a read-only home and a sound card that goes, each made for real.
#include "app/modules/autosave.hpp"
#include "app/modules/saved_values.hpp"
#include "app/modules/script_files.hpp"
#include "app/modules/speakers.hpp"
#include "app/settings/preference_keeper.hpp"
#include "base/files.hpp"
#include "base/os.hpp"
#include "game/scripts/block_file.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>
#include <sys/mount.h>

#include <fstream>
#include <thread>

namespace romp::test {
namespace {

namespace fs = std::filesystem;

/// A megabyte, which only this process can see.
class SmallDisk {
public:
    explicit SmallDisk(fs::path folder) : folder_(std::move(folder)) {
        fs::create_directories(folder_);
        EXPECT_EQ(mount("small", folder_.c_str(), "tmpfs", 0, "size=1m"), 0);
    }
    ~SmallDisk() { umount2(folder_.c_str(), MNT_DETACH); }
    SmallDisk(const SmallDisk&) = delete;
    SmallDisk& operator=(const SmallDisk&) = delete;

    void set_full(bool is_full) const {
        std::ofstream(folder_ / "filler") << std::string(is_full ? 2 * megabyte : 0, 'x');
    }
    void set_read_only(bool is_read_only) const {
        const int flags = MS_REMOUNT | MS_BIND | (is_read_only ? MS_RDONLY : 0);
        EXPECT_EQ(mount(nullptr, folder_.c_str(), nullptr, flags, nullptr), 0);
    }

private:
    fs::path folder_;
};

/// Runs frames of a second each, until other threads have brought this about.
bool eventually(Modules& modules, const std::function<bool()>& has_happened) {
    for (int frame = 0; frame < 3000 && !has_happened(); ++frame) {
        run_frame(modules, 1);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return has_happened();
}

/// One run of the program, as far as all that it keeps in the home folder is concerned.
struct Keepers {
    Log log;
    Blocks blocks = built_in_blocks();
    LawnStore store;
    Modules modules{log};
    Simulation& simulation;

    explicit Keepers(const fs::path& folder)
        : store(folder), simulation(modules.add<Simulation>(blocks, store.resume(blocks, log),
                                                            Simulation::Options{})) {
        modules.add<Autosave>(store, simulation.world());
        modules.add<SavedValues>(folder / "saved/lawn.lua", folder);
        modules.add<PreferenceKeeper>(folder / "settings.json");
        or_throw(modules.start());
    }

    /// Changes the lawn, a script's saved value and a setting.
    void work(const std::string& block) {
        simulation.send(command::Place{.block = block});
        simulation.send(command::LoadFile{{.name = block}, "store.save('best', '" + block + "')"});
        modules.get<PreferenceKeeper>().now().name = block;
        run_frame(modules, tick_seconds);
    }

    std::string errors() const {
        std::string all;
        for (const Error& error : log.errors()) {
            all += error.headline() + "\n";
        }
        return all;
    }
};

struct BadDisk : testing::TestWithParam<std::string> {
    Scratch scratch;
    SmallDisk disk{scratch / "home"};

    BadDisk() { os::set_environment("TMPDIR", scratch.write("tmp/.keep", "").parent_path()); }
    ~BadDisk() override { os::set_environment("TMPDIR", scratch.path().parent_path()); }

    void spoil(bool is_bad) const {
        GetParam() == "space" ? disk.set_full(is_bad) : disk.set_read_only(is_bad);
    }
    bool has_everything(const std::string& block) const {
        return scratch.read("home/romp/lawn.romp.json").contains(block) &&
               scratch.read("home/romp/saved/lawn.lua").contains(block) &&
               scratch.read("home/romp/settings.json").contains(block);
    }
    /// What is in the file that the error about `name` says that the changes go to.
    static std::string spare_of(const std::string& errors, const std::string& name) {
        const std::size_t begin = errors.find(" go to ", errors.find(name + ":")) + 7;
        return read_file(errors.substr(begin, errors.find(".\n", begin) - begin), megabyte)
            .value_or(errors);
    }
};

} // namespace

TEST_P(BadDisk, TheLastSaveIsWholeAndWhatCameAfterIsKeptWhereTheMessageSays) {
    {
        Keepers first(scratch / "home/romp");
        first.work("barrel");
        first.modules.stop();
    }
    spoil(true);
    Keepers second(scratch / "home/romp");
    second.work("cone");
    second.modules.stop();

    const std::string errors = second.errors();
    EXPECT_EQ(second.log.error_count(), 3) << errors;
    for (const Error& error : second.log.errors()) {
        EXPECT_TRUE(error.sentence.contains(GetParam())) << error.sentence;
    }
    EXPECT_TRUE(has_everything("barrel"));
    const std::string lawn = spare_of(errors, "lawn.romp.json");
    EXPECT_TRUE(lawn.contains("barrel") && lawn.contains("cone")) << lawn;
    EXPECT_TRUE(spare_of(errors, "lawn.lua").contains("cone")) << errors;
}

TEST_P(BadDisk, EverythingIsSavedOnceItIsBetterThoughItWasBadFromTheFirstStart) {
    spoil(true);
    Keepers run(scratch / "home/romp");
    run.work("cone");
    ASSERT_TRUE(eventually(run.modules, [&] { return run.log.error_count() >= 3; }))
        << run.errors();
    for (const Error& error : run.log.errors()) {
        EXPECT_TRUE(error.sentence.contains(GetParam())) << error.sentence;
    }
    spoil(false);
    run.modules.stop();
    EXPECT_TRUE(has_everything("cone"));
    EXPECT_EQ(run.log.error_count(), 3) << run.errors();
    EXPECT_FALSE(fs::exists(scratch / "tmp/romp-unsaved-1"));
}

INSTANTIATE_TEST_SUITE_P(Faults, BadDisk, testing::Values("space", "only"));

TEST(Faults, ASpareCopyMovesWhenItsOwnDiskFillsAndSaysWhenThereIsNoRoomAnywhere) {
    const Scratch scratch;
    const SmallDisk temporary(scratch / "tmp");
    const SmallDisk memory(scratch / "run");
    const std::optional<std::string> runtime = os::environment("XDG_RUNTIME_DIR");
    os::set_environment("TMPDIR", scratch / "tmp");
    os::set_environment("XDG_RUNTIME_DIR", scratch / "run");
    SpareCopy spare;
    const auto keep = [&](const char* work) {
        return spare.keep("lawn", [&](const fs::path& file) { return write_file(file, work); });
    };
    EXPECT_TRUE(keep("one").contains("tmp/romp-unsaved-1/lawn"));
    temporary.set_full(true);
    EXPECT_TRUE(keep("two").contains("run/romp-unsaved-1/lawn"));
    temporary.set_full(true);
    memory.set_full(true);
    EXPECT_TRUE(keep("three").contains("nowhere else"));
    EXPECT_EQ(scratch.read("run/romp-unsaved-1/lawn"), "two");
    os::set_environment("TMPDIR", scratch.path().parent_path());
    os::set_environment("XDG_RUNTIME_DIR", runtime.value_or(scratch.path().parent_path()));
}

// The card is a file on a small disk, so it fails in mid-play as an unplugged one does.
TEST(Faults, ALostSoundDeviceIsReportedOnceAndTheNextOneIsUsed) {
    const fs::path socket = os::home_folder().value_or("") / "card";
    const Scratch scratch;
    const SmallDisk disk(scratch / "disk");
    fs::create_directory_symlink(scratch / "disk", socket);
    Log log;
    Modules modules(log);
    modules.add<Speakers>(true, std::nullopt);
    or_throw(modules.start());
    const auto is_playing_into = [&](const char* file) {
        return [&scratch, file] { return scratch.read(file).size() > 10'000; };
    };
    ASSERT_TRUE(eventually(modules, is_playing_into("disk/out")));

    fs::remove(socket);
    disk.set_full(true);
    ASSERT_TRUE(eventually(modules, [&] { return log.error_count() > 0; }));
    EXPECT_TRUE(log.errors()[0].sentence.starts_with("The sound device has gone"));
    for (int second = 0; second < 10; ++second) {
        run_frame(modules, 1);
    }

    fs::create_directory_symlink(scratch.path(), socket);
    EXPECT_TRUE(eventually(modules, is_playing_into("out")));
    EXPECT_EQ(log.error_count(), 1);
    fs::remove(socket);
}

} // namespace romp::test
