#include "game/stage.hpp"

namespace romp::test {
namespace {

TEST(Panels, FollowTheirScriptThroughAReloadAndGoWithIt) {
    Stage stage;
    const auto& panels = stage.world.systems().panels.all();
    const std::string opening = "panel.open('left', 'Shop') panel.button('left', 'buy', 'Buy')\n";
    stage.load(opening);
    stage.load(opening +
               "hook.Add('PanelPressed', 'buy', function(event) play.say(event.row) end)");
    stage.tick({command::Press{"buy"}, command::Press{"buy", 1}, command::Press{"steal"}});
    stage.wait(0.1f);
    EXPECT_EQ(stage.said(), "buy");
    stage.load("local shut = true");
    EXPECT_TRUE(panels.empty());
}

} // namespace
} // namespace romp::test
