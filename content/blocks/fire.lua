-- Sets light to wood, hay and trousers.
block.define({
  label = "Fire",
  kind = "tool",
  gesture = "tap",
  model = "match",
  drawer = "smash",
  order = 2,
})

hook.Add("Used", "light", function(event)
  fx.play("flames", event.point, nil, 0.6)
  play.sound("ignite", event.point)
  if event.thing then
    local lit = play.ignite(event.thing)
    if not lit then
      -- What won't burn gets hot. Try it on ice.
      play.heat(event.thing, 400)
    end
    if play.blockOf(event.thing) == "bomb" then
      play.switch(event.thing)
    end
  end
end)
