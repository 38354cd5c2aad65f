-- Makes it rain. Tap again for a downpour, and again to stop it.
block.define({
  label = "Rain",
  kind = "tool",
  gesture = "tap",
  model = "rain_cloud",
  drawer = "world",
  order = 5,
})

hook.Add("Used", "rain", function(event)
  fx.play("splash", event.point, nil, 1, "blue")
  play.sound("splat", event.point)
  if mood.rain() < 1 then
    mood.setRain(mood.rain() + 0.5, 1)
  else
    mood.setRain(0)
  end
end)
