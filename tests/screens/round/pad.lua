-- What the bots hold.
local pad = {}
local tilts = {}

function pad.axis(name, tilt)
  tilt = math.floor(tilt * 10 + 0.5) / 10
  if tilt ~= (tilts[name] or 2) then
    tilts[name] = tilt
    print("pad axis " .. name .. " " .. tilt)
  end
end

-- Every camera here looks along -Z.
function pad.steer(way)
  pad.axis("leftx", way.x)
  pad.axis("lefty", way.z)
end

function pad.press(name, seconds)
  print("pad button " .. name .. " 1")
  wait(seconds or 0.03)
  print("pad button " .. name .. " 0")
end

function pad.flat(vector)
  return Vec(vector.x, 0, vector.z)
end

hook.Add("Won", "next", function()
  pad.steer(Vec(0, 0, 0))
  wait(2)
  pad.press("a")
end)

return pad
