-- What stands at the end of the alley in each frame.

---@class Frame
---@field name string
---@field pins Vec[]
---@field props? { block: string, pos: Vec, yaw?: number }[]
---@field march? number How fast the pins walk from side to side.

---@param rows integer
---@param x? number
---@return Vec[]
local function triangle(rows, x)
  local pins = {}
  for row = 0, rows - 1 do
    for place = 0, row do
      pins[#pins + 1] = Vec((x or 0) + (place - row / 2) * 0.8, 0.1, -5 - row * 0.72)
    end
  end
  return pins
end

local twins = triangle(3, -1.7)
table.move(triangle(3, 1.7), 1, 6, #twins + 1, twins)

local wall = {}
for row = 0, 2 do
  for place = 0, 3 - row do
    local pos = Vec((place - (3 - row) / 2) * 0.84, 0.1 + row * 0.8, -3)
    wall[#wall + 1] = { block = "crate", pos = pos }
  end
end

---@type Frame[]
return {
  { name = "Ten in a bunch", pins = triangle(4) },
  { name = "Behind the boxes", pins = triangle(4), props = wall },
  { name = "Quick march!", pins = triangle(4), march = 0.9 },
  {
    name = "Mind the bomb",
    pins = twins,
    props = { { block = "mine", pos = Vec(0, 0.1, -5.4) } },
  },
  {
    name = "Through the window",
    pins = triangle(5),
    props = {
      { block = "pane", pos = Vec(0, 0.1, -2.4) },
      { block = "vase", pos = Vec(-2, 0.1, -3) },
      { block = "vase", pos = Vec(2, 0.1, -3) },
    },
  },
  {
    name = "The grand finale",
    pins = triangle(6),
    props = {
      { block = "mine", pos = Vec(-1.9, 0.1, -5.2) },
      { block = "mine", pos = Vec(1.9, 0.1, -5.2) },
    },
  },
}
