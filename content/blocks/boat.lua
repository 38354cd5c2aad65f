-- Tap it to sail. Steer with the stick or the walking keys.
block.define({
  label = "Boat",
  model = "boat",
  drawer = "water",
  order = 3,
  material = "wood",
  pattern = "none",
  aims = true,
  mass = 260,
  friction = 0.15,
  density = 250,
  -- A heavy keel, which rights it. Try 0.
  ballast = 0.9,
  seat = Vec(0, 0.66, 1.15),
  body = {
    {
      shape = "hull",
      points = {
        Vec(-0.42, 0, -0.7),
        Vec(0.42, 0, -0.7),
        Vec(-0.36, 0, 0.6),
        Vec(0.36, 0, 0.6),
        Vec(-0.45, 0.62, -1.25),
        Vec(0.45, 0.62, -1.25),
        Vec(-0.76, 0.62, -0.2),
        Vec(0.76, 0.62, -0.2),
        Vec(-0.5, 0.62, 0.85),
        Vec(0.5, 0.62, 0.85),
        Vec(0, 0.62, 1.4),
      },
    },
    { shape = "box", at = Vec(0, 0.99, 0.06), size = Vec(0.8, 0.76, 1.2), rounding = 0.1 },
    { shape = "capsule", from = Vec(0, 1.4, 0.32), to = Vec(0, 1.92, 0.32), radius = 0.03 },
  },
})

-- Metres a second. Try bigger numbers.
local idle_speed = 2
local top_speed = 8

local how_to_sail = {
  mouse = "W A S D steer. L stops",
  finger = "The stick steers",
  pad = "The stick steers. B stops",
}

local sailing = false
local captain = 1
local speed = 0.0
local turn = 0.0
local ticks_aground = 0
local ticks_to_a_putt = 0.0

---@param who integer?
local function cast_off(who)
  if not water.height(play.position(me)) then
    play.say("A boat needs water!")
    return
  end
  sailing = true
  captain = who or 1
  ticks_aground = 0
  play.animate(me, "sail")
  input.useStick(true, captain)
  input.define("moor", "Stop", "key L, pad b")
  ui.label("boat", how_to_sail[input.style(captain)])
end

local function moor()
  sailing = false
  speed = 0
  turn = 0
  play.animate(me)
  input.useStick(false, captain)
  ui.label("boat")
  camera.free(captain)
end

local function steer()
  local ahead = math.direction(math.yaw(camera.forward(captain)))
  local stick = input.stick(captain)
  local left = stick.x * ahead.z - stick.z * ahead.x
  local throttle = stick.x * ahead.x + stick.z * ahead.z
  local wanted = idle_speed + throttle * (top_speed - idle_speed)
  speed = math.approach(speed, math.max(wanted, -idle_speed), 0.08)
  turn = math.approach(turn, 75 * left, 4)
end

---@param here Vec
---@param facing Vec
local function chug(here, facing)
  ticks_to_a_putt = ticks_to_a_putt - 1
  if ticks_to_a_putt <= 0 then
    ticks_to_a_putt = 22 - 1.4 * math.abs(speed)
    play.sound("putt", here)
    fx.play("chuff", here + Vec(0, 1.7, 0) - facing * 0.45)
  end
end

hook.Add("Think", "sail", function()
  local here = play.position(me)
  local facing = play.facing(me)
  if not sailing or not here or not facing then
    return
  end
  steer()
  chug(here, facing)
  camera.follow(me, 9, math.yaw(facing) + 25, captain)
  ticks_aground = water.propel(me, speed, turn) and 0 or ticks_aground + 1
  if ticks_aground > 90 then
    moor()
    play.say("A boat needs water!")
  end
end)

hook.Add("Clicked", "sail", function(event)
  if sailing then
    moor()
  else
    cast_off(event.player)
  end
end)

hook.Add("Switched", "sail", function()
  if not sailing then
    cast_off()
  end
end)

hook.Add("GotOn", "sail", function(event)
  local who = player.of(event.rider)
  if who and not sailing then
    cast_off(who)
  end
end)

hook.Add("GotOff", "moor", function(event)
  if sailing and player.of(event.rider) == captain then
    moor()
  end
end)

hook.Add("Action", "moor", function(event)
  if sailing and event.action == "moor" and event.player == captain then
    moor()
  end
end)

-- It gives the controls back if it is put away or ruined on its way.
local function give_up()
  if sailing then
    moor()
  end
end

hook.Add("Shutdown", "give up", function()
  give_up()
end)

hook.Add("CaughtFire", "give up", function()
  give_up()
end)

hook.Add("Melted", "give up", function()
  give_up()
end)
