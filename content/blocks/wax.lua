-- It melts easily, runs, and sets again.
block.define({
  label = "Wax",
  model = "candle",
  drawer = "water",
  order = 7,
  material = "wax",
  mass = 40,
  density = 900,
  body = { { shape = "cylinder", at = Vec(0, 0.4, 0), radius = 0.36, height = 0.8 } },
})
