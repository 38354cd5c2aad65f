local checks = require("checks")
local equal, near = checks.equal, checks.near
local arrived, attacks = checks.heard("Arrived"), checks.heard("Attacks")

local function gap(first, second)
  return (play.position(first) - play.position(second)):length()
end

local who, crate = play.spawn("person", Vec()), play.spawn("crate", Vec(-3, 0, 0))
ai.goTo(who, Vec(3, 0, 0), true)
equal(ai.doing(who), "order_moveto")
wait(2.5)
near(play.position(who), Vec(3, 0, 0), 1)
equal(arrived[1].who, who)

ai.fetch(who, crate)
wait(3)
equal(arrived[2].thing, crate)
near(gap(who, crate), 1, 0.5)

ai.attack(who, crate)
wait(2.5)
equal(#attacks >= 2 and attacks[1].target == crate, true)

local pig = play.spawn("pig", Vec(5, 0, 3))
ai.hold(pig)
ai.follow(who, pig, 2)
wait(4)
near(gap(who, pig), 2, 0.7)
near(play.position(pig), Vec(5, 0, 3), 0.3)
ai.flee(who, pig)
wait(2.5)
equal(gap(who, pig) > 5, true)
ai.free(who)
equal(ai.doing(who), "idle")

equal(ai.bring(pig, crate), false)
local ball = play.spawn("ball", Vec(5, 0, -1))
equal(ai.bring(pig, ball), true)
wait(7)
equal(arrived[3].thing, ball)
near(play.position(ball), camera.target(), 2)

equal(ai.gather(crate, 8), true)
wait(7)
equal(gap(who, crate) < 3.5 and gap(pig, crate) < 3.5, true)
play.say("done")
