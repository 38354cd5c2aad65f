-- Arithmetic. What has a fraction is printed to the places that fixed point gets right.
local function show(a, b, c, d)
  print(("%.2f %.2f %.2f %.2f"):format(a, b, c, d))
end

for _, a in ipairs({ 7, -7, 40, 100000 }) do
  for _, b in ipairs({ 5, -5, 8 }) do
    print(a + b, a - b, a * b, a // b, a % b, math.fmod(a, b), a // 4, a % 4, -a)
    show(a / b, a / 16, a / 7.0, math.sqrt(math.abs(a)) / 10)
  end
end
for _, x in ipairs({ 2.5, -2.75, 0.125, 3 }) do
  show(x + 1, x * x, x / 3, 1 / x)
  show(x % 2, x % -1.5, x // 0.5, math.fmod(x, 2))
  show(x ^ 2, x ^ 3, x ^ 0, 2 ^ x)
  show(math.sin(x), math.cos(x), math.atan(x), math.atan(x, -1))
  show(math.tan(x), math.exp(x), math.log(math.abs(x)), math.log(x * x, 2))
  show(math.asin(x / 4), math.acos(x / 4), math.rad(x * 50), math.deg(x) / 10)
  print(math.floor(x), math.ceil(x), x < 3, x == 3, x >= 0.125, 40000 > x, math.max(x, 1) > 1)
end

local big, small = 2000000000, 0.5
big, small = big + 1, small + 1
print(big, big > small, big == small, math.min(big, 3, 9), math.max(-1, -big), 1e6 > big)
print(big & 0xff, 5 | small // 1, big ~ 1, 1 << 10, big >> 28, ~big, 0x10)
show(math.pi, 2 * math.pi / 360 * 90, 2 ^ -2, 16 ^ 0.5)

local nearest = math.huge
for _, distance in ipairs({ 9, 4, 30000, 6 }) do
  nearest = distance < nearest and distance or nearest
end
print(math.floor(nearest), -math.huge < -30000)

local floor, maths = math.floor, math
print(floor(small), maths.abs(-4), math.random(3, 3))

do
  local far, score = 100, 0
  far, score = far + 100, score + 50000
  store.save("record", 40000)
  local record = store.load("record") or 0
  print(far ^ 2 < 25, math.floor(score / 2.5), math.max(record, score), math.min(record, score))
  print(math.abs(record), math.ceil(record))
  store.remove("record")
end
