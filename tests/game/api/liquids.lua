local checks = require("checks")
local equal, near, refused = checks.equal, checks.near, checks.refused

liquid.define({ id = "slime", like = "honey", colour = "green", temperature = 300, cooling = 0 })
liquid.fill("slime", Vec(3, 0, 0), Vec(0.4, 0.24, 0.4))
equal(liquid.count("slime"), 5 * 3 * 5)
equal(liquid.at(Vec(3, 0.1, 0)), "slime")
equal(liquid.at(Vec(0, 0.1, 0)), nil)
near(liquid.temperature(Vec(3, 0.1, 0)), 300, 0.1)
equal(liquid.temperature(Vec(0, 0.1, 0)), nil)

-- A stream 0.2 m wide at 2 m/s gives 31 litres in half a second, and a drop is 0.512 of one.
equal(liquid.pour("honey", Vec(0, 1, 0), Vec(0, -2, 0), 0.5, 0.2), true)
liquid.showDrops(true)
wait(0.7)
near(liquid.count("honey"), 61, 1)

liquid.budget(50)
equal(liquid.count(), 50)
equal(liquid.count("slime"), 0)
liquid.clear()
equal(liquid.count(), 0)

refused('no liquid called "tea"', liquid.pour, "tea", Vec())
refused("room for 50", liquid.fill, "water", Vec(), Vec(1000, 1000, 1000))
refused("thickness", liquid.define, { id = "tar", thickness = 7 })
refused("meltsInto", material.define, { id = "fudge", meltsInto = "tea" })
refused("velocity", liquid.pour, "water", Vec(0, 1, 0), Vec(0 / 0, 0, 0))
refused("width", liquid.pour, "water", Vec(0, 1, 0), nil, 1, 0 / 0)
play.say("done")
