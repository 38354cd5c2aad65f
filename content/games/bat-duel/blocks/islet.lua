-- Where the audience stands.
block.define({
  label = "Islet",
  fixed = true,
  toughness = 100,
  material = "stone",
  body = {
    { shape = "cone", radius = 3.2, top = 2, height = 1.25, colour = "#f5d58f" },
    {
      shape = "cylinder",
      at = Vec(0, 1.25, 0),
      radius = 1.9,
      height = 0.3,
      rounding = 0.12,
      colour = "#6fc24a",
    },
    {
      shape = "capsule",
      from = Vec(1, 1.3, -1),
      to = Vec(0.8, 4, -0.8),
      radius = 0.06,
      colour = "#fff6e3",
    },
    {
      shape = "cone",
      at = Vec(0.8, 4, -0.8),
      radius = 1.5,
      top = 0.05,
      height = 0.6,
      colour = "#e8402f",
    },
  },
})
