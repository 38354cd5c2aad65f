-- Heavy, and hard to break. Fire stops at it.
block.define({
  label = "Rock",
  model = "rock",
  drawer = "smash",
  order = 7,
  material = "stone",
  mass = 90,
  friction = 0.8,
  spinDrag = 1,
  body = {
    { shape = "cone", radius = 0.38, top = 0.52, height = 0.34 },
    { shape = "cone", at = Vec(0, 0.47, 0), radius = 0.52, top = 0.42, height = 0.26 },
    { shape = "cone", at = Vec(0, 0.7, 0), radius = 0.42, top = 0.16, height = 0.2 },
  },
})
