-- A cloud on legs.
block.define({
  label = "Sheep",
  model = "sheep",
  drawer = "animals",
  order = 2,
  mass = 60,
  friction = 0.8,
  seat = Vec(0, 0.05, -0.1),
  pace = 2.6,
  creature = {
    legs = 4,
    hipHeight = 0.44,
    length = 0.52,
    width = 0.3,
    girth = 0.33,
    legRadius = 0.048,
    neck = 0.27,
    neckAngle = 30,
    head = 0.17,
    snout = 0.07,
    tail = 0.15,
    tailAngle = -20,
  },
})

ai.add(me, "sheep")
-- What if it were "curious", or feared a "ball"?
ai.feelAbout(me, "noise", "fear")
ai.feelAbout(me, "dog", "fear")

hook.Add("Scared", "cry", function()
  play.sound("baa", play.position(me))
end)
