-- Calls the API at random, with odd numbers and stale ids.
local things, joints = { 1 }, { 1 }

local function any(list, newest)
  return list[#list + 1 - math.random(math.min(newest or #list, #list))]
end

local makers = {
  t = function()
    return math.random(12) > 1 and any(things, 10) or nil
  end,
  j = function()
    return any(joints, 5)
  end,
  v = function()
    local reach = any({ 1, 3, 3, 30 })
    return Vec(play.random(-reach, reach), play.random(0, reach), play.random(-reach, reach))
  end,
  n = function()
    return any({ 0, 0, 1, 0.3, -1, 20, 90, 1e30, 0.01 })
  end,
  l = function()
    return math.random(0, 2)
  end,
  f = function()
    return math.random(2) == 1
  end,
  e = function()
    return any({ "fire", "sparks" })
  end,
  m = function()
    return any(decal.textures())
  end,
  b = function()
    return any({ "person", "person", "crate", "ball", "barrel", "cone" })
  end,
}

local calls = {
  { play.spawn, "bvn", things },
  { play.zone, "vv", things },
  { play.addWheel, "tbvv", things },
  { play.rope, "tvtvn", joints },
  { play.glue, "tt", joints },
  { play.hinge, "ttvv", joints },
  { play.remove, "t" },
  { play.resize, "tn" },
  { play.move, "tvn" },
  { play.turn, "tnn" },
  { play.push, "tv" },
  { play.push, "tvv" },
  { play.ragdoll, "tv" },
  { play.stagger, "tv" },
  { play.standUp, "t" },
  { play.swing, "t" },
  { play.lookAt, "tt" },
  { play.gravity, "tn" },
  { play.drive, "tn" },
  { play.nearby, "vn" },
  { play.strike, "tvvn" },
  { play.shatter, "t" },
  { play.mend, "t" },
  { play.ignite, "t" },
  { play.melt, "t" },
  { play.heat, "tn" },
  { play.extinguish, "t" },
  { play.throw, "vv" },
  { physics.motor, "jnn" },
  { physics.removeJoint, "j" },
  { physics.impulse, "tv" },
  { physics.setLayer, "tl" },
  { physics.setCollide, "llf" },
  { physics.raycast, "vvn" },
  { fx.start, "evtn" },
  { fx.wind, "v" },
  { decal.place, "mvvnt" },
  { sprite.words, "evtn" },
}

hook.Add("Touched", "listen", function() end)
hook.Add("Think", "mischief", function()
  for _ = 1, 5 do
    local call, arguments = any(calls), {}
    for index = 1, #call[2] do
      arguments[index] = makers[call[2]:sub(index, index)]()
    end
    local ok, result = pcall(call[1], table.unpack(arguments, 1, #call[2]))
    assert(ok or not result:find("inside Romp"), result)
    if ok and call[3] then
      table.insert(call[3], result)
    end
  end
end)
