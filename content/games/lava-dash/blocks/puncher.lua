-- A boxing glove that punches the way that it faces.
block.define({
  label = "Glove",
  fixed = true,
  toughness = 100,
  material = "rubber",
  body = {
    { shape = "sphere", at = Vec(0, 0.7, 0.5), radius = 0.7, colour = "#e8402f" },
    { shape = "sphere", at = Vec(0.55, 0.9, 0.3), radius = 0.32, colour = "#e8402f" },
    {
      shape = "cylinder",
      at = Vec(0, 0.7, -0.25),
      turn = Vec(90, 0, 0),
      radius = 0.48,
      height = 0.4,
      colour = "#fff6e3",
    },
    {
      shape = "capsule",
      from = Vec(0, 0.7, -0.3),
      to = Vec(0, 0.7, -1.4),
      radius = 0.16,
      colour = "#dde3ea",
    },
  },
})

local home = play.position(me)
local out = home + play.facing(me) * 3

local function punch()
  play.sound("whoosh", home)
  tween.move(me, out, 0.4, "inQuad")
  wait(0.7)
  tween.move(me, home, 0.9, "inOutSine")
end

-- Neighbours take turns.
wait(home.z % 1.5)
timer.Create("punch", 3, 0, function()
  punch()
end)
