-- `xpcall` and coroutines, made so that they can neither catch an offence nor swallow a `wait`.

---@type table, table
local globals, prelude = ...
local pcall, waiting = globals.pcall, prelude.waiting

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
