-- It grows among the trees.
block.define({
  label = "Bush",
  model = "bush",
  drawer = "",
  material = "wood",
  pattern = "none",
  fixed = true,
  body = {
    { shape = "cone", radius = 0.95, top = 0.5, height = 1.45 },
    { shape = "box", size = Vec(3.3, 0.9, 1.2), rounding = 0.3 },
  },
})
