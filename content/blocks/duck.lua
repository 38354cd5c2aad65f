-- It bobs, and always comes up the right way. Tap it, and it paddles off.
block.define({
  label = "Duck",
  model = "duck",
  drawer = "water",
  order = 4,
  material = "rubber",
  aims = true,
  mass = 3,
  density = 200,
  ballast = 0.4,
  bounce = 0.4,
  body = {
    { shape = "box", size = Vec(0.5, 0.36, 0.62), rounding = 0.12 },
    { shape = "sphere", at = Vec(0, 0.47, 0.15), radius = 0.17 },
  },
})

hook.Add("Clicked", "paddle", function(event)
  play.sound("squeak", event.point)
  play.push(me, Vec(0, 2, 0))
  timer.Create("paddle", 1 / 60, 150, function()
    water.propel(me, 1.6, 60)
  end)
end)
