-- One length of a dungeon's wall.
block.define({
  label = "Castle wall",
  model = "castle_wall",
  drawer = "",
  material = "stone",
  pattern = "none",
  fixed = true,
  body = {
    { shape = "box", size = Vec(3, 2.2, 0.5) },
    { shape = "box", at = Vec(-1.5, 1.29, 0), size = Vec(0.64, 2.58, 0.64) },
    { shape = "box", at = Vec(1.5, 1.29, 0), size = Vec(0.64, 2.58, 0.64) },
  },
})
