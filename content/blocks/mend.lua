-- Puts out fires, and makes broken things as good as new.
block.define({
  label = "Mend",
  kind = "tool",
  gesture = "tap",
  model = "plaster",
  drawer = "smash",
  order = 4,
})

hook.Add("Used", "mend", function(event)
  fx.play("sparkle", event.point)
  play.sound("pop", event.point)
  if event.thing then
    play.extinguish(event.thing)
    play.mend(event.thing)
  else
    -- What has melted away is hard to hit.
    for _, thing in ipairs(play.nearby(event.point, 1.3)) do
      if play.state(thing) == "melted" then
        play.mend(thing)
      end
    end
  end
end)
