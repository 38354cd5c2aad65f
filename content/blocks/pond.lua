-- Tap the ground for a pond. Tap the pond, and it grows.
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
  fx.play("plunge", event.point, nil, 1.6)
  play.sound("splash", event.point)
end)
