-- Walk through it, and you come back here if you lose a life.
block.define({
  label = "Safe",
  model = "checkpoint",
  drawer = "game",
  order = 6,
  fixed = true,
  trigger = true,
  body = { { shape = "cylinder", at = Vec(0, 0.8, 0), radius = 0.8, height = 1.6 } },
})

local reached = false

hook.Add("Entered", "remember", function(event)
  if event.other == player.thing() and not reached then
    reached = true
    local here = play.position(me)
    game.checkpoint(here)
    play.animate(me, "cheer")
    play.sound("ding", here)
    fx.play("sparkle", here + Vec(0, 1, 0))
  end
end)
