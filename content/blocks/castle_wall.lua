-- One length of a dungeon's wall.
block.define({
  label = "Castle wall",
  model = "castle_wall",
  drawer = "",
  material = "stone",
  pattern = "none",
  fixed = true,
  body = { { shape = "box", size = Vec(3.5, 2.3, 0.5) } },
})
