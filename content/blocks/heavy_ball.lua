-- What Throw throws.
block.define({
  label = "Heavy ball",
  model = "heavy_ball",
  drawer = "",
  material = "stone",
  toughness = 100,
  fast = true,
  mass = 40,
  friction = 0.8,
  bounce = 0.3,
  drag = 0,
  spinDrag = 5,
  body = { { shape = "sphere", radius = 0.22 } },
})
