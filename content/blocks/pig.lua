-- Round and nosy.
block.define({
  label = "Pig",
  model = "pig",
  drawer = "animals",
  order = 4,
  mass = 90,
  friction = 0.8,
  seat = Vec(0, 0, -0.08),
  pace = 2.6,
  creature = {
    legs = 4,
    hipHeight = 0.35,
    length = 0.54,
    width = 0.3,
    girth = 0.29,
    legRadius = 0.062,
    neck = 0.14,
    neckAngle = 15,
    head = 0.23,
    snout = 0.05,
    tail = 0.16,
    tailAngle = 40,
  },
})

ai.add(me, "pig")
-- It has to sniff everyone. Try "ball".
ai.feelAbout(me, "anyone", "curious")

hook.Add("Scared", "cry", function()
  play.sound("oink", play.position(me))
end)
