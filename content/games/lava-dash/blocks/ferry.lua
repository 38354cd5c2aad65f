-- A raft that goes to and fro, the way that it faces.
block.define({
  label = "Ferry",
  fixed = true,
  toughness = 100,
  material = "metal",
  body = {
    { shape = "box", size = Vec(2.8, 0.4, 2.8), rounding = 0.12, colour = "#2b86e0" },
    { shape = "cylinder", at = Vec(0, 0.39, 0), radius = 0.9, height = 0.04, colour = "#fff6e3" },
  },
})

tween.move(me, play.position(me) + play.facing(me) * 6, 2.8, "inOutSine", 0, "pingpong")
