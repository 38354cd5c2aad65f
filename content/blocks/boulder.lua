-- Too big to shift.
block.define({
  label = "Boulder",
  model = "boulder",
  drawer = "",
  material = "stone",
  pattern = "none",
  fixed = true,
  body = { { shape = "cone", radius = 1, top = 0.55, height = 1.2 } },
})
