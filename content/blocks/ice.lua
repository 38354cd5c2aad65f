-- It slides, it shatters, and it melts beside a fire.
block.define({
  label = "Ice",
  model = "ice",
  drawer = "smash",
  order = 9,
  material = "ice",
  mass = 45,
  friction = 0.02,
  drag = 0.25,
  body = { { shape = "box", size = Vec(0.8, 0.8, 0.8), rounding = 0.06 } },
})
