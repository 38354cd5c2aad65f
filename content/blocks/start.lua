-- The player starts here, facing along the arrow.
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

game.checkpoint(play.position(me), math.yaw(play.facing(me)))
