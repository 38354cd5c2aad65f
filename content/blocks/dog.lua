-- A friend who follows you about.
block.define({
  label = "Dog",
  model = "dog",
  drawer = "animals",
  order = 1,
  mass = 25,
  friction = 0.8,
  creature = {
    legs = 4,
    hipHeight = 0.4,
    length = 0.46,
    width = 0.2,
    girth = 0.17,
    legRadius = 0.055,
    neck = 0.17,
    neckAngle = 52,
    head = 0.17,
    snout = 0.11,
    tail = 0.3,
    tailAngle = 45,
  },
})

ai.add(me, "dog")
-- This is why it follows you, and wags.
ai.feelAbout(me, "you", "friendly")

hook.Add("SawThrow", "fetch", function(event)
  local keen = ai.bring(me, event.what)
  if keen then
    play.sound("bark", play.position(me))
  end
end)
