-- A tree of the high ground.
block.define({
  label = "Fir",
  model = "fir",
  drawer = "",
  material = "wood",
  pattern = "none",
  fixed = true,
  body = {
    { shape = "cylinder", at = Vec(0, 0.5, 0), radius = 0.3, height = 1 },
    { shape = "cone", at = Vec(0, 2.75, 0), radius = 1.3, height = 3.7 },
  },
})
