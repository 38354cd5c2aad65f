-- Don't step in it! It costs a life.
block.define({
  label = "Lava",
  model = "lava",
  drawer = "game",
  order = 4,
  material = "stone",
  fixed = true,
  trigger = true,
  body = { { shape = "cylinder", at = Vec(0, 0.06, 0), radius = 0.8, height = 0.12 } },
})

hook.Add("Began", "lives", function()
  if not game.lives() then
    game.setLives(3)
  end
end)

hook.Add("Entered", "scorch", function(event)
  local here = play.position(event.other)
  play.sound("sizzle", here)
  fx.play("sparks", here)
  play.ignite(event.other)
  local melts_at = play.meltingPoint(event.other)
  if melts_at and melts_at < 100 then
    play.melt(event.other)
  end
  -- Whoever steps in it leaps out.
  if play.isCreature(event.other) then
    play.push(event.other, Vec(0, 6, 0))
  end
  if event.other == player.thing() and game.state() == "playing" then
    game.loseLife()
  end
end)
