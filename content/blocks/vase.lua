-- Mind you don't drop it.
block.define({
  label = "Vase",
  model = "vase",
  drawer = "smash",
  order = 6,
  material = "ceramic",
  hollow = true,
  chunk = 0.24,
  toughness = 0.44,
  mass = 7,
  density = 800,
  spinDrag = 0.8,
  body = {
    { shape = "cylinder", radius = 0.16, height = 0.85 },
    { shape = "sphere", at = Vec(0, 0.4, 0), radius = 0.28 },
  },
})
