-- Every loop, and every way out of one.
local out = {}
local function flush()
  print(table.concat(out, " "))
  out = {}
end
local function add(whole)
  out[#out + 1] = whole
end

for _, step in ipairs({ 2, -3 }) do
  for count = 0, 7 * step // 2, step do
    add(count)
  end
end
for count = 3, 1 do
  add(count)
end
for count = 1, 2.5 do
  add(count)
end
for share = 1, 0, -0.25 do
  add(math.floor(share * 100))
end
local limit = 3
for count = 1, limit do
  limit = 10
  add(count)
end
for count = 1, math.huge do
  if count > 40000 then
    add(count)
    break
  end
end
flush()

local left = 4
local function take()
  left = left - 1
  return left, "spare"
end
while take() > 0 do
  add(left)
end
repeat
  local doubled = left * 2
  left = left + 1
  add(doubled)
until doubled >= 6
while true do
  for _ = 1, 3 do
    left = left + 1
    break
  end
  if left > 6 then
    break
  end
end
add(left)
flush()

for count = 1, 5 do
  if count % 2 == 0 then
    goto continue
  end
  local square = count * count
  add(square)
  ::continue::
end
do
  local tries = 0
  ::again::
  tries = tries + 1
  add(tries)
  if tries < 3 then
    goto again
  end
end
flush()

local growing = { 1 }
for place, value in ipairs(growing) do
  value = value * 2
  if place < 5 then
    growing[place + 1] = value
  end
  add(value)
end
flush()

do
  local rounds, tenth = 0, 0.1
  for _ = 0, 1, 0.1 do
    rounds = rounds + 1
  end
  for _ = 0, 0.3, 0.1 do
    rounds = rounds + 100
  end
  tenth = tenth * 2
  for _ = 0, 1, tenth do
    rounds = rounds + 10000
  end
  print(rounds)
end
