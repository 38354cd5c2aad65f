-- Tap for a pond. Tap it, and it grows.
block.define({
  label = "Pond",
  kind = "tool",
  gesture = "tap",
  model = "pond",
  drawer = "water",
  order = 1,
})

hook.Add("Used", "dig", function(event)
  local radius = 3.2
  if water.height(event.point) then
    radius = 4.5
  end
  water.pond(event.point, radius)
  fx.play("plunge", event.point, nil, 1.2)
  play.sound("splash", event.point)
end)
