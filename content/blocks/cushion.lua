-- A soft place to land. Nothing bounces off it.
block.define({
  label = "Cushion",
  model = "cushion",
  drawer = "squash",
  order = 1,
  material = "cloth",
  mass = 18,
  density = 120,
  friction = 1,
  squish = 0.6,
  body = { { shape = "box", size = Vec(1.04, 0.32, 1.04), rounding = 0.12 } },
})
