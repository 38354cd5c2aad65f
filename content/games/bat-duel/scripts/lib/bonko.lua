-- The opponent for someone who is alone, who walks up, winds up where you can see it, and swings.
local bonko = {}

local speed, reach, striking_distance = 2.6, 1.6, 1.35
local winding_seconds, swinging_seconds, resting_seconds = 0.55, 0.16, 0.9
local lying_seconds, polite_seconds = 1.4, 2
local carried, wound, followed_through = -25, -150, 80
local half_length = 0.42

---@type Thing?
local club
local club_yaw = 0
---@type number?
local wound_at
local down_for, ready_at = 0, 0

function bonko.leave()
  if club then
    play.remove(club)
  end
  club, wound_at = nil, nil
end

---@param pos Vec
---@param yaw number
---@return Thing
function bonko.arrive(pos, yaw)
  bonko.leave()
  club, club_yaw = play.spawn("club", pos), 0
  local body = play.spawn("person", pos, yaw)
  ready_at = game.time() + polite_seconds
  ai.remove(body)
  play.paint(body, "purple")
  return body
end

---@param body Thing
---@param angle number Degrees to the left.
local function hold_club(body, angle)
  if not club then
    return
  end
  local facing = math.yaw(play.facing(body))
  local yaw = facing + angle
  local height = play.state(body) == "standing" and 0.68 or 0.05
  local hand = play.position(body) + math.direction(facing + angle * 0.5 - 35) * 0.32
  play.turn(club, yaw - club_yaw)
  play.move(club, hand + math.direction(yaw) * half_length + Vec(0, height, 0))
  club_yaw = yaw
end

---Gives the way that the bat is going, if it has met the target in this tick.
---@param body Thing
---@param target Thing
---@param dt number
---@return Vec?
function bonko.think(body, target, dt)
  if play.state(body) ~= "standing" then
    wound_at, down_for = nil, down_for + dt
    if down_for > lying_seconds then
      play.standUp(body)
    end
    hold_club(body, carried)
    return nil
  end
  down_for = 0
  if game.time() < ready_at then
    hold_club(body, carried)
    return nil
  end
  local here, there = play.position(body), play.position(target)
  local gap = Vec(there.x - here.x, 0, there.z - here.z)
  local is_up = play.state(target) == "standing" and there.y > here.y - 0.5
  local since = wound_at and game.time() - wound_at
  if not since or since > winding_seconds + resting_seconds then
    wound_at = nil
    -- Someone who is down is waited for in the middle.
    local way = is_up and gap or Vec(-here.x, 0, -here.z)
    play.walk(body, math.roundDeadZone(way, 0.5) * speed)
    hold_club(body, carried)
    if is_up and gap:length() < striking_distance then
      wound_at = game.time()
      play.sound("squeak", here)
      ui.popUp("!", here + Vec(0, 1.9, 0), "orange")
    end
    return nil
  end
  play.walk(body, since < winding_seconds and gap:normalized() * 0.3 or nil)
  local swung = (since - winding_seconds) / swinging_seconds
  if swung < 0 then
    hold_club(body, math.lerp(carried, wound, math.min(since * 4, 1)))
  else
    hold_club(body, math.lerp(wound, followed_through, math.min(swung, 1)))
  end
  local is_passing = swung >= 0.6 and swung - dt / swinging_seconds < 0.6
  local is_in_reach = gap:length() < reach and math.abs(there.y - here.y) < 0.6
  return is_passing and is_up and is_in_reach and gap:normalized() or nil
end

return bonko
