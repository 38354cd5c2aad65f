-- Sets light to wood, hay and trousers.
block.define({
  label = "Fire",
  kind = "tool",
  gesture = "tap",
  model = "match",
  drawer = "smash",
  order = 2,
})

---@param thing integer
---@param point Vec
local function warm(thing, point)
  -- What won't burn or melt gets hot.
  local warms = play.heat(thing, 400)
  if not warms then
    ui.popUp("Nothing to burn", point, "grey")
  elseif play.blockOf(thing) == "bomb" then
    play.switch(thing)
  elseif play.state(thing) == "burnt" then
    ui.popUp("All burnt", point, "grey")
  else
    ui.popUp("Only gets hot", point, "orange")
  end
end

hook.Add("Used", "light", function(event)
  fx.play("flames", event.point, nil, 0.6)
  play.sound("ignite", event.point)
  if event.thing then
    local lit = play.ignite(event.thing)
    local melts_at = play.meltingPoint(event.thing)
    if melts_at and melts_at <= 200 then
      play.melt(event.thing)
    elseif not lit then
      warm(event.thing, event.point)
    end
  end
end)
