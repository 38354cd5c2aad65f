-- Solid iron, so down it goes. Rope it to a boat.
block.define({
  label = "Anchor",
  model = "anchor",
  drawer = "water",
  order = 13,
  material = "metal",
  pattern = "none",
  mass = 90,
  friction = 1.2,
  bounce = 0.02,
  body = {
    { shape = "box", size = Vec(0.96, 0.48, 0.2), rounding = 0.05 },
    { shape = "box", at = Vec(0, 0.76, 0), size = Vec(0.3, 0.58, 0.14), rounding = 0.05 },
  },
})
