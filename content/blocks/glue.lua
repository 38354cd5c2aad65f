-- Sticks one thing to another, or to the lawn.
block.define({
  label = "Glue",
  kind = "tool",
  gesture = "link",
  model = "glue",
  drawer = "tools",
  order = 3,
})

hook.Add("Used", "stick", function(event)
  local middle = (event.point + event.otherPoint) / 2
  local glue = play.glue(event.thing, event.other, middle)
  if glue then
    play.sound("splat", middle)
    fx.play("sparkle", middle)
  end
end)
