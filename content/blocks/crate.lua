-- A wooden box.
block.define({
  label = "Box",
  model = "crate",
  drawer = "toys",
  order = 3,
  hollow = true,
  mass = 22,
  density = 500,
  friction = 0.55,
  bounce = 0.12,
  body = { { shape = "box", size = Vec(0.8, 0.8, 0.8) } },
})
