-- Pops a hole in whatever you point at.
block.define({
  label = "Gun",
  kind = "tool",
  gesture = "tap",
  model = "gun",
  drawer = "smash",
  order = 1,
})

---@param thing integer
---@param point Vec
---@param way Vec
local function hit(thing, point, way)
  local fell = play.ragdoll(thing, way * 5, point)
  if not fell then
    play.push(thing, way * 4, point)
    -- The last number is how big a hole it makes.
    play.strike(thing, point, way * 30, 0.3)
  end
  if play.blockOf(thing) == "bomb" then
    play.switch(thing)
  end
end

hook.Add("Used", "shoot", function(event)
  play.sound("bang", event.point)
  fx.play("muzzle", event.point, nil, 1, nil, event.normal)
  if event.thing then
    hit(event.thing, event.point, event.normal * -1)
  end
  if not event.thing or play.state(event.thing) == "whole" then
    decal.place("bullet", event.point, event.normal, 0.16, event.thing)
  end
end)
