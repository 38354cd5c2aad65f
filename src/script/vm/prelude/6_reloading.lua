-- Once start-up has run afresh, variables take back the values that they had before the reload.

---@type table, table
local _, prelude = ...

local deepest, most_fields = 4, 200

-- The named fields of a table, each with its own shape. One that is too big or deep has none.
---@alias Shape table<string, table|true>

---@param value any
---@param depth integer
---@return Shape?
local function shape_of(value, depth)
  if type(value) ~= "table" or depth > deepest or rawequal(value, prelude.shared) then
    return nil
  end
  local shape, count = {}, 0
  for key, field in next, value do
    count = count + 1
    if count > most_fields then
      return nil
    elseif type(key) == "string" then
      shape[key] = shape_of(field, depth + (count > 20 and deepest or 1)) or true
    end
  end
  return shape
end

-- A table that is kept still takes the new version's functions, and the fields that are new in it.
---@param kept table
---@param fresh table
---@param at_first table|true|nil The shape that `kept` began with.
---@param seen table<table, true>
local function refresh(kept, fresh, at_first, seen)
  seen[kept] = true
  local known = type(at_first) == "table" and at_first or nil
  for key, value in next, fresh do
    local old = rawget(kept, key)
    local is_new = old == nil and type(key) == "string" and known and not known[key]
    if type(value) == "function" or is_new then
      rawset(kept, key, value)
    elseif type(value) == "table" and type(old) == "table" and not seen[old] then
      refresh(old, value, known and known[key], seen)
    end
  end
end

---@param scope Scope
---@param old any
---@param fresh any
---@param at_first Shape?
---@return any
local function carried(scope, old, fresh, at_first)
  for _, module in next, scope.modules do
    if type(module) == "table" and rawequal(module, fresh) then
      return fresh
    end
  end
  if type(old) == "table" and type(fresh) == "table" and not rawequal(old, fresh) then
    refresh(old, fresh, at_first, {})
  end
  if type(fresh) == "function" then
    return fresh
  end
  return old
end

---@param scope Scope
local function note_start(scope)
  for name, value in next, scope.globals do
    scope.first[name] = type(value) == "table" and "table" or value
    scope.shapes[name] = name ~= "_G" and shape_of(value, 1) or nil
  end
  for name, get in next, scope.getters do
    scope.shapes[name] = shape_of(get(), 1)
  end
end

---@param scope Scope
---@param earlier Scope?
function prelude.carry_over(scope, earlier)
  note_start(scope)
  if earlier == nil then
    return
  end
  for name, set in next, scope.setters do
    if scope.prints[name] == earlier.prints[name] and earlier.getters[name] then
      set(carried(scope, earlier.getters[name](), scope.getters[name](), earlier.shapes[name]))
    end
  end
  ---@param name any
  local function carry_global(name)
    -- One with no initialiser to compare, being set inside an `if` or in Init, goes by its value.
    local print = scope.prints[name]
    if print == earlier.prints[name] and (print or scope.first[name] == earlier.first[name]) then
      local old, fresh = rawget(earlier.globals, name), rawget(scope.globals, name)
      rawset(scope.globals, name, carried(scope, old, fresh, earlier.shapes[name]))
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
