local checks = require("checks")
local equal, near, refused = checks.equal, checks.near, checks.refused
local placed, switched = checks.heard("Placed"), checks.heard("Switched")

local crate = play.spawn("box", Vec(2, 0, 1), 90)
equal(play.blockOf(crate), "crate")
equal(play.state(crate), "whole")
near(play.position(crate), Vec(2, 0, 1), 0.01)
near(play.facing(crate), Vec(1, 0, 0), 0.001)
equal(play.spawn("unicorn", Vec()), nil)
equal(play.spawn("bat", Vec()), nil)
refused("`pos`", play.spawn, "crate", Vec(1 / 0, 0, 0))
refused("`pos`", play.spawn, "crate", Vec(90000, 0, 0))
refused("`yaw`", play.spawn, "crate", Vec(), 0 / 0)
refused("`thing`", play.position, 1.5)
refused("top of a block's file", function()
  block.define({})
end)

local kinds = {}
for _, each in ipairs(play.blocks()) do
  kinds[each.id] = each.label .. " " .. each.kind
end
equal(
  kinds.person .. ", " .. kinds.bat .. ", " .. kinds.crate,
  "Person character, Bat tool, Box prop"
)

equal(play.paintOf(crate), nil)
play.paint(crate, play.rainbow(9))
equal(play.paintOf(crate), "orange")
play.paint(crate, "#4080c0")
equal(play.paintOf(crate), "#4080c0")
refused("no colour", play.paint, crate, "plaid")

local ball = play.spawn("ball", Vec(5, 0, 1))
equal(table.concat(play.nearby(Vec(4, 0, 1), 3), " "), ball .. " " .. crate)
equal(#play.nearby(Vec(4, 0, 1), 1), 1)
equal(play.nearby(Vec(4, 0, 1), 3, "crate")[1], crate)

play.resize(crate, 2)
local _, top = physics.raycast(Vec(2, 5, 1), Vec(0, -1, 0))
near(top.y, 1.6, 0.02)

play.switch(crate)
equal(play.remove(ball), true)
equal(play.remove(ball), false)
equal(play.blockOf(ball), "ball")
wait()
equal(switched[1].thing, crate)
equal(#placed, 0)
for _, stale in ipairs({ ball, 0, -4, 2 ^ 40 }) do
  equal(play.position(stale), nil)
  equal(play.state(stale), nil)
  equal(play.push(stale, Vec(1, 0, 0)), false)
  equal(play.ragdoll(stale), false)
  equal(play.glue(crate, stale), nil)
end

local entered, left = checks.heard("Entered"), checks.heard("Left")
local zone = play.zone(Vec(-5, 2, 0), Vec(1, 1, 1))
local dropped = play.spawn("cone", Vec(-5, 4, 0))
wait(1.5)
equal(#entered .. " " .. #left, "1 1")
equal(entered[1].thing, zone)
equal(left[1].other, dropped)
play.say("done")
