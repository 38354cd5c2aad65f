-- Soft to land on, and quick to burn.
block.define({
  label = "Hay",
  model = "hay",
  drawer = "smash",
  order = 10,
  material = "straw",
  mass = 12,
  friction = 0.8,
  body = { { shape = "box", size = Vec(1.1, 0.6, 0.66), rounding = 0.07 } },
})
