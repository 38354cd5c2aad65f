#include "app/frame_loop.hpp"

#include <gtest/gtest.h>

namespace romp {
namespace {

/// Writes down what is done to it, and throws when told to.
class Probe : public Module {
public:
    Probe(std::string& diary, Declaration declared, std::string_view throws_in = {})
        : diary_(diary), declared_(std::move(declared)), throws_in_(throws_in) {}

    Declaration declare() const override { return declared_; }
    void start(Modules& /*modules*/) override { note("start"); }
    void advance(float /*seconds*/) override { note("advance"); }
    void stop() override { note("stop"); }

private:
    void note(std::string_view phase) {
        if (phase == throws_in_) {
            throw std::out_of_range("index 7 of 3");
        }
        diary_ += fmt::format("{} {}, ", phase, declared_.name);
    }

    std::string& diary_;
    Declaration declared_;
    std::string_view throws_in_;
};

class PacingProbe final : public Probe, public Pacer {
public:
    using Probe::Probe;
};

using Declared = Module::Declaration;

struct ModuleList : testing::Test {
    Log log;
    std::string diary;
    Modules modules{log};
};

} // namespace

TEST_F(ModuleList, StartsInTheOrderOfNeedsAndStopsInReverse) {
    modules.add<Probe>(diary, Declared{"c", {"b"}});
    modules.add<Probe>(diary, Declared{"b", {"a"}});
    modules.add<Probe>(diary, Declared{"a"});
    ASSERT_TRUE(modules.start());
    modules.stop();
    EXPECT_EQ(diary, "start a, start b, start c, stop c, stop b, stop a, ");
}

TEST_F(ModuleList, NamesAMissingNeed) {
    modules.add<Probe>(diary, Declared{"radio", {"aerial"}});
    EXPECT_EQ(modules.start().error().headline(),
              R"(radio: It needs the module "aerial", which is missing.)");
    EXPECT_EQ(diary, "");
}

TEST_F(ModuleList, NamesACircleOfNeeds) {
    modules.add<Probe>(diary, Declared{"hen", {"egg"}});
    modules.add<Probe>(diary, Declared{"egg", {"hen"}});
    EXPECT_EQ(modules.start().error().sentence,
              "These modules wait for each other in a circle: hen, egg.");
}

TEST_F(ModuleList, OneThatThrowsGoesOffWithThoseThatNeedItAndTheRestGoOn) {
    const Pacer& faulty = modules.add<PacingProbe>(diary, Declared{"faulty"}, "advance");
    modules.add<Probe>(diary, Declared{"needy", {"faulty"}});
    modules.add<Probe>(diary, Declared{"other"});
    ASSERT_TRUE(modules.start());
    EXPECT_EQ(modules.find<Pacer>(), &faulty);

    diary.clear();
    run_frame(modules, 1);
    run_frame(modules, 1);
    modules.stop();
    EXPECT_EQ(diary, "advance other, advance other, stop other, ");
    EXPECT_EQ(modules.find<Pacer>(), nullptr);
    ASSERT_EQ(log.errors().size(), 1);
    EXPECT_EQ(log.errors()[0].describe(),
              "faulty: This part of Romp stopped working and was switched off.\n    index 7 of 3");
}

TEST_F(ModuleList, TheLoopEndsWhenAnEssentialOneThrows) {
    modules.add<Probe>(diary, Declared{.name = "heart", .essential = true}, "advance");
    modules.add<Probe>(diary, Declared{"saver"});
    ASSERT_TRUE(modules.start());
    run_frames(modules, Pace::unpaced);
    modules.stop();
    EXPECT_EQ(diary, "start heart, start saver, advance saver, stop saver, ");
}

} // namespace romp
