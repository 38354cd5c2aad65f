-- Makes a small thing squishy, or hard again.
block.define({
  label = "Squish",
  kind = "tool",
  gesture = "tap",
  model = "squisher",
  drawer = "squash",
  order = 5,
})

---@param thing integer
---@param point Vec
local function squish(thing, point)
  local changed = play.setSquishy(thing, not play.isSquishy(thing))
  if changed then
    -- A little hop shows what it has become.
    play.push(thing, Vec(0, 3.5, 0))
    play.sound("boing", point)
    fx.play("sparkle", point)
  else
    play.sound("squeak", point)
  end
end

hook.Add("Used", "squish", function(event)
  if event.thing then
    squish(event.thing, event.point)
  else
    fx.play("puff", event.point)
  end
end)
