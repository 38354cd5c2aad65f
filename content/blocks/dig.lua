-- Hold it on the ground to dig a hole.
block.define({
  label = "Dig",
  kind = "tool",
  gesture = "rub",
  model = "spade",
  drawer = "world",
  order = 2,
})

local rubs = 0

hook.Add("Used", "dig", function(event)
  -- The deeper it is, the wider it grows, so that there is always a way out.
  local depth = math.max(-terrain.height(event.point), 0)
  local radius = 1.8 + 1.8 * depth
  if depth < 2.5 then
    terrain.raise(event.point, radius, -0.06 / (1 + depth))
    terrain.paint(event.point, 0.7 * radius, "dirt")
  end
  rubs = rubs + 1
  if rubs % 6 == 1 then
    fx.play("splash", event.point, nil, 1.5, "brown")
    play.sound("dirt", event.point)
  end
end)
