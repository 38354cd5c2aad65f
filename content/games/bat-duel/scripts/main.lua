-- Bonk the others into the sea. Each bonk makes someone wobblier, and the wobblier fly further.
local bonko = require("lib.bonko")
local scoreboard = require("lib.scoreboard")

local goal = 5
local floor, waterline, corner = 2.02, 1.25, 2.2
local wobble_a_bonk, strongest_bonk = 0.25, 5
local swimming_seconds = 1.3
local shouts = { "Bonk!", "Boff!", "Whack!", "KAPOW!" }

---@class Fighter
---@field number integer? Nil for Bonko.
---@field yaw number Which way their corner is.
---@field name string
---@field colour string
---@field thing Thing?
---@field splashes integer
---@field wobble number From 0 to 1.
---@field bonked_by Fighter?
---@field back_at number?

---@type Fighter[]
local fighters = {}
---@type integer[]
local watchers = {}

---@param test fun(fighter: Fighter): boolean
---@return Fighter?
local function find(test)
  for _, fighter in ipairs(fighters) do
    if test(fighter) then
      return fighter
    end
  end
end

---@param fighter Fighter
local function step_in(fighter)
  local yaw = fighter.yaw
  local pos = math.direction(yaw) * corner + Vec(0, floor, 0)
  if fighter.number then
    -- A little askew, so that their own head doesn't hide their rival.
    player.stop(fighter.number)
    fighter.thing = player.start(pos, yaw + 195, fighter.number)
    player.give("bat", fighter.number)
    player.setSpeed(3.4, 4.8, 4.7, fighter.number)
  else
    if fighter.thing then
      play.remove(fighter.thing)
    end
    fighter.thing = bonko.arrive(pos, yaw + 180)
  end
  fighter.wobble, fighter.bonked_by, fighter.back_at = 0, nil, nil
  fx.play("puff", pos)
  scoreboard.show(fighters, goal)
end

---@param name string?
---@param colour string?
---@param number integer?
local function enrol(name, colour, number)
  fighters[#fighters + 1] = {
    number = number,
    name = name or "",
    colour = colour or "white",
    yaw = 0,
    splashes = 0,
    wobble = 0,
  }
end

---Whenever someone comes or goes, everyone starts level.
local function line_up()
  local last = fighters[#fighters]
  if last and not last.number then
    bonko.leave()
    play.remove(last.thing)
  end
  fighters = {}
  watchers = {}
  for _, number in ipairs(player.all()) do
    -- Someone who may only watch gets no walker.
    if player.start(nil, nil, number) then
      enrol(player.name(number), player.color(number), number)
    else
      watchers[#watchers + 1] = number
    end
  end
  if #fighters == 1 then
    enrol("Bonko", "purple")
  end
  for place, fighter in ipairs(fighters) do
    fighter.yaw = 360 * (place - 1) / #fighters
    step_in(fighter)
  end
  scoreboard.show(fighters, goal)
  play.sound("ding")
end

---Whether someone has a new name, or the host has changed who may play.
---@return boolean
local function is_out_of_date()
  for _, fighter in ipairs(fighters) do
    local number = fighter.number
    if
      number and (player.thing(number) ~= fighter.thing or player.name(number) ~= fighter.name)
    then
      return true
    end
  end
  for _, number in ipairs(watchers) do
    if player.thing(number) then
      return true
    end
  end
  return false
end

---@param victim Fighter
---@param by Fighter
---@param way Vec
local function bonk(victim, by, way)
  local chest = play.position(victim.thing) + Vec(0, 1.2, 0)
  play.push(victim.thing, (way + Vec(0, 0.6, 0)) * (victim.wobble * strongest_bonk))
  victim.wobble, victim.bonked_by = math.min(victim.wobble + wobble_a_bonk, 1), by
  ui.popUp(shouts[math.ceil(victim.wobble * #shouts)], chest, by.colour)
  scoreboard.show(fighters, goal)
end

---@param fighter Fighter
local function splash(fighter)
  local here, by = play.position(fighter.thing), fighter.bonked_by
  fighter.back_at = game.time() + swimming_seconds
  fx.play("splash", here, nil, 2.5)
  ui.popUp(by and "Splash!" or "Oops!", here + Vec(0, 1.6, 0), "white")
  if by then
    by.splashes = by.splashes + 1
    play.sound("ding")
    fx.play("sparkle", play.position(by.thing) + Vec(0, 1.8, 0))
  else
    fighter.splashes = math.max(fighter.splashes - 1, 0)
  end
  scoreboard.show(fighters, goal)
  if by and by.splashes == goal then
    fx.play("confetti", Vec(0, floor + 3, 0), nil, 3)
    local finish = by.number and game.win or game.lose
    finish(by.name .. " wins!")
  end
end

hook.Add("Hit", "bonk", function(event)
  local victim = find(function(each)
    return each.thing == event.target
  end)
  local by = find(function(each)
    return each.number == event.player
  end)
  if victim and by and not victim.back_at then
    bonk(victim, by, Vec(event.push.x, 0, event.push.z):normalized())
  end
end)

local has_changed = true
for _, name in ipairs({ "PlayerJoined", "PlayerLeft" }) do
  hook.Add(name, "line up", function()
    has_changed = true
  end)
end

hook.Add("Think", "duel", function(dt)
  if has_changed or is_out_of_date() then
    has_changed = false
    line_up()
  end
  local is_playing = game.state() == "playing"
  for _, fighter in ipairs(fighters) do
    local here = fighter.thing and play.position(fighter.thing)
    if fighter.back_at then
      if game.time() > fighter.back_at then
        step_in(fighter)
      end
    elseif here and is_playing and here.y < waterline then
      splash(fighter)
    end
    local rival = fighters[1]
    if here and not fighter.number and not is_playing then
      play.walk(fighter.thing, nil)
    elseif here and not fighter.number and rival.thing then
      local way = bonko.think(fighter.thing, rival.thing, dt)
      if way then
        local chest = play.position(rival.thing) + Vec(0, 1, 0)
        play.ragdoll(rival.thing, way * 4.5 + Vec(0, 2.5, 0), chest)
        play.sound("bonk", chest)
        fx.play("stars", chest)
        bonk(rival, fighter, way)
      end
    end
  end
end)

-- The audience keeps to its islets, and watches.
for _, thing in ipairs(play.nearby(Vec(0, 0, 0), 20)) do
  if play.isCreature(thing) and not player.of(thing) then
    ai.remove(thing)
    play.lookAt(thing, Vec(0, floor + 1, 0))
  end
end

game.drawOwn(true, false)
audio.music("bouncy", 0.6)
