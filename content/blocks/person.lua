-- Someone to play with.
block.define({
  label = "Person",
  kind = "character",
  model = "person",
  drawer = "toys",
  order = 1,
  mass = 70,
  friction = 0.8,
  body = { { shape = "cylinder", radius = 0.27, height = 1.7, rounding = 0.1 } },
})
