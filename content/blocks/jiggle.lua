-- Makes anything extra wobbly, or as it was.
block.define({
  label = "Jiggle",
  kind = "tool",
  gesture = "tap",
  model = "jiggler",
  drawer = "squash",
  order = 6,
})

---@param thing integer
---@param point Vec
local function wobble(thing, point)
  if jiggle.amount(thing) then
    jiggle.reset(thing)
    play.sound("squeak", point)
  else
    jiggle.set(thing, 2, 0.75, 0.5)
    play.sound("boing", point)
    fx.play("sparkle", point)
  end
  -- A shake and a little hop show what it has become.
  jiggle.shake(thing)
  play.push(thing, Vec(0, 3, 0))
end

hook.Add("Used", "jiggle", function(event)
  if event.thing then
    wobble(event.thing, event.point)
  else
    fx.play("puff", event.point)
  end
end)
