-- A slim belly between two rims, so that it rolls smoothly.
block.define({
  label = "Barrel",
  model = "barrel",
  drawer = "toys",
  order = 4,
  hollow = true,
  mass = 28,
  density = 300,
  friction = 0.6,
  bounce = 0.15,
  drag = 0.2,
  spinDrag = 0.9,
  body = {
    { shape = "cylinder", radius = 0.32, height = 0.95 },
    { shape = "cylinder", at = Vec(0, 0.475, 0), radius = 0.375, height = 0.42, rounding = 0.04 },
  },
})
