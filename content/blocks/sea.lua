-- Tap for a sea. Tap again for a storm.
block.define({
  label = "Sea",
  kind = "tool",
  gesture = "tap",
  model = "wave",
  drawer = "water",
  order = 2,
})

-- The beach starts where you tap, or beyond the last tree.
---@param point Vec
local function roll_in(point)
  local radius = math.max(point:length(), 4.5)
  for _, tree in ipairs(play.nearby(Vec(0, 0, 0), 14, "tree")) do
    radius = math.max(radius, play.position(tree):length() + 1)
  end
  water.island(radius)
  -- A wave washes over everything, and breaks all round the shore.
  camera.fade(0.95, 0, "#7fd4f2")
  camera.fade(0, 0.8, "#7fd4f2")
  for step = 1, 12 do
    fx.play("plunge", math.direction(step * 30) * (radius + 1.5), nil, 2)
  end
end

-- The sea fills only the valleys of an endless land, so each tap on dry ground makes room for more.
---@param point Vec
local function dig_bay(point)
  water.island()
  local bay = point + Vec(0, 0, -3)
  local height = math.max(terrain.height(bay), 0)
  if height < 4 then
    terrain.paint(bay, 7.5 + height, "sand")
    terrain.raise(bay, 7 + height, -3 - height)
  else
    water.pond(point, 4)
  end
end

hook.Add("Used", "flood", function(event)
  local wind = water.wind()
  if terrain.isEndless() and not water.height(event.point) then
    dig_bay(event.point)
  elseif not wind then
    roll_in(event.point)
  elseif wind < 20 then
    -- The wind rises with each tap, and then drops.
    water.sea(nil, wind + 8)
  else
    water.sea(nil, 0)
  end
  fx.play("plunge", event.point, nil, 1.2)
  play.sound("splash", event.point)
end)
