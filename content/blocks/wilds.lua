-- Tap the ground for hills, woods and lakes without end. Tap again for others.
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
