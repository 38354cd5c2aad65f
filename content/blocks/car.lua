-- Tap it, and off it goes. It has no brakes.
block.define({
  label = "Car",
  model = "car",
  drawer = "smash",
  order = 11,
  material = "metal",
  aims = true,
  mass = 120,
  friction = 0.12,
  drag = 0.3,
  spinDrag = 2,
  bounce = 0.2,
  body = {
    { shape = "box", at = Vec(0, 0.33, 0), size = Vec(1.14, 0.66, 2.1), rounding = 0.1 },
    { shape = "box", at = Vec(0, 0.86, -0.17), size = Vec(0.9, 0.5, 1.06), rounding = 0.15 },
  },
})

local function speed_up()
  -- How fast does it go? Try a bigger number than 0.95.
  play.push(me, play.facing(me) * 0.95)
end

local function drive()
  play.animate(me, "drive")
  play.sound("whirr", play.position(me))
  fx.play("puff", play.position(me) - play.facing(me))
  timer.Create("engine", 0.05, 24, function()
    speed_up()
  end)
end

hook.Add("Clicked", "drive", function()
  drive()
end)

hook.Add("Switched", "drive", function()
  drive()
end)

hook.Add("Dented", "stall", function()
  timer.Remove("engine")
end)
