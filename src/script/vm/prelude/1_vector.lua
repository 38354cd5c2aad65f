-- `Vec`.
--
-- The files of the prelude run once, in order, with Lua's full library. They finish the `globals`
-- that every script reads through, and put what the engine calls in `prelude`.

---@type table, table
local globals, prelude = ...
local tostring, format, sqrt = globals.tostring, globals.string.format, globals.math.sqrt

local methods = {}
local vector = { __index = methods, __metatable = "Vec" }
prelude.vector = vector

---@param x number
---@param y number
---@param z number
---@return table
local function new(x, y, z)
  return setmetatable({ x = x, y = y, z = z }, vector)
end

---@param value any
---@return number
local function component(value)
  return value == nil and 0
    or tonumber(value)
    or error("Vec is made of numbers, and one of these is a " .. type(value) .. ".", 3)
end

---@param x number?
---@param y number?
---@param z number?
---@return table
function globals.Vec(x, y, z)
  return new(component(x), component(y), component(z))
end

---@param a any
---@param b any
---@param doing string
local function need_two(a, b, doing)
  if type(a) ~= "table" or type(b) ~= "table" then
    error("Only another Vec can be " .. doing .. " a Vec.", 3)
  end
end

function vector.__add(a, b)
  need_two(a, b, "added to")
  return new(a.x + b.x, a.y + b.y, a.z + b.z)
end

function vector.__sub(a, b)
  need_two(a, b, "taken from")
  return new(a.x - b.x, a.y - b.y, a.z - b.z)
end

function vector.__mul(a, b)
  if type(a) ~= "table" then
    return new(a * b.x, a * b.y, a * b.z)
  elseif type(b) ~= "table" then
    return new(a.x * b, a.y * b, a.z * b)
  end
  return new(a.x * b.x, a.y * b.y, a.z * b.z)
end

function vector.__div(a, b)
  if type(b) == "table" then
    error("A Vec can be divided only by a number.", 2)
  end
  return new(a.x / b, a.y / b, a.z / b)
end

function vector.__unm(a)
  return new(-a.x, -a.y, -a.z)
end

function vector.__eq(a, b)
  return a.x == b.x and a.y == b.y and a.z == b.z
end

function vector.__tostring(a)
  return format("Vec(%.3f, %.3f, %.3f)", a.x, a.y, a.z)
end

function vector.__concat(a, b)
  return tostring(a) .. tostring(b)
end

---@param other table
---@return number
function methods:dot(other)
  return self.x * other.x + self.y * other.y + self.z * other.z
end

---@param other table
---@return table
function methods:cross(other)
  local x, y, z = self.x, self.y, self.z
  return new(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x)
end

---@return number
function methods:length()
  return sqrt(methods.dot(self, self))
end

---@return table
function methods:normalized()
  local length = methods.length(self)
  return length > 0 and new(self.x / length, self.y / length, self.z / length) or new(0, 0, 0)
end
