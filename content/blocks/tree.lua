-- It stays where it is planted, and burns.
block.define({
  label = "Tree",
  model = "tree",
  drawer = "world",
  order = 0,
  material = "wood",
  pattern = "none",
  fixed = true,
  body = {
    { shape = "cylinder", at = Vec(0, 0.9, 0), radius = 0.3, height = 1.8 },
    { shape = "sphere", at = Vec(0, 2.65, 0), radius = 1.35 },
    { shape = "capsule", from = Vec(-1, 2.15, 0.1), to = Vec(1, 2.15, 0.1), radius = 0.82 },
  },
})
