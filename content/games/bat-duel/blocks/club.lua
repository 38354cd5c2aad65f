-- Bonko's bat. Its handle is at the origin, and it leans up and forward.
block.define({
  label = "Club",
  drawer = "",
  fixed = true,
  trigger = true,
  body = {
    { shape = "sphere", at = Vec(0, 0.06, 0), radius = 0.06, colour = "#4a2f1e" },
    {
      shape = "capsule",
      from = Vec(0, 0.06, 0),
      to = Vec(0, 0.26, 0.35),
      radius = 0.04,
      colour = "#4a2f1e",
    },
    {
      shape = "capsule",
      from = Vec(0, 0.27, 0.37),
      to = Vec(0, 0.4, 0.6),
      radius = 0.07,
      colour = "#ff8a3d",
    },
    {
      shape = "capsule",
      from = Vec(0, 0.4, 0.6),
      to = Vec(0, 0.56, 0.88),
      radius = 0.11,
      colour = "#ff8a3d",
    },
  },
})
