-- It answers a call.
block.define({
  label = "Pogo",
  drawer = "fun",
  order = 7,
  mass = 5,
  material = "metal",
  friction = 0.8,
  bounce = 0.2,
  upright = true,
  body = {
    { shape = "cylinder", radius = 0.2, height = 0.5, rounding = 0.08, colour = "white" },
    { shape = "cone", at = Vec(0, 0.7, 0), radius = 0.5, top = 0.1, height = 0.4, colour = "red" },
    { shape = "box", at = Vec(0, 1, 0), size = Vec(0.6, 0.1, 0.1) },
    { shape = "capsule", from = Vec(0, 0.2, 0), to = Vec(0, 1, 0), radius = 0.04 },
  },
})

hook.Add("Call", "answer", function(words)
  play.push(me, Vec(0, 5, 0))
  return words .. " pogo"
end)
