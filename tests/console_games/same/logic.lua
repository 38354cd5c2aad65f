-- Nil, false, `and`, `or`, and values that change their type.
local function maybe(flag, value)
  if flag then
    return value
  end
end

local none, some = maybe(false, 1), maybe(true, 2)
print(none, some, none or 5, some or 5, none and 6, some and 6, not none, not some)
print(none == nil, some == nil, none ~= some, some == 2, none == false, 0 and "zero is true")

for _, flag in ipairs({ true, false }) do
  local count = flag and 3
  local list = flag and { 4 }
  print(count, count or 0, count == false, count == nil, flag and "yes" or "no")
  print(list and list[1], list and #list or -1, list == false, type(list), type(count))
  print(flag and none or "fell through", flag or some, (flag and none) == nil, flag and none)
  local mixed = flag and 1 or "one"
  print(mixed, type(mixed), mixed == 1, mixed == "one", mixed .. "!")
  if list and count and not none or flag == nil then
    print("all")
  elseif maybe(flag, 1) or maybe(not flag, 1) then
    print("second")
  end
end

local board = { false, "x", false }
board[3] = 7
print(board[1], board[2], board[3], board[4], board[1] == false, board[4] == false, #board)

local anything = 1
for round = 1, 3 do
  print(anything, type(anything))
  anything = round == 1 and Vec(1, 2, 3) * anything or round == 2 and anything.y > 1 or nil
end

local order = ""
local function note(letter, value)
  order = order .. letter
  return value
end
local sum = note("a", 1) + note("b", 2) * note("c", 3)
local picked = note("d", nil) and note("e", 1) or note("f", 2)
print(order, note("g", sum), order, picked, Vec(note("h", 1), note("i", 2), note("j", 3)), order)

local unset
if unset then
  play.paint(unset, "red")
end
print(unset, assert(some, "unreached"), tostring(unset) .. tostring(true))
