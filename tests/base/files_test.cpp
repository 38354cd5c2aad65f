#include "base/files.hpp"
#include "base/log.hpp"
#include "base/os.hpp"
#include "base/text.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <thread>

namespace romp {

using namespace std::string_literals;

TEST(Text, ReadsTheSameHoweverAnEditorSavedIt) {
    const std::string expected = "é€\nb\n";
    for (const std::string& saved :
         {"é€\nb\n"s, "\xef\xbb\xbfé€\r\nb\r\n"s, "é€\rb\r"s, "\xe9\x80\r\nb\n"s,
          "\xff\xfe\xe9\0\xac\x20\r\0\n\0b\0\n\0"s, "\xfe\xff\0\xe9\x20\xac\0\n\0b\0\n"s,
          "\xe9\0\xac\x20\n\0b\0\n\0"s}) {
        EXPECT_EQ(clean_text(saved), expected);
    }
    EXPECT_EQ(clean_text("\xff\xfe\x3d\xd8\x11\xdc"s), "🐑");
}

TEST(Text, APlaceCountsLinesAndCharacters) {
    const Place place = Place::of("ab\nçé!", 7);
    EXPECT_EQ(Error("No.", "f", place).headline(), "f:2:3: No.");
}

TEST(Files, AMissingFileAFolderAndAnEndlessFileAreEachExplained) {
    const test::Scratch scratch;
    EXPECT_EQ(read_file(scratch / "no", 10).error().sentence,
              "This file can't be read: no such file or directory.");
    EXPECT_EQ(read_file(scratch.path(), megabyte).error().sentence,
              "This file can't be read: is a directory.");
    EXPECT_EQ(read_file("/dev/zero", megabyte).error().sentence,
              "This file is too big: the limit is 1 MB.");
}

TEST(Files, AFullDiskLeavesThePreviousFileWholeAndNoLitter) {
    const test::Scratch scratch;
    const auto path = scratch.write("level", "previous");
    // To the writer, a limit on the size of files is a disk that fills up part of the way through.
    os::survive_failed_writes();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{1000, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    const Result<> written = write_file(path, std::string(5000, 'x'));
    setrlimit(RLIMIT_FSIZE, &usual);

    ASSERT_FALSE(written);
    EXPECT_EQ(written.error().source, path.string());
    EXPECT_EQ(scratch.read("level"), "previous");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

TEST(Files, AKillInMidWriteLeavesOneVersionOrTheOtherWhole) {
    const test::Scratch scratch;
    const std::array versions{std::string(2 * megabyte, 'a'), std::string(megabyte, 'b')};
    const auto path = scratch.write("level", versions[0]);
    for (int round = 1; round <= 12; ++round) {
        const pid_t writer = fork();
        ASSERT_GE(writer, 0);
        if (writer == 0) {
            for (int turn = 0; write_file(path, versions.at(turn % 2)); ++turn) {
            }
            _exit(1);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(3 * round));
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);
        EXPECT_TRUE(std::ranges::contains(versions, scratch.read("level")));
    }
    os::remove_drafts_of(path);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

TEST(Files, WritingThroughALinkChangesTheLinkedFile) {
    const test::Scratch scratch;
    std::filesystem::create_symlink(scratch.write("real", "old"), scratch / "link");
    ASSERT_TRUE(write_file(scratch / "link", "new"));
    EXPECT_EQ(scratch.read("real"), "new");
    EXPECT_TRUE(std::filesystem::is_symlink(scratch / "link"));
}

TEST(Log, WritingGoesOnWhileNobodyReads) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    std::FILE* stream = fdopen(ends[1], "w");
    std::string heard;
    std::thread reader;
    {
        // Far more than a pipe holds. If writing waited for room, this would never return.
        Log log(stream);
        for (int line = 0; line < 20'000; ++line) {
            log.note(std::string(100, '.'));
        }
        log.error({"It broke.", "toy.json", {3, 4}, "why"});
        EXPECT_EQ(log.error_count(), 1);
        reader = std::thread([&] {
            for (char byte = 0; read(ends[0], &byte, 1) == 1;) {
                heard += byte;
            }
        });
    }
    std::fclose(stream);
    reader.join();
    close(ends[0]);
    EXPECT_TRUE(heard.ends_with("romp: toy.json:3:4: It broke.\n    why\n"));
}

} // namespace romp
