local checks = require("checks")
local equal, near = checks.equal, checks.near

local crate = play.spawn("crate", Vec())
local first = tween.move(crate, Vec(9, 0, 0), 1)
local second = tween.move(crate, Vec(0, 0, 1), 0.1)
equal(tween.value(first), nil)
wait(0.2)
near(play.position(crate), Vec(0, 0, 1), 0.02)

-- One that has ended gives up its place, and those that are running don't.
for _ = 1, 2000 do
  equal(tween.start(0, 1, 60) ~= nil, true)
end
equal(tween.value(second), nil)
equal(tween.start(0, 1, 60), nil)

play.say("done")
