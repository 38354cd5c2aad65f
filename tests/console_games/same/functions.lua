-- Results, recursion, closures, methods and globals.
local function divide(a, b)
  if b == 0 then
    return nil, "by zero"
  end
  return a // b, "fine", a % b
end
print(divide(7, 2))
local quotient, words, rest = divide(1, 0)
print(quotient, words, rest, (divide(9, 4)), #{ divide(9, 4) }, divide(5, 5), "last")

local function fibonacci(n)
  return n < 2 and n or fibonacci(n - 1) + fibonacci(n - 2)
end
print(fibonacci(15))

function isEven(n)
  return n == 0 or isOdd(n - 1)
end
function isOdd(n)
  return n ~= 0 and isEven(n - 1)
end
print(isEven(10), isOdd(10))

local function counter(step)
  local count = 0
  return function()
    count = count + step
    return count
  end, function()
    count = 0
  end
end
local ones, reset = counter(1)
local tens = counter(10)
print(ones(), ones(), tens(), reset() or "reset", ones(), tens())

local getters = {}
for place = 1, 3 do
  local own = place * 100
  getters[place] = function(more)
    own = own + (more or 0)
    return own + place
  end
end
print(getters[1](), getters[2](5), getters[2](), getters[3](1, "spare"))

local function outer(base)
  local total = 0
  local function inner(depth)
    total = total + base
    if depth > 0 then
      inner(depth - 1)
    end
  end
  inner(3)
  return total
end
print(outer(2), outer(5))

local account = { balance = 10 }
function account:add(amount)
  self.balance = self.balance + amount
  return function()
    return self.balance
  end
end
function account.describe(owner)
  return "has " .. owner.balance
end
local peek = account:add(5)
account:add(1)
print(peek(), account:describe())

local function idle()
  return "idle"
end
local function chase()
  return "chase"
end
local state = idle
print(state == idle, state == chase, state())
state = chase
print(state == idle, state == chase, state(), type(state))

local function mix(a, b, share)
  return a + (b - a) * share
end
print(mix(2, 10, 3), mix(Vec(0, 0, 0), Vec(2, 4, 6), 0.5))

print(early)
early, late = 1, 2
early, late = late, early + late
print(early, late)

-- None of these may mean anything to C++.
local int, new, class, t1, me_, NULL, linux, __x, _1 = 1, 2, 3, 4, 5, 6, 7, 8, 9
local timer = { this = int + new + class, operator = t1 + me_ + NULL + linux + __x + _1 }
print(timer.this, timer.operator)
