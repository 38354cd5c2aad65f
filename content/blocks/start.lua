-- The player starts here, facing along the arrow, which turns to the nearest Goal.
block.define({
  label = "Start",
  model = "start",
  drawer = "game",
  order = 1,
  fixed = true,
  trigger = true,
  aims = true,
  body = { { shape = "cylinder", at = Vec(0, 0.05, 0), radius = 0.8, height = 0.1 } },
})

---@return number
local function aim()
  local goal = play.nearby(play.position(me), 30, "goal")[1]
  local way = goal and play.position(goal) - play.position(me) or play.facing(me)
  local turn = math.yaw(way) - math.yaw(play.facing(me))
  if math.abs((turn + 180) % 360 - 180) > 1 then
    play.turn(me, turn)
  end
  return math.yaw(way)
end

game.checkpoint(play.position(me), aim())
timer.Create("aim", 0.25, 0, function()
  aim()
end)
