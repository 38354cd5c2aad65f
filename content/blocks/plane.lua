-- Tap it to fly. Steer with the stick or the walking keys.
block.define({
  label = "Plane",
  model = "plane",
  drawer = "world",
  order = 8,
  material = "wood",
  pattern = "none",
  aims = true,
  mass = 80,
  density = 250,
  body = {
    { shape = "box", at = Vec(0, 0.5, 0), size = Vec(0.9, 1, 2.6), rounding = 0.2 },
    { shape = "box", at = Vec(0, 0.85, 0.3), size = Vec(3, 0.85, 0.7), rounding = 0.1 },
  },
})

-- Metres a second. Try a bigger number.
local top_speed = 36

local how_to_fly = {
  mouse = "W A S D steer. L lands",
  finger = "The stick steers",
  pad = "The stick steers. B lands",
}

local flying = false
local pilot = 1
local landing = false
local speed = 0.0
local yaw = 0.0
local pitch = 0.0
local bank = 0.0

---@param who integer?
local function take_off(who)
  pilot = who or 1
  flying = true
  landing = false
  yaw = math.yaw(play.facing(me))
  play.gravity(me, 0)
  play.animate(me, "fly")
  play.sound("whirr", play.position(me))
  input.useStick(true, pilot)
  input.define("land", "Land", "key L, pad b")
  ui.label("plane", how_to_fly[input.style(pilot)])
end

local function stop()
  flying = false
  speed = 0
  pitch = 0
  bank = 0
  play.gravity(me, 1)
  play.animate(me)
  input.useStick(false, pilot)
  ui.label("plane")
  camera.free(pilot)
end

-- How steeply it must climb, to clear the ground ahead by `room` metres.
---@param here Vec
---@param room number
---@return number
local function least_pitch(here, room)
  local least = -30
  for step = 1, 5 do
    local far = 3 + step * speed / 4
    local rise = terrain.height(here + math.direction(yaw) * far) + room - here.y
    least = math.max(least, 60 * rise / far)
  end
  return math.min(least, 55)
end

---@param here Vec
local function steer(here)
  local ahead = math.direction(math.yaw(camera.forward(pilot)))
  local stick = input.stick(pilot)
  local turn = stick.x * ahead.z - stick.z * ahead.x
  local climb = stick.x * ahead.x + stick.z * ahead.z
  -- The world ends 20 km out, and there is nothing to see far out on a flat lawn.
  local farthest = terrain.height(here * 1.5) == 0 and 70 or 19000
  if math.max(math.abs(here.x), math.abs(here.z)) > farthest then
    turn = math.approachAngle(0, math.yaw(-here) - yaw, 1)
  end
  local wanted = math.max(18 * climb, least_pitch(here, 9))
  if landing then
    wanted = least_pitch(here, -0.5)
  elseif here.y > 150 then
    wanted = math.min(wanted, 0)
  end
  bank = math.approach(bank, 35 * turn, 1.5)
  pitch = math.approach(pitch, wanted, 1)
  yaw = math.approachAngle(yaw, yaw + bank / 35, 2)
  speed = math.approach(speed, landing and 10 or top_speed, 0.2)
end

hook.Add("Think", "fly", function()
  local here = play.position(me)
  if not flying or not here then
    return
  end
  steer(here)
  play.set(me, "place.rotation", Vec(-pitch, yaw, -bank))
  physics.setVelocity(me, (math.direction(yaw) + Vec(0, pitch / 57, 0)) * speed)
  camera.follow(me, 12, yaw, pilot)
  if landing and here.y < terrain.height(here) + 0.6 then
    stop()
  end
end)

hook.Add("Clicked", "fly", function(event)
  if flying then
    landing = not landing
  else
    take_off(event.player)
  end
end)

hook.Add("Switched", "fly", function()
  if not flying then
    take_off()
  end
end)

hook.Add("Action", "land", function(event)
  landing = flying and event.action == "land" and event.player == pilot or landing
end)

-- It gives the controls back if it is put away or ruined on its way.
local function give_up()
  if flying then
    stop()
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
