// The program in a real window on a private X server, driven by real pointer events.
#include "assets/image.hpp"
#include "cli/program.hpp"

namespace romp::test {
namespace {

/// Waits are for something to happen, never for a length of time, so a slow machine passes too.
constexpr const char* desktop = R"sh(
set -e
rm -f display # An earlier server's number would be taken for this one's.
Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1400x900x24 3>display 2>xvfb.log &
server=$!
trap 'kill $server $romp 2>/dev/null; wait' EXIT
eventually() { for _ in $(seq 1200); do eval "$1" && return; sleep 0.1; done; echo "never: $1" >&2; exit 9; }
eventually '[ -s display ]'
export DISPLAY=:$(cat display)
lawn=.local/share/romp/lawn.romp.json

open_romp() {
    romp --validate --report - ${start---mode play} "$@" &
    romp=$!
    eventually 'window=$(xdotool search --onlyvisible --name "^Romp$")'
}
point() { xdotool mousemove --window "$window" "$1" "$2"; }
drag() { point "$1" "$2"; xdotool mousedown 1; point "$3" "$4"; xdotool mouseup 1; }
)sh";

class RealWindow : public testing::Test {
protected:
    void SetUp() override {
        if (user.shell("command -v Xvfb && command -v xdotool").status != 0) {
            GTEST_SKIP() << "Xvfb and xdotool aren't installed.";
        }
    }

    User user;
};

} // namespace

TEST_F(RealWindow, APersonIsDraggedOutAndBonkedAndIsThereNextTime) {
    const Outcome run = user.shell(std::string(desktop) + R"sh(
open_romp --size 896x504 --seconds 12
drag 358 450 448 312
eventually 'grep -qs person $lawn'
point 764 450; xdotool click 1
point 448 232; xdotool click 1
wait $romp)sh");
    ASSERT_EQ(run.status, 0) << run.errors;
    expect_bonked(run.report());
    EXPECT_TRUE(run.errors.contains("no sound device")) << run.errors;

    const Outcome again = user.shell(std::string(desktop) + "romp --seconds 0.1 --report -");
    ASSERT_EQ(again.status, 0) << again.errors;
    EXPECT_EQ(again.report()["things"][0]["state"], "standing");
}

TEST_F(RealWindow, ItCanBeHiddenAndResizedAndAPoliteKillStillSaves) {
    const Outcome run = user.shell(std::string(desktop) + R"sh(
open_romp --size 896x504 --screenshot last.png
drag 358 450 448 312
eventually 'grep -qs person $lawn'
xdotool windowunmap --sync "$window" windowmap --sync "$window"
xdotool windowsize --sync "$window" 1280 720 windowmove "$window" 0 0
eventually 'grep -qs cone $lawn || { drag 978 640 800 420; false; }'
kill $romp
wait $romp)sh");
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_TRUE(run.report()["errors"].empty());
    EXPECT_EQ(load_image(user.home / "last.png").value().width, 1280);
}

TEST_F(RealWindow, EditsThatWereNeverSavedComeBackAfterACrash) {
    const std::string empty = R"({"format": "romp.level", "version": 3, "things": []})";
    user.home.write("town.romp.json", empty);
    const Outcome run = user.shell(std::string(desktop) + R"sh(
open_romp town.romp.json --size 896x504
drag 358 450 448 312
eventually 'grep -qs person .local/share/romp/town.copy-1.romp.json'
kill -KILL $romp
wait $romp || true
romp --seconds 0.1 --save recovered.romp.json
romp --seconds 0.1 --save next.romp.json)sh");
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_TRUE(user.home.read("recovered.romp.json").contains("person"));
    EXPECT_FALSE(user.home.read("next.romp.json").contains("person"));
    EXPECT_EQ(user.home.read("town.romp.json"), empty);
}

TEST_F(RealWindow, TheFirstStartTakesOnePressAndASettingIsThereNextTime) {
    const Outcome run = user.shell(std::string(desktop) + R"sh(
start=
open_romp --size 896x504
xdotool windowfocus --sync "$window"
settings=.local/share/romp/settings.json
eventually '[ -s $settings ]'
xdotool key q
eventually 'grep -qs person $lawn || { drag 358 450 448 312; false; }'
kill $romp
wait $romp >/dev/null
click() { printf '%s point picture menu.%s\n%s mouse down left\n%s mouse up left\n' $1 $2 $1 $1; }
{ click 0.1 settings; click 0.2 tab.controls; click 0.3 left_handed; } >left.replay
romp --size 448x252 --replay left.replay --seconds 0.5)sh");
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_TRUE(
        user.home.read(".local/share/romp/settings.json").contains(R"("left_handed": true)"));
}

TEST_F(RealWindow, OnADenseScreenThePicturesKeepTheirSizeToTheEye) {
    const Outcome run = user.shell(std::string(desktop) + R"sh(
export SDL_VIDEO_X11_SCALING_FACTOR=2
open_romp --size 1280x720
drag 660 610 640 420
eventually '[ -s $lawn ]'
kill $romp
wait $romp)sh");
    ASSERT_EQ(run.status, 0) << run.errors;
    // At the usual density the row is narrower, and that point is on Box.
    EXPECT_EQ(run.report()["things"][0]["block"], "person");
}

TEST_F(RealWindow, TwoShareItWithNoVSyncAndAGamesValuesAreKeptByItsId) {
    user.home.write(".local/share/romp/settings.json",
                    R"({"format": "romp.settings", "version": 1, "picture": {"vsync": false}})");
    user.home.write("hop/game.json", R"({"id": "a.hop", "title": "Hop", "mode": "toys"})");
    user.home.write("hop/scripts/main.lua", "play.addScore(store.add('runs'))");
    user.home.write("two.replay", "0 pad button ls 1\n0.1 pad 2 button a 1\n0.2 pad 2 button a 0");
    const Outcome run = user.shell(std::string(desktop) + R"sh(
romp doctor | grep -q 'Display.*x11'
romp hop --mode play --size 320x180 --seconds 0.1
mv hop moved
romp moved --mode play --size 448x252 --validate --replay two.replay --seconds 0.6 --report -)sh");
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_EQ(run.report()["players"].size(), 2);
    EXPECT_EQ(run.report()["score"], 2);
}

} // namespace romp::test
