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
  local radius = math.clamp(1.8 - 1.5 * terrain.height(event.point), 1.8, 12)
  terrain.raise(event.point, radius, -0.05)
  terrain.paint(event.point, 0.8 * radius, "dirt")
  rubs = rubs + 1
  if rubs % 6 == 1 then
    fx.play("splash", event.point, nil, 1.5, "brown")
    play.sound("dirt", event.point)
  end
end)
