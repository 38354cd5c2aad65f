-- Heads for each step in turn, jumps at edges, and waits for what moves.
local pad = require("pad")
local flat = pad.flat

local steps = {}
for thing = 1, 200 do
  if play.nameOf(thing) == "Step" then
    steps[#steps + 1] = thing
  end
end
local goal = play.nearby(Vec(0, 0, -70), 20, "goal")[1]
local target = 1

local function ground_under(point)
  for _, step in ipairs(steps) do
    local block, gap = play.blockOf(step), flat(point - play.position(step))
    local size = block == "blockout" and play.get(step, "blockout.size")
      or Vec(1, 0, 1) * (block == "ferry" and 2.8 or 2.2)
    local is_round = block ~= "ferry" and size.x == size.z
    if
      is_round and gap:length() < size.x / 2
      or not is_round and math.abs(gap.x) < size.x / 2 and math.abs(gap.z) < size.z / 2
    then
      return step
    end
  end
end

local function danger(feet, way)
  for _, bar in ipairs(play.nearby(feet, 1, "sweeper")) do
    local out = flat(feet - play.position(bar))
    local gap = (math.yaw(out) - math.yaw(play.facing(bar))) % 180
    local sideways = way:dot(math.direction(math.yaw(out) + 90))
    if
      math.min(gap, 180 - gap) * math.pi / 180 * out:length() < (gap < 90 and 1.2 - sideways or 1)
    then
      return "jump"
    end
  end
  for _, glove in ipairs(play.nearby(feet, 6, "puncher")) do
    local ahead = feet.z - play.position(glove).z
    local is_going_home = physics.velocity(glove):dot(play.facing(glove)) < -0.5
    if
      ahead > 1.4
      and ahead < 2.1
      and not (is_going_home and math.abs(play.position(glove).x) > 2)
    then
      return "wait"
    end
  end
end

hook.Add("CutsceneEvent", "smash", function(event)
  if event.name == "boulder" then
    wait(0.5)
    pad.press("a")
  end
end)

while true do
  wait(0.05)
  local feet, doing = player.position(), player.doing()
  if feet and not cutscene.playing() and game.state() == "playing" then
    local under = ground_under(feet)
    local airborne = doing == "jumping" or doing == "falling"
    for place, step in ipairs(steps) do
      target = step == under and not airborne and place + 1 or target
    end
    local to = steps[target] or goal
    local spot = play.position(to) + physics.velocity(to) * (airborne and 0.4 or 0.9)
    -- A long or a wide one is entered at its near end.
    local depth = play.blockOf(to) == "blockout" and play.get(to, "blockout.size").z / 2 or 0
    local gap = flat(spot + Vec(0, 0, math.max(depth - 1.1, 0)) - feet)
    local bar = play.nearby(feet, 3, "sweeper")[1]
    local beside = bar and flat(play.position(bar) - feet)
    if beside and beside.z < 0.3 and beside:length() < 4.2 then
      gap = (beside + Vec(1.5, 0, -1)):normalized() * 2
    end
    local way = gap:length() > 1 and gap:normalized() or gap
    local trouble = not airborne and danger(feet, way)
    local at_edge = not airborne and not ground_under(feet + gap:normalized() * 0.6)
    if trouble == "wait" or (at_edge and gap:length() > 4.1) then
      pad.steer(Vec(0, 0, 0))
    else
      pad.steer(way)
      if at_edge or trouble == "jump" then
        pad.press("a")
      end
    end
  end
end
