-- The part of a script's surroundings that is best written in Lua. It runs once, with Lua's full
-- library, and finishes the table of globals that every script reads through.

---@type table, table<table, true>, lightuserdata
local globals, read_only, waiting = ...

local error, next, rawequal, rawget, rawset = error, next, rawequal, rawget, rawset
local getmetatable, setmetatable, tonumber, type = getmetatable, setmetatable, tonumber, type
local pcall, tostring = globals.pcall, globals.tostring
local format, sqrt = globals.string.format, globals.math.sqrt

-- Vec ---------------------------------------------------------------------------------------------

local methods = {}
local vector = { __index = methods, __metatable = "Vec" }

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

-- Errors and coroutines ---------------------------------------------------------------------------

-- Lua would run the handler inside the hook that stopped a script, where nothing counts it.
---@param handler function
---@param ok boolean
---@param ... any
local function handled(handler, ok, ...)
  if ok then
    return true, ...
  end
  local _, answer = pcall(handler, (...))
  return false, answer
end

---@param work function
---@param handler function
---@param ... any
function globals.xpcall(work, handler, ...)
  return handled(handler, pcall(work, ...))
end

local coroutines = globals.coroutine
local create, close, resume, yield =
  coroutines.create, coroutines.close, coroutines.resume, coroutines.yield

-- When a coroutine waits, whoever resumed it waits too.
---@param thread thread
---@param ok boolean
---@param ... any
local function waited(thread, ok, ...)
  if ok and rawequal((...), waiting) then
    yield(waiting)
    return waited(thread, resume(thread))
  end
  return ok, ...
end

---@param thread thread
---@param ... any
function coroutines.resume(thread, ...)
  return waited(thread, resume(thread, ...))
end

---@param thread thread
---@param ok boolean
---@param ... any
local function unwrapped(thread, ok, ...)
  if ok then
    return ...
  end
  pcall(close, thread)
  error((...), 0)
end

---@param work function
---@return function
function coroutines.wrap(work)
  local thread = create(work)
  return function(...)
    return unwrapped(thread, waited(thread, resume(thread, ...)))
  end
end

-- Sorting -----------------------------------------------------------------------------------------

---@param a any
---@param b any
---@return boolean
local function less(a, b)
  return a < b
end

-- A merge sort, which keeps ties in order. Lua's own picks pivots by the clock.
---@param list any[]
---@param before (fun(a: any, b: any): boolean)?
function globals.table.sort(list, before)
  before = before or less
  local count, from, to, width = #list, list, {}, 1
  while width < count do
    for start = 1, count, 2 * width do
      local middle = start + width > count and count + 1 or start + width
      local stop = middle + width > count and count + 1 or middle + width
      local left, right = start, middle
      for at = start, stop - 1 do
        if right < stop and (left == middle or before(from[right], from[left])) then
          to[at], right = from[right], right + 1
        else
          to[at], left = from[left], left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  for at = 1, rawequal(from, list) and 0 or count do
    list[at] = from[at]
  end
end

-- Sealing the libraries ---------------------------------------------------------------------------

-- The world's own random numbers can't be reseeded by one script.
function globals.math.randomseed() end

local strings = getmetatable("")
strings.__index, strings.__metatable = globals.string, "string"

local function refuse_change()
  error("The library's own tables can't be changed.", 2)
end

for name, library in next, globals do
  if type(library) == "table" then
    ---@param _ table
    ---@param key any
    local function step(_, key)
      return next(library, key)
    end
    local sealed = setmetatable({}, {
      __index = library,
      __newindex = refuse_change,
      __metatable = "library",
      __pairs = function(self)
        return step, self
      end,
    })
    globals[name], read_only[sealed] = sealed, true
  end
end

globals.shared = {}
local surroundings = { __index = globals, __metatable = "globals" }

-- Reloading ---------------------------------------------------------------------------------------

---@class Scope
---@field globals table
---@field modules table<string, any> What each `require` gave.
---@field getters table<string, function> For top-level locals.
---@field setters table<string, function>
---@field prints table<string, integer> Of initialisers.
---@field first table<any, any> The globals as start-up left them.

