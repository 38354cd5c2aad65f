-- Two metres of it.
block.define({
  label = "Fence",
  fixed = true,
  toughness = 100,
  friction = 0,
  body = {
    {
      shape = "box",
      at = Vec(-1, 0.5, 0),
      size = Vec(0.2, 1, 0.2),
      rounding = 0.05,
      colour = "#c47f3e",
    },
    {
      shape = "box",
      at = Vec(1, 0.5, 0),
      size = Vec(0.2, 1, 0.2),
      rounding = 0.05,
      colour = "#c47f3e",
    },
    { shape = "box", at = Vec(0, 0.76, 0), size = Vec(2, 0.17, 0.1), colour = "#facb80" },
    { shape = "box", at = Vec(0, 0.4, 0), size = Vec(2, 0.17, 0.1), colour = "#facb80" },
  },
})
