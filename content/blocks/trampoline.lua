-- Whatever lands on it bounces high.
block.define({
  label = "Bounce",
  model = "trampoline",
  drawer = "fun",
  order = 1,
  material = "rubber",
  fixed = true,
  body = { { shape = "cylinder", at = Vec(0, 0.2, 0), radius = 0.9, height = 0.4 } },
})

---@param thing integer
local function bounce(thing)
  local falling = physics.velocity(thing).y
  -- A bigger number than 5 bounces higher.
  local up = 5 - falling
  play.push(thing, Vec(0, up, 0))
  play.animate(me, "bounce")
  play.sound("boing", play.position(me))
end

hook.Add("Touched", "bounce", function(event)
  -- Only the top is springy.
  if event.other and event.normal.y > 0.5 then
    bounce(event.other)
  end
end)
