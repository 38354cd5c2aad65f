-- Lay it over anything.
block.define({
  label = "Cloth",
  model = "cloth",
  drawer = "squash",
  order = 4,
  material = "cloth",
  mass = 2,
  density = 700,
  friction = 1,
  cloth = 1,
  body = { { shape = "box", size = Vec(2, 0.1, 2) } },
})
