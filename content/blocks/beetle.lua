-- Six legs under a shiny shell.
block.define({
  label = "Beetle",
  model = "beetle",
  drawer = "animals",
  order = 8,
  mass = 2,
  friction = 0.8,
  creature = {
    legs = 6,
    hipHeight = 0.13,
    length = 0.2,
    width = 0.2,
    girth = 0.13,
    legRadius = 0.016,
    neck = 0.08,
    neckAngle = 5,
    head = 0.085,
    snout = 0,
    tail = 0,
  },
})

ai.add(me, "beetle")
ai.feelAbout(me, "anyone", "fear")

-- A tap scatters every bug near it.
hook.Add("Clicked", "scatter", function(event)
  ai.noise(event.point, 5)
end)
