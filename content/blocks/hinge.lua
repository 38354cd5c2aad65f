-- Pins one thing to another, or to the lawn, so that it swings round the pin.
block.define({
  label = "Hinge",
  kind = "tool",
  gesture = "link",
  model = "hinge",
  drawer = "tools",
  order = 4,
})

hook.Add("Used", "pin", function(event)
  local hinge = play.hinge(event.other, event.thing, event.point, event.normal)
  if hinge then
    -- Give the hinge a motor here, and you have a windmill.
    play.sound("metal", event.point)
    fx.play("sparkle", event.point)
  end
end)
