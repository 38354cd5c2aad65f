-- Hold it on the ground, and a hill grows.
block.define({
  label = "Hill",
  kind = "tool",
  gesture = "rub",
  model = "hill",
  drawer = "world",
  order = 1,
})

local rubs = 0

hook.Add("Used", "grow", function(event)
  -- The taller it is, the wider it grows.
  local radius = math.clamp(2.2 + 1.3 * terrain.height(event.point), 2.2, 12)
  terrain.raise(event.point, radius, 0.06)
  rubs = rubs + 1
  if rubs % 6 == 1 then
    fx.play("puff", event.point)
    play.sound("dirt", event.point)
  end
end)
