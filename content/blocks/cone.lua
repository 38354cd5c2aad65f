-- A traffic cone.
block.define({
  label = "Cone",
  model = "cone",
  drawer = "toys",
  order = 6,
  material = "plastic",
  hollow = true,
  mass = 4,
  density = 700,
  friction = 0.7,
  bounce = 0.2,
  drag = 0.1,
  spinDrag = 0.4,
  body = {
    { shape = "box", size = Vec(0.5, 0.06, 0.5), rounding = 0.01 },
    { shape = "cone", at = Vec(0, 0.38, 0), radius = 0.2, top = 0.045, height = 0.64 },
  },
})
