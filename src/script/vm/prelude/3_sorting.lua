-- A merge sort, which keeps ties in order. Lua's own picks its pivots by the clock.

---@type table
local globals = ...

---@param a any
---@param b any
---@return boolean
local function less(a, b)
  return a < b
end

-- It works on copies, so an error in `before` leaves the list as it was.
---@param list any[]
---@param before (fun(a: any, b: any): boolean)?
function globals.table.sort(list, before)
  before = before or less
  local count, from, to, width = #list, {}, {}, 1
  for at = 1, count do
    from[at] = list[at]
  end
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
  for at = 1, count do
    list[at] = from[at]
  end
end
