-- Put it on top of something to lift it up. Tap it to pop it.
block.define({
  label = "Balloon",
  model = "balloon",
  drawer = "fun",
  order = 2,
  material = "rubber",
  mass = 10,
  density = 10,
  bounce = 0.5,
  drag = 3,
  upright = true,
  body = {
    { shape = "sphere", at = Vec(0, 0.55, 0), radius = 0.42 },
    { shape = "sphere", at = Vec(0, 0.06, 0), radius = 0.06 },
  },
})

local start = 0

local function pop()
  local here = play.position(me)
  play.sound("burst", here)
  fx.play("confetti", here + Vec(0, 0.5, 0))
  play.remove(me)
end

hook.Add("Placed", "tie on", function(event)
  local knot = event.point + Vec(0, 0.05, 0)
  local below, point = physics.raycast(knot, Vec(0, -1, 0), 0.5)
  start = event.point.y
  if below and not play.jointOf(me) then
    play.rope(me, event.point, below, point, 0.55)
  end
  if not play.paintOf(me) then
    play.paint(me, play.rainbow(me))
  end
end)

hook.Add("Think", "float", function()
  local height = 1.3
  if play.jointOf(me) then
    height = start + 1.6
  end
  -- The further it is below that height, the harder it pulls up.
  local above = play.position(me).y - height
  local rising = physics.velocity(me).y
  play.gravity(me, above * 12 + rising * 4)
end)

hook.Add("Clicked", "pop", function()
  pop()
end)

hook.Add("Hit", "pop", function()
  pop()
end)

timer.Create("warmth", 0.1, 0, function()
  if play.temperature(me) > 50 then
    pop()
  end
end)

hook.Add("Used", "pop", function(event)
  if event.by == "gun" then
    -- What a tool does at once is saved. After a wait, it is only play.
    wait(0.05)
    pop()
  end
end)
