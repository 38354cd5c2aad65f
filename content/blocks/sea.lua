-- Tap for a sea round the lawn. Tap again for waves, a storm, and then calm.
block.define({
  label = "Sea",
  kind = "tool",
  gesture = "tap",
  model = "wave",
  drawer = "water",
  order = 2,
})

hook.Add("Used", "flood", function(event)
  local wind = water.wind()
  if not wind then
    -- The beach starts where you tap.
    water.island(math.max(event.point:length(), 4.5))
  elseif wind < 20 then
    water.sea(nil, wind + 8)
  else
    water.sea(nil, 0)
  end
  fx.play("plunge", event.point, nil, 1.6)
  play.sound("splash", event.point)
end)
