-- Gets behind the sheep that is furthest from the gate, going round it and not through it.
local pad = require("pad")
local flat = pad.flat

local dog, fox = play.find("Dog"), play.find("Fox")
local gate = Vec(0, 0, -8.5)

while true do
  wait(0.2)
  local here, last, furthest = play.position(dog), nil, 0
  for _, sheep in ipairs(play.nearby(gate, 30, "woolly")) do
    local pos = play.position(sheep)
    if pos.z > -8.8 and (pos - gate):length() > furthest then
      last, furthest = pos, (pos - gate):length()
    end
  end
  if last and game.state() == "playing" then
    local behind = flat(last - gate):normalized()
    local out = flat(here - last)
    local way = last + behind * 1.6 - here
    if out:normalized():dot(behind) < 0.6 and out:length() < 5 then
      local round = out:cross(Vec(0, 1, 0)):normalized()
      way = round * (round:dot(behind) > 0 and 2 or -2) + out:normalized() * (3.2 - out:length())
    end
    way = flat(way)
    pad.steer(way:length() > 1 and way:normalized() or way)
    if fox and (play.position(fox) - here):length() < 6 then
      pad.press("a")
    end
  end
end
