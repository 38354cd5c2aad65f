-- Creatures jump from it, the way that its arrow points. Tap it to turn it.
block.define({
  label = "Jump",
  model = "jump_pad",
  drawer = "world",
  order = 10,
  fixed = true,
  trigger = true,
  aims = true,
  body = { { shape = "cylinder", radius = 0.48, height = 0.1 } },
})

local metres = 3

local function aim()
  local here = play.position(me)
  local there = here + play.facing(me) * metres
  local _, landing = physics.raycast(there + Vec(0, 3, 0), Vec(0, -1, 0), 8)
  if landing then
    nav.link(me, landing, "jump", true)
    -- That is enough to clear a fence. Try more!
    play.set(me, "nav_link.arc", 1.8)
    fx.play("ripple", landing)
  else
    nav.unlink(me)
  end
end

aim()

hook.Add("Placed", "aim", function()
  aim()
end)

hook.Add("Clicked", "turn", function(event)
  play.turn(me, 90, 0.5)
  play.sound("whoosh", event.point)
  wait(0.6)
  aim()
end)
