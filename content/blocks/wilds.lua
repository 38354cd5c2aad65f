-- Tap the ground for land without end.
block.define({
  label = "Wilds",
  kind = "tool",
  gesture = "tap",
  model = "globe",
  drawer = "world",
  order = 6,
})

hook.Add("Used", "grow", function(event)
  -- For the same land every time, give it a seed, such as terrain.endless(7).
  terrain.endless()
  fx.play("confetti", event.point)
  play.sound("fanfare", event.point)
end)
