-- A little of each part of the API. What it says is what the test expects.
local dice = require("lib.dice")

if scene.current() == "cellar" then
  play.say(("cellar %d %d"):format(play.score(), store.load("visits")))
  play.say(game.loaded().key)
  return
end

local ana = play.find("Ana")
hook.Add("FellOver", "count", function(event)
  play.addScore(2)
  play.say("down " .. play.nameOf(event.thing))
end)

ui.define("shop", {
  background = "white",
  padding = 24,
  { text = "{coins} coins", size = 32 },
  { kind = "button", id = "buy", each = "wares", text = "{item.name}" },
})
ui.set("coins", 3)
ui.set("wares", { { name = "Hat" } })
ui.open("shop")
fx.define({ id = "snow", shape = "puff", rate = 20, life = { 4, 6 }, colours = { "white" } })
fx.start("snow", Vec(0, 5, 0))
material.define({ id = "toffee", like = "ceramic", inside = "brown", meltsAt = 60 })
liquid.define({ id = "slime", like = "honey", colour = "green" })
ai.defineSpecies({ id = "wolf", runSpeed = 8, aggression = 0.8, hunts = { "sheep" } })
input.define("dash", "Dash", "key Q, pad x")
cutscene.define({
  name = "intro",
  keys = { { kind = "shot", at = 0, seconds = 1, eye = Vec(9, 8, 9), target = Vec(0, 1, 0) } },
})

wait(0.1)
play.say(hook.Run("Call", "hello"))
local roll = dice.roll()
play.say(roll >= 1 and roll <= 6)
local crate = play.spawn("crate", Vec(0, 0, 6))
tween.move(crate, Vec(2, 0, 6), 0.2)
play.ragdoll(ana, Vec(0, 2, 0))
wait(0.5)
play.say(play.nearby(Vec(2, 0, 6), 0.6, "crate")[1] == crate)
play.say(physics.raycast(Vec(2, 5, 6), Vec(0, -1, 0)) == crate)
store.add("visits")
if not game.load("one") then
  scene.next()
end
