-- Tap for a sea. Tap again for a storm.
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
    -- The wind rises with each tap, and then drops.
    water.sea(nil, wind + 8)
  else
    water.sea(nil, 0)
  end
  fx.play("plunge", event.point, nil, 1.2)
  play.sound("splash", event.point)
end)
