-- Sheep run from what scares them, and toward each other.
local flock = {}

local fleeing = 3.2
local company = 5

---@class Scare
---@field pos Vec
---@field reach number

---@param vector Vec
---@return Vec
local function flat(vector)
  return Vec(vector.x, 0, vector.z)
end

---@param sheep Thing
---@return Vec
local function toward_friends(sheep)
  local here, sum = play.position(sheep), Vec(0, 0, 0)
  for _, other in ipairs(play.nearby(here, company, "woolly")) do
    sum = sum + flat(play.position(other) - here)
  end
  return sum:normalized()
end

-- Gives whether it is running.
---@param sheep Thing
---@param scares Scare[]
---@return boolean
function flock.drive(sheep, scares)
  local here, away, fright = play.position(sheep), Vec(0, 0, 0), 0
  for _, scare in ipairs(scares) do
    local gap = flat(here - scare.pos)
    local near = math.max(1 - gap:length() / scare.reach, 0)
    away, fright = away + gap:normalized() * near, math.max(fright, near)
  end
  if fright == 0 then
    play.walk(sheep, nil)
    return false
  end
  local way = (away:normalized() + toward_friends(sheep) * 0.35):normalized()
  -- It turns along a fence, and doesn't press against it.
  local thing, _, normal = physics.raycast(here + Vec(0, 0.4, 0) + way * 0.7, way, 1.2)
  if thing and play.blockOf(thing) == "fence" then
    way = (way - flat(normal) * (1.3 * way:dot(normal))):normalized()
  end
  play.walk(sheep, way * fleeing * math.min(0.35 + 1.3 * fright, 1))
  return true
end

return flock
