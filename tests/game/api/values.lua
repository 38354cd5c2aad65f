local checks = require("checks")
local equal, near, refused = checks.equal, checks.near, checks.refused

equal(Vec(1, 2, 3) + Vec(1) * 2 - -Vec(0, 1) / 2, Vec(3, 2.5, 3))
equal(2 * Vec(1, 2, 3) * Vec(0, 1, 2), Vec(0, 4, 12))
equal(Vec(1, 0, 0):cross(Vec(0, 1, 0)), Vec(0, 0, 1))
equal(Vec(3, 4, 0):length() + Vec(1, 2, 3):dot(Vec(1, 1, 1)), 11)
equal(Vec():normalized(), Vec())
equal(tostring(Vec(1, 0.5)), "Vec(1.000, 0.500, 0.000)")

local unsorted = { 5, 3, 8, 1, "nine", 2 }
equal(pcall(table.sort, unsorted), false)
equal(table.concat(unsorted, " "), "5 3 8 1 nine 2")

local faces, sum = {}, 0
for _ = 1, 600 do
  faces[math.random(6)] = true
  sum = sum + play.random(2, 4) + math.random()
end
equal(#faces, 6)
equal(faces[0] or faces[7], nil)
near(sum / 600, 3.5, 0.1)
refused("no number to pick", math.random, 3, 2)

equal(store.load("best", 7), 7)
local kept = { name = "Ann", at = Vec(1, 2, 3), 10, 20 }
store.save("player", kept)
kept.name = "changed"
equal(store.load("player").name, "Ann")
equal(store.load("player").at + Vec(1), Vec(2, 2, 3))
store.add("coins")
equal(store.add("coins", 4), 5)
equal(table.concat(store.keys(), " "), "coins player")
store.remove("coins")
equal(store.load("coins"), nil)
refused("can't be kept", store.save, "f", print)
refused("isn't a number", store.add, "player")
kept.self = kept
refused("inside itself", store.save, "loop", kept)
store.save("big", ("x"):rep(600000))
refused("full", store.save, "bigger", ("x"):rep(600000))

equal(play.addScore(), 1)
equal(play.addScore(-2.5), -1.5)
equal(play.score(), -1.5)
local lamp = play.spawn("crate", Vec())
equal(light.set(lamp, 1, "warm") and play.animate(lamp, "spin"), true)
play.sound("no such sound")
fx.play("confetti", Vec())
refused("There are: sparkle", fx.play, "lasers", Vec())
print("a", 1, nil)
kke.log(Vec())
hook.Add("Shutdown", "last", function()
  store.save("ended", true)
end)
play.say("done")
