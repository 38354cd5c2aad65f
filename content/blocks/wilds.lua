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
  -- The mist clears.
  camera.fade(1, 0, "white")
  camera.fade(0, 1, "white")
  -- Up for a look round, and down again.
  camera.shot(event.point + Vec(0, 45, 45), event.point + Vec(0, 10, -60), 1.2, "smooth")
  timer.Create("back", 3, 1, function()
    camera.free()
  end)
end)
