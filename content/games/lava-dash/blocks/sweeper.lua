-- Round and round it goes. Jump!
block.define({
  label = "Sweeper",
  fixed = true,
  toughness = 100,
  material = "rubber",
  body = {
    { shape = "cylinder", radius = 0.45, height = 0.9, rounding = 0.2, colour = "#ffc829" },
    {
      shape = "capsule",
      from = Vec(0, 0.35, -3.7),
      to = Vec(0, 0.35, 3.7),
      radius = 0.16,
      colour = "#fff6e3",
    },
    {
      shape = "capsule",
      from = Vec(0, 0.35, 1.3),
      to = Vec(0, 0.35, 1.9),
      radius = 0.19,
      colour = "#e8402f",
    },
    {
      shape = "capsule",
      from = Vec(0, 0.35, -1.3),
      to = Vec(0, 0.35, -1.9),
      radius = 0.19,
      colour = "#e8402f",
    },
    { shape = "sphere", at = Vec(0, 0.35, 3.7), radius = 0.28, colour = "#e8402f" },
    { shape = "sphere", at = Vec(0, 0.35, -3.7), radius = 0.28, colour = "#e8402f" },
  },
})

hook.Add("Think", "spin", function(dt)
  play.turn(me, 65 * dt, dt)
end)
