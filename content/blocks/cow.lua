-- Big and in no hurry.
block.define({
  label = "Cow",
  model = "cow",
  drawer = "animals",
  order = 3,
  mass = 500,
  friction = 0.8,
  seat = Vec(0, 0, -0.05),
  pace = 2.4,
  creature = {
    legs = 4,
    hipHeight = 0.72,
    length = 1,
    width = 0.46,
    girth = 0.44,
    legRadius = 0.095,
    neck = 0.42,
    neckAngle = 25,
    head = 0.27,
    snout = 0.17,
    tail = 0.6,
    tailAngle = -72,
  },
})

ai.add(me, "cow")
-- Only a swing right beside it will shift it. Try 0.
ai.setMood(me, "boldness", 0.8)
ai.feelAbout(me, "you", "curious")

hook.Add("Scared", "cry", function()
  play.sound("moo", play.position(me))
end)
