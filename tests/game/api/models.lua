local checks = require("checks")
local equal = checks.equal

local who, crate = play.spawn("person", Vec()), play.spawn("crate", Vec(8, 0, 0))
equal(#models.clips(who), 0)
equal(models.play(who, "Wave"), false)
equal(models.playing(who), nil)
equal(models.event(who, "Wave", 0.5, "hello"), true)

equal(#models.bones(crate), 0)
equal(models.bones(who)[3], "head")
equal(models.bones(play.spawn("horse", Vec(-8, 0, 0)))[11], "right_hind_upper_leg")
equal(models.pose(crate, "head", Vec(0, 45, 0)), false)
equal(pcall(models.pose, who, "wing"), false)

-- With both thighs level and both knees bent, they sit.
local standing = models.bonePosition(who, "pelvis").y
for _, side in ipairs({ "left", "right" }) do
  models.pose(who, side .. "_upper_leg", Vec(-90, 0, 0))
  models.pose(who, side .. "_lower_leg", Vec(90, 0, 0))
end
wait(0.5)
checks.near(standing - models.bonePosition(who, "pelvis").y, 0.27, 0.08)
play.say("done")
