-- The things that the player has: stacks in pockets, and what is worn.
local bag = {}

---@type table<string, { sign: string, kind: string, most: integer }>
local goods = {
  carrot = { sign = "🥕", kind = "food", most = 5 },
  cheese = { sign = "🧀", kind = "food", most = 5 },
  hat = { sign = "👒", kind = "hat", most = 1 },
  boots = { sign = "🥾", kind = "shoes", most = 1 },
  hammer = { sign = "🔨", kind = "tool", most = 1 },
}

---@class Slot
---@field takes string
---@field blank? string
---@field good? string
---@field count? integer

---@type table<string, Slot[]>
local slots = {
  worn = {
    { takes = "hat", blank = "🎩" },
    { takes = "tool", blank = "🔧" },
    { takes = "shoes", blank = "👟" },
  },
  pocket = {},
}
for place = 1, 10 do
  slots.pocket[place] = { takes = "any" }
end

local function show()
  for id, list in pairs({ worn = "worn", pocket = "pockets" }) do
    local shown = {}
    for place, slot in ipairs(slots[id]) do
      local good = goods[slot.good] or {}
      local count = slot.good and slot.count > 1 and slot.count or nil
      shown[place] = {
        takes = slot.takes,
        blank = slot.blank,
        sign = good.sign,
        kind = good.kind,
        count = count,
      }
    end
    ui.set(list, shown)
  end
end

---@param good string
---@param count integer
function bag.add(good, count)
  for _, slot in ipairs(slots.pocket) do
    if not slot.good then
      slot.good, slot.count = good, count
      break
    end
  end
  show()
end

-- Like goes on like, as far as the stack allows, and anything else changes places if it can.
---@param from Slot
---@param to Slot
local function move(from, to)
  if from.good == to.good then
    local moved = math.min(from.count, goods[to.good].most - to.count)
    to.count, from.count = to.count + moved, from.count - moved
    from.good = from.count > 0 and from.good or nil
  elseif not to.good or from.takes == "any" or from.takes == goods[to.good].kind then
    from.good, to.good, from.count, to.count = to.good, from.good, to.count, from.count
  end
end

hook.Add("UiDropped", "bag", function(event)
  local from, to = slots[event.from][event.fromIndex], slots[event.id][event.index]
  if from.good then
    move(from, to)
    show()
    if event.id == "worn" and to.good then
      ui.toast(goods[to.good].sign .. " Very smart!")
    end
  end
end)

return bag
