-- Records, lists and maps, which are shared and not copied.
local hero = { name = "Bo", at = { x = 1 }, bag = {} }
local same = hero
same.at.x, same.score = 5, 9
table.insert(same.bag, "key")
print(hero.at.x, hero.score, hero["name"], hero.missing, #hero.bag, hero == same, hero == {})

local list = { 5, 3, 8 }
table.insert(list, 1)
table.insert(list, 2, 9)
print(table.concat(list, ","), table.remove(list), table.remove(list, 1), table.concat(list))
list[1], list[3] = list[3], list[1]
list[#list] = nil
print(table.concat(list, ","), list[0], list[3], list[1.5], list[4 / 2], table.remove({}))

local sparse = {}
sparse[3], sparse[0], sparse[1000] = "c", "zero", "far"
sparse[1] = "a"
sparse[2] = "b"
print(sparse[0], sparse[3], sparse[1000], sparse[4], table.concat(sparse))
local count = 0
for key in pairs(sparse) do
  count = count + 1
  sparse[key] = nil
end
print(count, #sparse, sparse[2], sparse[1000])

local prices = { apple = 3, pear = 4 }
for _, fruit in ipairs({ "plum", "apple" }) do
  prices[fruit] = (prices[fruit] or 0) + 10
end
prices.pear = nil
local names = {}
for name, price in pairs(prices) do
  names[#names + 1] = name .. price
end
table.sort(names)
print(table.concat(names, " "), prices.apple, prices.pear)

local runners = { { "Al", time = 3 }, { "Bo", time = 1 }, { "Cy", time = 3 }, { "Di", time = 2 } }
table.sort(runners, function(a, b)
  return a.time < b.time
end)
print(runners[1][1], runners[2][1], runners[3][1], runners[4][1])
local seen = { [runners[2]] = true }
print(seen[runners[1]], seen[runners[2]])

local grid = {}
for row = 1, 3 do
  grid[row] = {}
  for column = 1, 3 do
    grid[row][column] = row * column
  end
end
print(grid[2][3], #grid[3], grid[4])

-- Far more is made here than there is room for, while the chain must be kept.
local chain
for link = 1, 6000 do
  local rubbish = { link, link, link, words = "link " .. link }
  if link % 30 == 0 then
    chain = { value = rubbish[2], words = rubbish.words, rest = chain }
  end
end
local total, last = 0, nil
while chain do
  total, last, chain = total + chain.value + #chain.words, chain.words, chain.rest
end
print(total, last)

-- A loop sees every change to a list, whichever way it is made.
local numbers = { 1 }
local alias, holder = numbers, { list = numbers }
local function push(number)
  numbers[#numbers + 1] = number
end
for round = 1, 9 do
  numbers[#numbers + 1] = #alias + round
end
for _ = 1, 9 do
  holder.list[#numbers + 1] = #numbers
end
for _ = 1, 9 do
  push(#numbers)
end
for _ = 1, 9 do
  table.insert(numbers, #numbers)
end
for _ = 1, 3 do
  numbers[#numbers] = nil
end
for _ = 1, 40 do
  numbers[#numbers + 1] = #numbers % 10
end
print(table.concat(numbers):sub(1, 80), #numbers)

do
  local left = { 10, 20, 30 }
  for index in ipairs(left) do
    left[index] = nil
  end
  table.insert(left, 1)
  print(#left, table.concat(left, ","))
end
