-- Run behind the sheep to drive them into the pen. A bark reaches further, and sees off the fox.
local flock = require("lib.flock")

local seconds = { meadow = 75, farmyard = 120, dusk = 150 }
local running = 5.5
local dogs_reach, barks_reach, foxs_reach = 4.5, 8, 3.5
local bark_seconds, rest_seconds = 0.8, 2.5
local gate = -8.8

local dog, fox = play.find("Dog"), play.find("Fox")
local pen = play.position(play.find("Pen"))
local loose = play.nearby(pen, 40, "woolly")
local all = #loose
local barked_at, fox_hides_until = -rest_seconds, 8
local watched = play.position(dog)

local function show_count()
  ui.label("flock", ("🐑 %d of %d"):format(all - #loose, all))
end

---@param sheep Thing
local function welcome(sheep)
  local here = play.position(sheep)
  play.walk(sheep, nil)
  ai.hold(sheep, pen + Vec((#loose % 4 - 1.5) * 1.6, 0, -2 + (all - #loose) * 0.2))
  play.addScore(1)
  play.sound("baa", here)
  fx.play("sparkle", here + Vec(0, 1, 0))
  ui.popUp("❤️", here + Vec(0, 1.2, 0))
  show_count()
  if #loose == 0 then
    play.addScore(math.floor(game.timeLeft() / 5))
    fx.play("confetti", pen + Vec(0, 2, 0), nil, 3)
    game.win("All safely in!")
  end
end

local function bark()
  local here = play.position(dog)
  barked_at = game.time()
  play.sound("bark", here)
  fx.play("ripple", here, nil, 4)
  ui.popUp("Woof!", here + Vec(0, 1, 0), "white")
  if fox and (play.position(fox) - here):length() < barks_reach then
    fox_hides_until = game.time() + 15
    play.sound("squeak", play.position(fox))
    ui.popUp("Yipe!", play.position(fox) + Vec(0, 1, 0), "orange")
  end
end

---@return Scare[]
local function scares()
  local is_barking = game.time() - barked_at < bark_seconds
  local list = { { pos = play.position(dog), reach = is_barking and barks_reach or dogs_reach } }
  if fox and game.time() > fox_hides_until then
    list[2] = { pos = play.position(fox), reach = foxs_reach }
  end
  return list
end

hook.Add("Think", "dog", function(dt)
  local here, way = play.position(dog), input.stick()
  local point = input.pointer()
  if point and input.held("press") then
    way = math.roundDeadZone(Vec(point.x - here.x, 0, point.z - here.z) / 2, 0.2)
  end
  local is_playing = game.state() == "playing"
  play.walk(dog, is_playing and way * running or Vec(0, 0, 0))
  local rested = (game.time() - barked_at) / rest_seconds
  if is_playing and rested >= 1 and input.pressed("bark") then
    bark()
  end
  ui.set("finger", input.style() == "finger")
  ui.set("how", input.style() == "mouse" and "WASD or a held click runs" or "The stick runs")
  ui.meter("Bark", rested, rested >= 1 and "green" or "orange")
  watched = watched + (here * 0.7 - watched) * (3 * dt)
  camera.shot(watched + Vec(0, 9.5, 12), watched + Vec(0, 0, -2.2), 0, nil, 48)
end)

timer.Create("flock", 0.1, 0, function()
  local now = scares()
  for place = #loose, 1, -1 do
    local sheep = loose[place]
    local here = play.position(sheep)
    if here.z < gate and game.state() == "playing" then
      table.remove(loose, place)
      welcome(sheep)
    elseif here.z < gate + 2.2 and math.abs(here.x) < 2 then
      -- It can smell the hay from here.
      play.walk(sheep, (pen - here):normalized() * 2)
    elseif flock.drive(sheep, now) and math.random(40) == 1 then
      play.sound("baa", here)
    end
  end
  if fox and loose[1] then
    local is_hiding = game.time() < fox_hides_until
    local goal = is_hiding and Vec(10.5, 0, 6) or play.position(loose[1])
    local gap = goal - play.position(fox)
    play.walk(fox, math.roundDeadZone(Vec(gap.x, 0, gap.z) / 2, 0.3) * (is_hiding and 6 or 2.2))
  end
end)

input.define("bark", "Bark", "key Space, mouse right, pad a")
input.useStick(true)
audio.music(scene.current() == "dusk" and "calm" or "sunny", 0.7)
game.countdown(seconds[scene.current()] or 120)
show_count()
ui.define("advice", {
  anchor = "bottom",
  offset = { 0, -20 },
  background = "#fffaf0",
  radius = 24,
  padding = { 24, 10 },
  textAlign = "centre",
  enter = "up",
  {
    text = fox and "🦊 Bark at the fox!" or "Get behind the sheep, and drive them in",
    size = 26,
  },
  { text = "{how}", size = 20 },
  { text = "{key.bark} barks", size = 20, show = "{!finger}" },
})
ui.open("advice")
timer.Simple(8, function()
  ui.close("advice")
end)
