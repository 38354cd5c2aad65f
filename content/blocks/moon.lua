-- Brings on the night. Tap again for dusk.
block.define({
  label = "Moon",
  kind = "tool",
  gesture = "tap",
  model = "moon",
  drawer = "world",
  order = 4,
})

hook.Add("Used", "darken", function(event)
  fx.play("sparkle", event.point, nil, 1.5)
  play.sound("sigh", event.point)
  if mood.current() == "night" then
    mood.set("dusk")
  else
    mood.set("night")
  end
end)
