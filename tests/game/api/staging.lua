local checks = require("checks")
local equal, refused = checks.equal, checks.refused

audio.music("sunny", 0.5)
audio.music("hello")
audio.music()
for _, name in ipairs({ "hello", "hello.ogg", "sounds/hello.ogg" }) do
  audio.play(name, Vec(0, 0, 0), 0.5)
end
refused("no sound called", audio.play, "../pictures/hi.png")
refused("no sound called", audio.music, "goodbye")
camera.shot(Vec(0, 5, 5), Vec(0, 0, 0), 1, "outBack", 60)
refused("`ease` must be one of", camera.shot, Vec(0, 5, 5), Vec(0, 0, 0), 1, "wobbly")
camera.fade(1, 0.5, "white")
game.setSpeed(0.5)

cutscene.define({
  name = "intro",
  keys = {
    { kind = "event", at = 0.4, name = "first" },
    { kind = "prompt", at = 0.1, seconds = 0.1, name = "duck" },
    { kind = "event", at = 30, name = "last" },
  },
})
refused("`eye` of key 1", cutscene.define, { name = "bad", keys = { { kind = "shot" } } })
refused("no cutscene called", cutscene.play, "outro")
local events, prompts = checks.heard("CutsceneEvent"), checks.heard("PromptAnswered")
local ends = checks.heard("CutsceneEnded")
cutscene.play("intro")
wait(0.5)
equal(cutscene.playing(), "intro")
equal(#events, 1)
equal(prompts[1].name, "duck")
equal(prompts[1].ok, false)
equal(cutscene.skip(), true)
wait(0.1)
equal(events[2].name, "last")
equal(ends[1].cutscene, "intro")
equal(cutscene.playing(), nil)
play.say("done")
