-- It melts beside a fire, and sets again wherever it has run to.
block.define({
  label = "Choc",
  model = "chocolate",
  drawer = "water",
  order = 8,
  material = "chocolate",
  mass = 55,
  density = 1300,
  body = { { shape = "box", at = Vec(0, 0.2, 0), size = Vec(0.96, 0.4, 0.64) } },
})
