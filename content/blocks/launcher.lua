-- Flings whatever is put on it the way its arrow points.
block.define({
  label = "Launch",
  model = "launcher",
  drawer = "machines",
  order = 2,
  fixed = true,
  aims = true,
  friction = 1,
  toughness = 4,
  body = { { shape = "box", at = Vec(0, 0.15, 0), size = Vec(1.2, 0.3, 1.3) } },
})

local function fire()
  local here = play.position(me)
  -- Forward, and up. Which makes things go further?
  local forward = play.facing(me) * 4
  local fling = forward + Vec(0, 5.5, 0)
  local top = here + Vec(0, 0.9, 0)
  for _, thing in ipairs(play.nearby(top, 0.62)) do
    physics.setVelocity(thing, fling)
  end
  play.animate(me, "fire")
  play.sound("spring", here)
  fx.play("puff", here)
end

hook.Add("Touched", "fire", function(event)
  if event.normal.y > 0.5 then
    -- Ready, steady...
    wait(0.4)
    fire()
  end
end)

hook.Add("Clicked", "fire", function()
  fire()
end)

hook.Add("Switched", "fire", function()
  fire()
end)
