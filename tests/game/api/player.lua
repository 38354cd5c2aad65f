local checks = require("checks")
local equal = checks.equal

equal(player.thing(), nil)
equal(player.position(), nil)
equal(player.doing(), nil)
equal(player.jump(), false)
equal(player.give("bat"), false)

local me = player.start(Vec(2, 0, 3), 90)
equal(player.thing(), me)
equal(player.start(Vec()), me)
wait(0.2)
equal((player.position() - Vec(2, 0, 3)):length() < 0.01, true)
equal(player.doing(), "standing")

equal(player.give("crate"), false)
equal(player.give("bat"), true)
equal(player.holding(), "bat")
player.give()
equal(player.holding(), nil)

-- A jump of v m/s is at its top, v² / 2g up, after v / g seconds.
player.setSpeed(nil, nil, 9.81)
player.jump()
wait(1)
equal(player.doing(), "falling")
equal(math.abs(player.position().y - 4.9) < 0.3, true)
camera.firstPerson(true)
player.stop()
equal(player.thing(), nil)

equal(((camera.target() - camera.position()):normalized() - camera.forward()):length() < 1e-5, true)
equal(camera.follow(me), false)
equal(camera.follow(play.spawn("crate", Vec())), true)
camera.free()
play.say("done")
