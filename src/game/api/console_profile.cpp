// What a game may use if it is to be exported to the PlayStation. console/operations has each one.
#include "game/api/topics.hpp"

namespace romp {
namespace {

constexpr std::string_view same_on_console =
    "play.animate play.score sprite.words sprite.move sprite.remove "
    "sprite.count sound.play sound.stop audio.play play.switch play.zone play.position "
    "play.facing play.blockOf play.walk play.standUp play.isPerson play.isCreature "
    "play.isDown ai.remove ai.goTo ai.follow ai.hold ai.free ai.flee nav.stop "
    "nav.unlink nav.status player.start player.stop player.setSpeed player.thing "
    "player.position player.count player.of camera.free camera.position camera.target "
    "camera.forward models.playing physics.setVelocity physics.velocity physics.raycast "
    "play.find play.nameOf terrain.height game.win game.lose game.restart game.setLives "
    "game.loseLife game.checkpoint game.countdown game.lives game.timeLeft game.time "
    "scene.load scene.next scene.current input.pressed input.released input.held input.value "
    "input.stick ui.label ui.meter ui.toast ui.popUp camera.shot camera.fade "
    "tween.stop tween.value tween.done tween.ease wait hook.Remove "
    "timer.Remove timer.Exists math.approach math.approachAngle math.deadZone "
    "math.roundDeadZone math.clamp math.lerp math.yaw math.direction kke.time kke.dt Vec "
    "print store.remove store.load";

constexpr std::string_view events_on_console =
    "Touched Entered Left Switched FellOver StoodUp Placed Scared Calmed Arrived Failed Began "
    "Won Lost LifeLost TimeUp Action ActionEnded TweenDone PlayerJoined Think Tick Init";

constexpr auto different_on_console = std::to_array<std::pair<std::string_view, const char*>>({
    {"play.addScore", "The score stops at 32,767."},
    {"store.add", "It stops at 32,767."},
    {"tween.start", "160 at a time, with those of things."},
    {"timer.Simple", "200 timers and waits at a time."},
    {"timer.Create", "200 timers and waits at a time."},
    {"hook.Add", "400 hooks at a time."},
    {"nav.link", "32 links count, and one that goes both ways is two."},
    {"ai.noise", "It only startles, and only those that fear it, as most animals do."},
    {"play.say", "It is cut to 96 bytes, as all text is."},
    {"play.sound", "The name must be written out somewhere in the game."},
    {"fx.play",
     "Only the built-in effects, in a plainer form. `thing` and `direction` are ignored."},
    {"sprite.picture", "Only the built-in pictures, and 24 sprites in all."},
    {"mood.setFog", "It is at once."},
    {"mood.clearFog", "It is at once."},
    {"sound.loop", "8 at a time."},
    {"play.spawn", "The block must be written out somewhere in the game. Nil past 160 things that "
                   "aren't scenery."},
    {"play.remove", "False for scenery."},
    {"play.nearby", "It goes by bottom centres, gives 32 at most, and leaves out scenery."},
    {"play.state", "Nothing staggers, breaks or burns."},
    {"play.ragdoll", "They tumble as one piece, and `point` is ignored."},
    {"ai.add",
     "Every species wanders and grazes in the same way, and feels only what it is told to."},
    {"ai.feelAbout", "A creature follows what it is friendly to, visits what it is curious about, "
                     "and runs from what it fears. The rest it ignores."},
    {"nav.moveTo", "24 creatures at a time."},
    {"physics.raycasts", "32 rays at most."},
    {"player.jump", "Nobody vaults or climbs."},
    {"player.doing", "Nobody crouches, vaults, climbs, swims or staggers."},
    {"camera.follow", "All players share one camera."},
    {"models.play", "There is no fade, and no `from`."},
    {"play.push", "`point` only makes it count for less on a heavy thing."},
    {"play.move", "False for scenery."},
    {"play.turn", "False for scenery."},
    {"play.set", "Only \"place.position\", \"nav_link.arc\" and the yaw of \"place.rotation\"."},
    {"game.state", "There is always a round."},
    {"input.define", "Only its pad buttons count. There is room for 14."},
    {"tween.move", "Nil for scenery."},
    {"hook.Run", "It passes 8 values at most, and one comes back."},
    {"require", "The name must be written out. C++ gets nothing back."},
    {"play.random", "The numbers differ from a PC's."},
    {"math.random", "The numbers differ from a PC's, and must be within 32,767 of 0."},
    {"store.save", "It keeps 32 values, but no tables, until the console is switched off."},
    {"ai.setMood", "Only \"boldness\" counts."},
});

} // namespace

void register_console_profile(Registry& api) {
    for (const std::string_view names : {same_on_console, events_on_console}) {
        for (const auto name : std::views::split(names, ' ')) {
            api.put_on_console(std::string_view(name));
        }
    }
    for (const auto& [name, note] : different_on_console) {
        api.put_on_console(name, note);
    }
}

} // namespace romp
