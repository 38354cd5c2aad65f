-- Two balls a frame. Aim, hold to wind up, let go, and steer the ball a little as it rolls.
local frames = require("lib.frames")

local tee = Vec(0, 0.1, 8)
local slowest, fastest = 9, 19
local widest_aim = 2.8
local curve = 5
local strike_bonus, spare_bonus = 10, 5
local needed = 90

---@type table<Thing, boolean> Whether each pin has fallen.
local pins = {}
---@type Thing[]
local props = {}
---@type Thing?
local ball
local aim, fallen, marching = 0, 0, 0
local rolling, struck = false, false
local marks = {}

---@return boolean
local function is_held()
  return input.held("roll") or input.held("press")
end

---@return number
local function steering()
  local point = input.pointer()
  if point and ball and (input.style() ~= "finger" or input.held("press")) then
    return math.clamp(input.stick().x + (point.x - play.position(ball).x) / 2, -1, 1)
  end
  return input.stick().x
end

---@param text string
local function shout(text)
  ui.set("shout", text)
  play.sound("fanfare")
  fx.play("confetti", Vec(0, 2.5, -5), nil, 2)
  wait(1.5)
  ui.set("shout", nil)
end

---@param thing Thing
local function tidy(thing)
  if play.position(thing) then
    fx.play("puff", play.position(thing))
    play.remove(thing)
  end
end

---@param frame Frame
local function set_up(frame)
  pins, props, fallen, marching = {}, {}, 0, frame.march or 0
  for _, pos in ipairs(frame.pins) do
    pins[play.spawn("person", pos)] = false
  end
  for _, prop in ipairs(frame.props or {}) do
    props[#props + 1] = play.spawn(prop.block, prop.pos, prop.yaw)
  end
  ui.toast(frame.name)
end

-- Gives the ball's velocity, once the player has let go.
---@return Vec
local function wind_up()
  local dots = {}
  for dot = 1, 9 do
    dots[dot] = sprite.picture("dot", tee, nil, 0.22, "white")
  end
  local finger = input.style() == "finger"
  ui.set("advice", finger and "Hold, aim, and let go" or "Aim, hold to wind up, and let go")
  ui.set("power", 0)
  ---@type integer?, Vec?
  local power, pointed = nil, nil
  while not power or is_held() do
    local point = input.pointer()
    -- A mouse that is lying still leaves the aim to the keys.
    if point and point.z < tee.z - 1 and (not pointed or (point - pointed):length() > 0.02) then
      aim = point.x * (tee.z + 5) / (tee.z - point.z)
    end
    pointed = point
    aim = math.clamp(aim + input.stick().x * 0.05, -widest_aim, widest_aim)
    for dot, shown in ipairs(dots) do
      sprite.move(shown, tee + (Vec(aim, 0.1, -5) - tee) * (dot / 11) + Vec(0, 0.15, 0))
    end
    if not power and is_held() then
      power = tween.show("power", 0, 1, 0.8, "inOutSine", 0, "pingpong")
      play.sound("creak")
    end
    wait()
  end
  local speed = math.lerp(slowest, fastest, tween.value(power))
  tween.stop(power)
  for _, shown in ipairs(dots) do
    sprite.remove(shown)
  end
  ui.set("advice", nil)
  return (Vec(aim, 0.1, -5) - tee):normalized() * speed
end

local function roll()
  camera.shot(Vec(0, 4.2, 15), Vec(0, 0.2, 3), 0.9)
  ball = play.spawn("bowl", tee)
  fx.play("puff", tee)
  physics.setVelocity(ball, wind_up())
  play.sound("whoosh")
  camera.shot(Vec(2.6, 3.4, 0.6), Vec(0, 0.9, -6), 1.1, "inOutQuad", 52)
  rolling, struck = true, false
  wait(4)
  rolling = false
  tidy(ball)
  for pin, is_down in pairs(pins) do
    if is_down then
      pins[pin] = nil
      tidy(pin)
    end
  end
end

---@param number integer
local function play_frame(number)
  local frame = frames[number]
  marks[number].now = true
  ui.set("frames", marks)
  set_up(frame)
  roll()
  if fallen == #frame.pins then
    marks[number].mark = "X"
    play.addScore(strike_bonus)
    shout("STRIKE!")
  else
    roll()
    marks[number].mark = fallen == #frame.pins and "/" or fallen
    if fallen == #frame.pins then
      play.addScore(spare_bonus)
      shout("Spare!")
    end
  end
  marks[number].now = false
  ui.set("frames", marks)
  for pin in pairs(pins) do
    tidy(pin)
  end
  for _, prop in ipairs(props) do
    tidy(prop)
  end
  wait(0.3)
end

hook.Add("FellOver", "count", function(event)
  if pins[event.thing] == false then
    pins[event.thing] = true
    fallen = fallen + 1
    play.addScore(1)
    ui.popUp("+1", play.position(event.thing) + Vec(0, 1.6, 0), "yellow")
  end
end)

-- The first blow of each ball is seen in slow motion.
hook.Add("Touched", "blow", function(event)
  if event.thing == ball and pins[event.other] ~= nil and not struck then
    struck = true
    game.setSpeed(0.3)
    wait(0.35)
    game.setSpeed(1)
  end
end)

hook.Add("Think", "move", function(dt)
  if ball and rolling and not struck then
    play.push(ball, Vec(steering() * curve * dt, 0, 0))
  end
  if marching > 0 then
    local way = game.time() % 4 < 2 and 1 or -1
    for pin in pairs(pins) do
      play.walk(pin, Vec(way * marching, 0, 0))
    end
  end
end)

input.define("roll", "Roll", "key Space, pad a")
input.useStick(true)
game.drawOwn(true, false)
audio.music("bouncy", 0.7)
ui.define("board", require("lib.board"))
ui.open("board")
for number = 1, #frames do
  marks[number] = { mark = "" }
end
camera.shot(Vec(-5, 2, -1), Vec(0, 1, -6))

hook.Add("Began", "play", function()
  for number = 1, #frames do
    play_frame(number)
  end
  local best = store.load("best", 0)
  store.save("best", math.max(best, play.score()))
  if play.score() < needed then
    game.lose("You need " .. needed .. " to win")
  else
    game.win(play.score() > best and "Your best yet!" or "You win! Your best is " .. best)
  end
end)
