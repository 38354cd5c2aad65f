-- Pours water. Tap it for honey, chocolate, lava, and nothing. Its colour says which.
block.define({
  label = "Tap",
  model = "tap",
  drawer = "water",
  order = 5,
  material = "ceramic",
  pattern = "none",
  paint = "blue",
  fixed = true,
  aims = true,
  body = {
    { shape = "cylinder", at = Vec(0, 0.5, 0), radius = 0.36, height = 1 },
    { shape = "box", at = Vec(0, 1.4, 0), size = Vec(0.2, 0.8, 0.2) },
    { shape = "box", at = Vec(0, 1.75, 0.55), size = Vec(0.3, 0.4, 1.1) },
  },
})

---@type table<string, string>
local pours = { blue = "water", red = "lava", yellow = "honey", brown = "chocolate" }
---@type table<string, string>
local after = { blue = "yellow", yellow = "brown", brown = "red", red = "grey" }

-- It rests while the handle turns, so quick taps pour nothing on the way.
local rest = 0

local function turn()
  rest = 2
  local colour = after[play.paintOf(me)] or "blue"
  play.paint(me, colour)
  play.animate(me, "turn")
  play.sound("click", play.position(me))
end

timer.Create("pour", 0.25, 0, function()
  local what = pours[play.paintOf(me)]
  rest = math.max(rest - 1, -1)
  if what and rest < 0 then
    local size = play.get(me, "place.scale").y
    local spout = play.get(me, "place.position") + (play.facing(me) + Vec(0, 1.4, 0)) * size
    -- Try a wider stream than 0.19.
    liquid.pour(what, spout, Vec(0, -2.2, 0), 0.25, 0.19 * size)
    play.sound("glug", spout)
  end
end)

hook.Add("Clicked", "turn", function()
  turn()
  play.keep(me)
end)

hook.Add("Switched", "turn", function()
  turn()
end)