-- A table that is kept still takes the new version's functions, and fields that it lacks.
---@param kept table
---@param fresh table
---@param seen table<table, true>
local function refresh(kept, fresh, seen)
  seen[kept] = true
  for key, value in next, fresh do
    local old = rawget(kept, key)
    if type(value) == "function" or (old == nil and type(key) == "string") then
      rawset(kept, key, value)
    elseif type(value) == "table" and type(old) == "table" and not seen[old] then
      refresh(old, value, seen)
    end
  end
end

---@param scope Scope
---@param old any
---@param fresh any
---@return any
local function carried(scope, old, fresh)
  for _, module in next, scope.modules do
    if type(module) == "table" and rawequal(module, fresh) then
      return fresh
    end
  end
  if type(old) == "table" and type(fresh) == "table" and not rawequal(old, fresh) then
    refresh(old, fresh, {})
  end
  if type(fresh) == "function" or type(old) == "function" then
    return fresh
  end
  return old
end

local prelude = { vector = vector, shared = globals.shared }

---@return table
function prelude.new_globals()
  return setmetatable({}, surroundings)
end

function prelude.empty_shared()
  for key in next, prelude.shared do
    rawset(prelude.shared, key, nil)
  end
end

-- A module runs once for each script that requires it, among that script's globals.
---@param scope Scope
---@param name string
---@param maker function
---@return any
function prelude.require(scope, name, maker)
  if rawequal(scope.modules[name], waiting) then
    error(format("%s is required while it is still starting, so there is a circle.", name), 0)
  end
  if scope.modules[name] == nil then
    scope.modules[name] = waiting
    local ok, result = pcall(maker(scope.globals), name)
    scope.modules[name] = nil
    if not ok then
      error(result, 0)
    end
    scope.modules[name] = result == nil or result
  end
  return scope.modules[name]
end

-- The console sees a script's top-level locals as if they were globals.
---@param scope Scope
---@return table
function prelude.console_globals(scope)
  return setmetatable({}, {
    __metatable = "globals",
    __index = function(_, name)
      if scope.getters[name] then
        return scope.getters[name]()
      end
      return scope.globals[name]
    end,
    __newindex = function(_, name, value)
      if scope.setters[name] then
        scope.setters[name](value)
      else
        scope.globals[name] = value
      end
    end,
  })
end

---@param me integer?
---@return Scope
function prelude.new_scope(me)
  local own = setmetatable({ me = me }, surroundings)
  own._G = own
  return { globals = own, modules = {}, getters = {}, setters = {}, prints = {}, first = {} }
end

-- Gives the script's own function, for one run.
---@param scope Scope
---@param maker function
---@return function
function prelude.begin(scope, maker)
  return maker(scope.globals, function(name, print, get, set)
    scope.prints[name], scope.getters[name], scope.setters[name] = print, get, set
  end)
end

-- Once start-up has run afresh, variables take back the values that they had before the reload.
---@param scope Scope
---@param earlier Scope?
function prelude.carry_over(scope, earlier)
  for name, value in next, scope.globals do
    scope.first[name] = type(value) == "table" and "table" or value
  end
  if earlier == nil then
    return
  end
  for name, set in next, scope.setters do
    if scope.prints[name] == earlier.prints[name] and earlier.getters[name] then
      set(carried(scope, earlier.getters[name](), scope.getters[name]()))
    end
  end
  ---@param name any
  local function carry_global(name)
    -- One with no initialiser to compare, being set inside an `if` or in Init, goes by its value.
    local print = scope.prints[name]
    if print == earlier.prints[name] and (print or scope.first[name] == earlier.first[name]) then
      local old, fresh = rawget(earlier.globals, name), rawget(scope.globals, name)
      rawset(scope.globals, name, carried(scope, old, fresh))
    end
  end
  for _, names in next, { earlier.globals, scope.first } do
    for name in next, names do
      if name ~= "_G" then
        carry_global(name)
      end
    end
  end
end

return prelude
