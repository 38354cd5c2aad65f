-- Melts a prop into a puddle. Tap again to let it set.
block.define({
  label = "Melt",
  kind = "tool",
  gesture = "tap",
  model = "sun_wand",
  drawer = "smash",
  order = 3,
})

---@param thing integer
---@param point Vec
local function refuse(thing, point)
  if play.isCreature(thing) then
    -- People and animals only feel the heat.
    play.heat(thing, 400)
  else
    ui.popUp("Nothing to melt", point, "grey")
  end
end

hook.Add("Used", "melt", function(event)
  fx.play("steam", event.point, nil, 0.6)
  play.sound("sizzle", event.point)
  if event.thing then
    if play.state(event.thing) == "melting" then
      play.extinguish(event.thing)
    else
      local melts = play.melt(event.thing)
      if not melts then
        refuse(event.thing, event.point)
      end
    end
  end
end)
