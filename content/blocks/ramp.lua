-- Things roll down it, and carts jump off it. Tap it to turn it.
block.define({
  label = "Ramp",
  model = "ramp",
  drawer = "fun",
  order = 6,
  fixed = true,
  aims = true,
  friction = 0.15,
  toughness = 4,
  body = {
    {
      shape = "hull",
      points = {
        Vec(-0.7, 0, 1.3),
        Vec(0.7, 0, 1.3),
        Vec(-0.7, 0, -1.3),
        Vec(0.7, 0, -1.3),
        Vec(-0.7, 1, -1.3),
        Vec(0.7, 1, -1.3),
      },
    },
    {
      shape = "capsule",
      from = Vec(-0.64, 0.1, 1.22),
      to = Vec(-0.64, 1.04, -1.22),
      radius = 0.06,
    },
    { shape = "capsule", from = Vec(0.64, 0.1, 1.22), to = Vec(0.64, 1.04, -1.22), radius = 0.06 },
  },
})

hook.Add("Clicked", "turn", function(event)
  play.turn(me, 90, 0.5)
  play.sound("whoosh", event.point)
end)
