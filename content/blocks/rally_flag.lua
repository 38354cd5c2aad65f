-- What the Whistle plants.
block.define({
  label = "Flag",
  model = "rally_flag",
  drawer = "",
  fixed = true,
  trigger = true,
  body = { { shape = "cylinder", radius = 0.1, height = 1.6 } },
})

local seconds = 20

fx.play("puff", play.position(me))
ai.gather(me, seconds)
wait(seconds)
play.remove(me)
