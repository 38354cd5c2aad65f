-- Eight legs, and shy.
block.define({
  label = "Spider",
  model = "spider",
  drawer = "animals",
  order = 7,
  mass = 2,
  friction = 0.8,
  creature = {
    legs = 8,
    hipHeight = 0.2,
    length = 0.17,
    width = 0.2,
    girth = 0.13,
    legRadius = 0.02,
    neck = 0.06,
    neckAngle = 15,
    head = 0.11,
    snout = 0,
    tail = 0,
  },
})

ai.add(me, "spider")
ai.feelAbout(me, "anyone", "fear")

-- A tap scatters every bug near it.
hook.Add("Clicked", "scatter", function(event)
  ai.noise(event.point, 5)
end)
