-- Light and bouncy.
block.define({
  label = "Ball",
  model = "ball",
  drawer = "toys",
  order = 5,
  material = "rubber",
  fast = true,
  mass = 1.5,
  density = 80,
  friction = 0.7,
  bounce = 0.75,
  drag = 0.55,
  spinDrag = 0.8,
  body = { { shape = "sphere", radius = 0.3 } },
})
