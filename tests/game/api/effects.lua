local checks = require("checks")
local equal, near, refused = checks.equal, checks.near, checks.refused
local crate = play.spawn("crate", Vec(0, 0, 0))

local names = " " .. table.concat(fx.names(), " ") .. " "
local wanted = "fire smoke sparks dust stars confetti embers steam ash chips glints muzzle drips "
  .. "sparkle puff blast splash ripple wind"
for name in wanted:gmatch("%S+") do
  equal(names:find(" " .. name .. " ") ~= nil, true)
  fx.play(name, Vec(0, 1, 0), crate, 2, "red", Vec(1, 0, 0))
end
refused("no effect called", fx.play, "snow", Vec(0, 1, 0))
fx.define({ id = "snow", rate = 40, life = { 2, 3 }, colours = { "white" } })
equal(fx.names()[#fx.names()], "snow")

refused("needs an `id`", fx.define, {})
refused(
  '`life` of the effect "a" must be a number from 0.02 to 20',
  fx.define,
  { id = "a", life = 0 / 0 }
)
refused(
  '`size` of the effect "a" must be one number, or a range',
  fx.define,
  { id = "a", size = { 1, 2, 3 } }
)
refused('`shape` of the effect "a" must be one of: puff', fx.define, { id = "a", shape = "cube" })
refused('`colours` of the effect "a" must be a list', fx.define, { id = "a", colours = {} })
refused('`sound` of the effect "a" must be one of: crackle', fx.define, { id = "a", sound = "moo" })
refused("the light of", fx.define, { id = "a", light = { reach = -1 } })
refused("layer 2 of", fx.define, { id = "a", layers = { {}, { sped = 1 } } })

refused("needs a `pos`", fx.start, "fire")
local snow, fire = fx.start("snow", Vec(0, 5, 0)), fx.start("fire", nil, crate)
equal(fx.count(), 2)
equal(fx.move(snow, Vec(1, 5, 0)), true)
equal(fx.stop(snow), true)
equal(fx.stop(snow), false)
equal(fx.move(snow, Vec(1, 5, 0)), false)

near(fx.wind(), Vec(0, 0, 0), 0)
near(fx.wind(Vec(3, 0, -100)), Vec(3, 0, -30), 0)

equal(table.concat(decal.textures(), " "), "scorch bullet crack splat")
refused("no mark called", decal.place, "stain", Vec(0, 0, 0))
local scorch = decal.place("scorch", Vec(3, 0, 0))
decal.place("bullet", Vec(0, 0.4, 0.4), Vec(0, 0, 1), 0.2, crate)
equal(decal.count(), 2)
equal(fx.stop(scorch), false)
equal(decal.remove(scorch), true)
equal(decal.remove(scorch), false)

refused("no picture called", sprite.picture, "moon", Vec(0, 1, 0))
local words = sprite.words("Hello", Vec(0, 2, 0))
sprite.picture("heart", nil, crate)
equal(sprite.count(), 2)
equal(sprite.move(words, Vec(0, 3, 0)), true)
equal(decal.remove(words), false)
equal(sprite.remove(words), true)

timer.Simple(0.4, function()
  play.remove(crate)
end)
timer.Simple(0.5, function()
  equal(fx.count() + decal.count() + sprite.count(), 0)
  equal(fx.stop(fire), false)
  equal(fx.start("fire", nil, crate), nil)
  decal.place("splat", Vec(0, 0, 0))
  decal.clear()
  equal(decal.count(), 0)
  play.say("done")
end)
