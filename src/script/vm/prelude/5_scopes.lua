-- One run's own variables, and the ways in to them: its script, its modules and the console.

---@type table, table
local globals, prelude = ...
local pcall, waiting = globals.pcall, prelude.waiting
local surroundings = { __index = globals, __metatable = "globals" }

---@class Scope
---@field globals table
---@field modules table<string, any> What each `require` gave.
---@field getters table<string, function> For top-level locals.
---@field setters table<string, function>
---@field prints table<string, integer> Of initialisers.
---@field first table<any, any> The globals as start-up left them.
---@field shapes table<string, Shape> Of the tables that start-up left in variables.

---@return table
function prelude.new_globals()
  return setmetatable({}, surroundings)
end

-- A module runs once for each script that requires it, among that script's globals.
---@param scope Scope
---@param name string
---@param maker function
---@return any
function prelude.require(scope, name, maker)
  if rawequal(scope.modules[name], waiting) then
    error(name .. " is required while it is still starting, so there is a circle.", 0)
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
  return {
    globals = own,
    modules = {},
    getters = {},
    setters = {},
    prints = {},
    first = {},
    shapes = {},
  }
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
