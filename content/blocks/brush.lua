-- Paints whatever it touches, in the next colour of the rainbow.
block.define({
  label = "Paint",
  kind = "tool",
  gesture = "tap",
  model = "brush",
  drawer = "tools",
  order = 1,
})

local dabs = 0

hook.Add("Used", "paint", function(event)
  fx.play("splash", event.point, event.thing)
  play.sound("splat", event.point)
  if event.thing then
    dabs = dabs + 1
    -- For only your favourite colour, take the rainbow away.
    play.paint(event.thing, play.rainbow(dabs))
  end
end)
