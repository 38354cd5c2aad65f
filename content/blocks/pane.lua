-- A sheet of glass. Throw something at it, or someone.
block.define({
  label = "Glass",
  model = "pane",
  drawer = "smash",
  order = 5,
  material = "glass",
  fixed = true,
  mass = 18,
  body = { { shape = "box", size = Vec(1.62, 1.71, 0.07) } },
})
