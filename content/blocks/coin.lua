-- Scores a point for whatever reaches it.
block.define({
  label = "Coin",
  model = "coin",
  drawer = "game",
  order = 3,
  material = "metal",
  fixed = true,
  trigger = true,
  body = { { shape = "sphere", at = Vec(0, 0.42, 0), radius = 0.42 } },
})

local function collect()
  local here = play.position(me)
  play.addScore(1)
  play.sound("coin", here)
  fx.play("sparkle", here + Vec(0, 0.5, 0))
  play.remove(me)
end

hook.Add("Entered", "collect", function()
  collect()
end)

hook.Add("Clicked", "collect", function()
  -- In a game you have to go and get it.
  if game.state() == "free" then
    collect()
  end
end)
