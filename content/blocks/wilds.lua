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
  -- Its middle is a bare meadow, so a wood is planted there, once.
  local wood = Vec(0, 0, -10)
  if #play.nearby(wood, 14, "fir") == 0 then
    terrain.scatter("fir", wood + Vec(-9, 0, -2), 4, 4)
    terrain.scatter("tree", wood + Vec(10, 0, -2), 3.5, 3)
    terrain.scatter("bush", wood + Vec(-7, 0, 5), 2, 2)
    terrain.scatter("boulder", wood + Vec(7, 0, 4), 1.5, 2)
  end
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
