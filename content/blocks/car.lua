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
  seat = Vec(0, 1.11, 0.14),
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

-- A player who sits on it steers with the stick.
---@type integer?
local driver = nil

local function steer()
  local stick = input.stick(driver)
  if stick:length() > 0.2 then
    local facing = play.facing(me)
    play.turn(me, math.approachAngle(0, math.yaw(stick) - math.yaw(facing), 2.5))
    local velocity = physics.velocity(me)
    local speed = math.approach(velocity:dot(facing), 7 * stick:length(), 0.25)
    physics.setVelocity(me, facing * speed + Vec(0, velocity.y, 0))
  end
end

hook.Add("GotOn", "steer", function(event)
  play.sound("squeak", play.position(me))
  driver = player.of(event.rider)
  if driver then
    input.useStick(true, driver)
    timer.Create("steering", 0.01, 0, function()
      steer()
    end)
  end
end)

local function let_go()
  if driver then
    input.useStick(false, driver)
    timer.Remove("steering")
    driver = nil
  end
end

hook.Add("GotOff", "let go", function()
  let_go()
end)

hook.Add("Shutdown", "let go", function()
  let_go()
end)
