-- Melts a prop into a puddle. Tap again to let it set.
block.define({
  label = "Melt",
  kind = "tool",
  gesture = "tap",
  model = "sun_wand",
  drawer = "smash",
  order = 3,
})

hook.Add("Used", "melt", function(event)
  fx.play("steam", event.point, nil, 0.6)
  play.sound("sizzle", event.point)
  if event.thing then
    if play.state(event.thing) == "melting" then
      play.extinguish(event.thing)
    else
      local melts = play.melt(event.thing)
      if not melts then
        -- People and animals only feel the heat.
        play.heat(event.thing, 400)
      end
    end
  end
end)
