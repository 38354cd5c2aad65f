-- It grows among the trees.
block.define({
  label = "Bush",
  model = "bush",
  drawer = "",
  material = "wood",
  pattern = "none",
  fixed = true,
  body = { { shape = "cone", radius = 1.1, top = 0.5, height = 1.4 } },
})
