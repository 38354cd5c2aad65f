-- Romp walks the player and orbits the camera. This tunes them, and follows what the player does.
local state = "idle"

player.setSpeed(1.8, 5.2, 5.4)
-- A level may have no lift.
local lift = play.find("Lift")
if lift then
  tween.move(lift, Vec(4.2, 2.25, -5.6), 2.5, "inOutSine", 0, "pingpong")
end
ui.label("state", "idle")
ui.toast("Climb to the flag!")

---@param doing string?
---@return string
local function stateFor(doing)
  if doing == "walking" then
    return "walk"
  elseif doing == "running" then
    return "run"
  elseif doing == "jumping" or doing == "vaulting" or doing == "climbing" then
    return "jump"
  elseif doing == "falling" then
    return "fall"
  elseif doing == "landing" then
    return "land"
  end
  return "idle"
end

hook.Add("Think", "follow", function()
  local now = stateFor(player.doing())
  if now ~= state then
    state = now
    ui.label("state", state)
    if state == "land" then
      fx.play("puff", player.position())
    end
  end
end)
