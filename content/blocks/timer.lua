-- Each one gives 30 seconds to reach the goal.
block.define({
  label = "Timer",
  model = "timer",
  drawer = "game",
  order = 5,
  material = "plastic",
  fixed = true,
  body = { { shape = "box", at = Vec(0, 0.65, 0), size = Vec(1, 1.3, 0.3), rounding = 0.14 } },
})

local seconds = 30

hook.Add("Began", "wind", function()
  local already = game.timeLeft() or 0
  game.countdown(already + seconds)
end)

hook.Add("Clicked", "ring", function()
  play.sound("ding", play.position(me))
end)
