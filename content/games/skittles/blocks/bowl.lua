-- The big ball.
block.define({
  like = "heavy_ball",
  label = "Bowl",
  drawer = "",
  paint = "purple",
  size = 2.6,
  mass = 80,
  friction = 0.05,
  spinDrag = 0,
})
