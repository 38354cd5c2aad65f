local checks = require("checks")
local equal = checks.equal

local dog = play.spawn("dog", Vec())
equal(jiggle.amount(dog), nil)
equal(jiggle.set(dog, 2, 0.5), true)
equal(jiggle.amount(dog), 2)
equal(play.get(dog, "jiggle.stiffness"), 0.5)

-- What is left out stays, and what is too big is brought within range.
jiggle.set(dog, nil, nil, 100, 30)
equal(jiggle.amount(dog), 2)
equal(play.get(dog, "jiggle.damping"), 4)
equal(play.get(dog, "jiggle.limit"), 30)
play.set(dog, "jiggle.amount", 0)
equal(jiggle.amount(dog), 0)

equal(#jiggle.bones(dog), 0)
equal(jiggle.add(dog, "Tail"), false)
wait(0.3)
equal(jiggle.shake(dog), true)
equal(jiggle.reset(dog), true)
equal(jiggle.amount(dog), nil)

play.remove(dog)
wait(0.1)
equal(jiggle.set(dog, 1), false)
equal(jiggle.shake(dog), false)
equal(jiggle.reset(dog), false)
play.say("done")
