-- A big drum that stands in the sea, with a target painted on it.
block.define({
  label = "Ring",
  fixed = true,
  toughness = 100,
  body = {
    { shape = "cylinder", radius = 4.4, height = 1.5, colour = "#fff6e3" },
    {
      shape = "cylinder",
      at = Vec(0, 1.72, 0),
      radius = 4.8,
      height = 0.52,
      rounding = 0.2,
      colour = "#e8402f",
    },
    { shape = "cylinder", at = Vec(0, 1.9, 0), radius = 4.3, height = 0.18, colour = "#fff6e3" },
    { shape = "cylinder", at = Vec(0, 1.9, 0), radius = 3.9, height = 0.19, colour = "#f5c26b" },
    { shape = "cylinder", at = Vec(0, 1.9, 0), radius = 1.3, height = 0.2, colour = "#fff6e3" },
    { shape = "cylinder", at = Vec(0, 1.9, 0), radius = 1, height = 0.21, colour = "#3d8fe0" },
  },
})
