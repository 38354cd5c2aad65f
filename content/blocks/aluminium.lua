-- Aluminium. Under lava it glows, and then it runs.
block.define({
  label = "Metal",
  model = "ingots",
  drawer = "water",
  order = 9,
  material = "aluminium",
  mass = 90,
  density = 2700,
  body = { { shape = "box", at = Vec(0, 0.2, 0), size = Vec(0.8, 0.4, 0.64) } },
})
