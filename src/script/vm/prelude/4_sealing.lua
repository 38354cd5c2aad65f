-- Makes the libraries read-only, and adds the one table that scripts may share.

---@type table, table
local globals, prelude = ...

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
    globals[name], prelude.read_only[sealed] = sealed, true
  end
end

globals.shared = {}
prelude.shared = globals.shared

function prelude.empty_shared()
  for key in next, prelude.shared do
    rawset(prelude.shared, key, nil)
  end
end
