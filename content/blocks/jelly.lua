-- Wobbles, and throws back whatever hits it.
block.define({
  label = "Jelly",
  model = "jelly",
  drawer = "squash",
  order = 2,
  material = "plastic",
  mass = 450,
  density = 1000,
  friction = 1,
  -- Try 0.2 for a firm one, or 1 for one that can barely stand.
  squish = 0.85,
  bounce = 0.9,
  body = { { shape = "cone", radius = 0.62, top = 0.5, height = 0.92 } },
})

hook.Add("Touched", "boing", function(event)
  if event.other then
    play.sound("boing", event.point)
  end
end)

hook.Add("Clicked", "poke", function()
  play.push(me, Vec(0, 2.5, 0))
  play.sound("boing", play.position(me))
end)
