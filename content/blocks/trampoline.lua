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

hook.Add("Touched", "bounce", function(event)
  -- Only the top is springy.
  if event.other and event.normal.y > 0.5 then
    local falling = physics.velocity(event.other) or Vec(0, 0, 0)
    -- A bigger number than 5 bounces higher.
    play.push(event.other, Vec(0, 5 - falling.y, 0))
    play.animate(me, "bounce")
    play.sound("boing", event.point)
  end
end)
