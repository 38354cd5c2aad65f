local checks = require("checks")
local equal = checks.equal
local attacks, scares = checks.heard("Attacks"), checks.heard("Scared")

local function soon(what, test)
  for _ = 1, 150 do
    if test() then
      return
    end
    wait(0.1)
  end
  error("it never " .. what, 2)
end

local function creature(block, x, species)
  local thing = play.spawn(block, Vec(x, 0, 0))
  ai.add(thing, species)
  return thing
end

local cow = creature("cow", 0, "cow")
ai.setNeed(cow, "thirst", 1)
soon("drank", function()
  return ai.doing(cow) == "drink" and ai.need(cow, "thirst") < 0.7
end)

ai.setMood(cow, "boldness", 0)
ai.feelAbout(cow, "cone", "fear")
local cone = play.spawn("cone", play.position(cow) + play.facing(cow) * 1.8)
soon("fled from a prop", function()
  return scares[1] and scares[1].of == cone
end)

ai.follow(cow, cone)
wait(0.5)
equal(ai.doing(cow), "order_follow")
play.remove(cone)
soon("gave up following what had gone", function()
  return ai.doing(cow) ~= "order_follow"
end)
play.remove(cow)

ai.defineSpecies({ id = "wolf", runSpeed = 8, fieldOfView = 360, hunts = { "sheep" } })
local wolf, sheep = creature("dog", -3, "wolf"), creature("sheep", 1, "sheep")
ai.setNeed(wolf, "hunger", 1)
soon("caught its prey", function()
  return attacks[1]
end)
equal(attacks[1].who, wolf)
equal(attacks[1].target, sheep)

play.say("done")
