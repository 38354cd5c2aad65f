-- Rolls hard, and steers at whoever is still standing.
local pad = require("pad")

local function target()
  local sum, count = 0, 0
  for _, pin in ipairs(play.nearby(Vec(0, 0, -7), 3.6, "person")) do
    if not play.isDown(pin) and math.abs(play.position(pin).x) < 3.2 then
      sum, count = sum + play.position(pin).x, count + 1
    end
  end
  return count > 0 and sum / count or 0
end

while true do
  wait(0.1)
  local ball = play.nearby(Vec(0, 0, 2), 7, "bowl")[1]
  if ui.get("advice") then
    pad.steer(Vec(0, 0, 0))
    wait(1)
    pad.press("a", 0.7)
    wait(0.1)
  elseif ball then
    local heading = play.position(ball).x + physics.velocity(ball).x * 0.5
    pad.axis("leftx", math.clamp((target() - heading) * 2, -1, 1))
  end
end
