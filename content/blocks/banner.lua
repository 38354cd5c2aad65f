-- Flies in the wind.
block.define({
  label = "Banner",
  model = "banner",
  drawer = "squash",
  order = 3,
  mass = 25,
  friction = 0.9,
  -- The third part of the body is cloth, and hangs from the rest.
  cloth = 3,
  body = {
    { shape = "cylinder", radius = 0.36, height = 0.2 },
    { shape = "cylinder", radius = 0.05, height = 2.45 },
    { shape = "box", at = Vec(0.705, 1.8, 0), size = Vec(1.3, 0.84, 0.02) },
  },
})
