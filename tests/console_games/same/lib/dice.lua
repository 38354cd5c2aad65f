local dice = { sides = 6 }
local calls = 0
loads = (loads or 0) + 1

function dice.double(number)
  calls = calls + 1
  return number * 2
end

function dice.describe()
  return ("%d sides, %d calls"):format(dice.sides, calls)
end

function greet(name)
  return "Hello, " .. name
end

return dice
