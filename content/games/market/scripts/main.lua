-- Joins the screens to a little game.
local bag = require("lib.bag")
local talk = require("lib.talk")

for _, screens in ipairs({ (require("screens.menus")), (require("screens.playing")) }) do
  for name, screen in pairs(screens) do
    ui.define(name, screen)
  end
end

local mabel, dummy = play.find("Mabel"), play.find("Dummy")
local health, puff = 1, 1
local chat = {}

local function bonk()
  local damage = math.random(8, 30)
  play.stagger(dummy, (play.position(dummy) - player.position()):normalized() * damage / 7)
  play.sound("bonk", play.position(dummy))
  ui.popUp(damage, play.position(dummy) + Vec(0, 1.9, 0), damage > 22 and "red" or "yellow")
end

local function hop()
  play.push(player.thing(), Vec(0, 7, 0))
  play.sound("boing")
  health = health > 0.25 and health - 0.2 or 1
end

local skills = {
  { action = "bonk", sign = "🥊", seconds = 1, cooldown = 0 },
  { action = "hop", sign = "🐸", seconds = 4, cooldown = 0 },
}

---@param action string
local function act(action)
  for _, skill in ipairs(skills) do
    if skill.action == action and skill.cooldown == 0 then
      skill.cooldown = 1
      local deed = action == "bonk" and bonk or hop
      deed()
    end
  end
  if action == "bag" or action == "chat" then
    ui.open(action)
  elseif action == "talk" and ui.get("can_talk") then
    talk.say("hello")
  end
end

---@param who string
---@param words string
---@param colour string
local function say(who, words, colour)
  chat[#chat + 1] = { who = who, words = words, colour = colour }
  if #chat > 50 then
    table.remove(chat, 1)
  end
  ui.set("chat", chat)
end

local function go_shopping()
  ui.open("loading")
  local spin = tween.show("tumble", -12, 12, 0.4, "inOutSine", 0, "pingpong")
  tween.show("progress", 0, 1, 1.6, "inOutQuad")
  wait(1.8)
  tween.stop(spin)
  ui.close("menu")
  ui.close("loading")
  camera.free()
  camera.fade(1, 0, "white")
  camera.fade(0, 0.5)
  ui.open("hud")
  say("Mabel", "Come and say hello! 👋", "#ffd23f")
end

hook.Add("Action", "act", function(event)
  if ui.isOpen("hud") then
    act(event.action)
  end
end)

hook.Add("UiPressed", "press", function(event)
  if event.id == "back" then
    ui.close(event.screen)
  elseif event.id == "play" then
    go_shopping()
  elseif event.screen == "menu" then
    ui.open(event.id)
  elseif event.screen == "hud" then
    act(event.id == "skill" and skills[event.index].action or event.id)
  end
end)

hook.Add("UiChanged", "music", function()
  audio.music("calm", ui.get("music"))
end)

hook.Add("UiTyped", "chat", function(event)
  if event.id == "line" and event.text ~= "" then
    say(ui.get("name"), event.text, "white")
    wait(1)
    say("Mabel", "You don't say!", "#ffd23f")
  end
end)

hook.Add("Think", "hud", function(dt)
  for _, skill in ipairs(skills) do
    skill.cooldown = math.approach(skill.cooldown, 0, dt / skill.seconds)
  end
  puff = math.approach(puff, player.doing() == "running" and 0 or 1, dt / 4)
  ui.set("skills", skills)
  -- A finger has Romp's own buttons for the actions.
  ui.set("hotbar", input.style() ~= "finger")
  ui.set("health", health)
  ui.set("puff", puff)
  ui.set("mabel", play.position(mabel) + Vec(0, 1.9, 0))
  local feet = player.position()
  ui.set("can_talk", feet and (feet - play.position(mabel)):length() < 4.5)
end)

input.define("bonk", "Bonk", "key 1, pad x")
input.define("hop", "Hop", "key 2, pad rb")
input.define("talk", "Talk", "key E, pad y")
input.define("bag", "Bag", "key I, pad lb")
input.define("chat", "Chat", "key T, pad up")
game.drawOwn(true, false)
audio.music("calm", 0.7)
ui.set("music", 0.7)
ui.set("map", true)
ui.set("name", "Pip")
bag.add("carrot", 3)
bag.add("cheese", 2)
bag.add("hat", 1)
bag.add("hammer", 1)
bag.add("carrot", 4)
camera.shot(Vec(3, 2.4, 4), Vec(-4, 1.3, -3))
camera.shot(Vec(-2, 2, 3), Vec(-5, 1.3, -4), 20, "outSine")
ui.open("menu")
