-- Knock a hole in it. What has nothing under it falls.
block.define({
  label = "Wall",
  model = "brick_wall",
  drawer = "smash",
  order = 8,
  material = "stone",
  pattern = "bricks",
  chunk = 0.4,
  toughness = 0.65,
  fixed = true,
  mass = 320,
  friction = 0.7,
  body = { { shape = "box", size = Vec(2.4, 1.6, 0.3) } },
})
