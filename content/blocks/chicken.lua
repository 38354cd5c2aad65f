-- Pecks at the lawn, and panics.
block.define({
  label = "Chicken",
  model = "chicken",
  drawer = "animals",
  order = 6,
  mass = 3,
  friction = 0.8,
  creature = {
    legs = 2,
    hipHeight = 0.21,
    length = 0.12,
    width = 0.13,
    girth = 0.17,
    legRadius = 0.018,
    neck = 0.17,
    neckAngle = 65,
    head = 0.095,
    snout = 0.05,
    tail = 0.17,
    tailAngle = 55,
  },
})

ai.add(me, "chicken")
-- A "hostile" hen would chase the dog.
ai.feelAbout(me, "dog", "fear")
ai.feelAbout(me, "you", "fear")

hook.Add("Scared", "cry", function()
  play.sound("cluck", play.position(me))
end)
