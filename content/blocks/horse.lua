-- Put someone on its back, and tap it!
block.define({
  label = "Horse",
  model = "horse",
  drawer = "animals",
  order = 5,
  mass = 450,
  friction = 0.8,
  seat = Vec(0, 0, 0),
  pace = 4.5,
  creature = {
    legs = 4,
    hipHeight = 1,
    length = 1,
    width = 0.38,
    girth = 0.36,
    legRadius = 0.08,
    neck = 0.62,
    neckAngle = 55,
    head = 0.21,
    snout = 0.27,
    tail = 0.75,
    tailAngle = -55,
  },
})

ai.add(me, "horse")
-- It shies at a swing, and at spiders.
ai.setMood(me, "boldness", 0.4)
ai.feelAbout(me, "spider", "fear")

hook.Add("Scared", "cry", function()
  play.sound("neigh", play.position(me))
end)
