-- Cheers when something gets there. In a game, the player wins.
block.define({
  label = "Goal",
  model = "goal",
  drawer = "game",
  order = 2,
  fixed = true,
  trigger = true,
  body = {
    { shape = "cylinder", at = Vec(0, 0.1, 0), radius = 0.8, height = 0.2 },
    { shape = "cylinder", at = Vec(0, 1.15, 0), radius = 0.1, height = 2.3 },
    { shape = "box", at = Vec(0.4, 1.78, 0), size = Vec(0.8, 0.64, 0.1) },
  },
})

local ready = true

hook.Add("Entered", "cheer", function(event)
  if event.other == player.thing() and game.state() == "playing" then
    game.win()
  end
  if ready then
    ready = false
    local here = play.position(me)
    play.say("Goal!")
    play.addScore(5)
    play.animate(me, "cheer")
    play.sound("fanfare", here)
    fx.play("confetti", here + Vec(0, 1.8, 0))
    -- A ball that bounces about counts only once.
    wait(2)
    ready = true
  end
end)
