-- A biscuit that sinks soon after you land on it.
block.define({
  label = "Biscuit",
  fixed = true,
  toughness = 100,
  material = "stone",
  body = {
    { shape = "cylinder", radius = 1.1, height = 0.4, rounding = 0.12, colour = "#e0a458" },
    { shape = "sphere", at = Vec(0.5, 0.3, 0.3), radius = 0.14, colour = "#5a3420" },
    { shape = "sphere", at = Vec(-0.55, 0.3, 0.2), radius = 0.14, colour = "#5a3420" },
    { shape = "sphere", at = Vec(0.1, 0.3, -0.6), radius = 0.14, colour = "#5a3420" },
    { shape = "sphere", at = Vec(-0.2, 0.3, 0.7), radius = 0.14, colour = "#5a3420" },
  },
})

local home = play.position(me)
local ready = true

hook.Add("Touched", "sink", function(event)
  if ready and event.other == player.thing() then
    ready = false
    play.sound("crack", home)
    fx.play("dust", home + Vec(0, 0.4, 0))
    wait(0.6)
    tween.move(me, Vec(home.x, -0.6, home.z), 1.2, "inQuad")
    wait(2.4)
    tween.move(me, home, 0.8, "outBack")
    wait(0.8)
    ready = true
  end
end)
