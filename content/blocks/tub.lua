-- Holds whatever is poured into it, even lava.
block.define({
  label = "Tub",
  model = "tub",
  drawer = "water",
  order = 6,
  material = "ceramic",
  toughness = 3,
  fixed = true,
  body = {
    { shape = "box", at = Vec(0, 0.05, 0), size = Vec(1.8, 0.1, 1.4) },
    { shape = "box", at = Vec(0, 0.28, 0.64), size = Vec(1.8, 0.56, 0.12) },
    { shape = "box", at = Vec(0, 0.28, -0.64), size = Vec(1.8, 0.56, 0.12) },
    { shape = "box", at = Vec(0.84, 0.28, 0), size = Vec(0.12, 0.56, 1.4) },
    { shape = "box", at = Vec(-0.84, 0.28, 0), size = Vec(0.12, 0.56, 1.4) },
  },
})
