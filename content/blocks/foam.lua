-- It is nearly all air, so it rides right on top of water and makes a good raft.
block.define({
  label = "Foam",
  model = "foam",
  drawer = "water",
  order = 11,
  material = "plastic",
  pattern = "chunks",
  mass = 14,
  density = 30,
  friction = 0.9,
  bounce = 0.2,
  body = { { shape = "box", size = Vec(1.1, 0.3, 1.5), rounding = 0.06 } },
})
