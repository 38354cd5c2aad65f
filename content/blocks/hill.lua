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
  -- The taller it is, the wider and the slower it grows, so that it can be climbed.
  local height = math.clamp(terrain.height(event.point), 0, 6)
  terrain.raise(event.point, 2.1 + 2.1 * height, 0.07 / (1 + 0.5 * height))
  rubs = rubs + 1
  if rubs % 6 == 1 then
    fx.play("puff", event.point)
    play.sound("dirt", event.point)
  end
end)
