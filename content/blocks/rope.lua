-- Ties one thing to another, or to the lawn.
block.define({
  label = "Rope",
  kind = "tool",
  gesture = "link",
  model = "rope",
  drawer = "tools",
  order = 2,
})

hook.Add("Used", "tie", function(event)
  -- A little slack lets it hang.
  local gap = event.otherPoint - event.point
  local length = gap:length() + 0.15
  local rope = play.rope(event.thing, event.point, event.other, event.otherPoint, length)
  if rope then
    play.sound("creak", event.otherPoint)
    fx.play("puff", event.otherPoint)
  end
end)
