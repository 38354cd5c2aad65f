local a, b = Vec(1, 2, 2), Vec(0, -1)
print(a + b, a - b, -a)
print(a * 2, 0.5 * a, a * b)
print(a / 4, a:cross(b), b:normalized())
print(("%.2f %.2f %.2f"):format(a:length(), a:dot(b), a:normalized().y), a == b, a == Vec(1, 2, 2))

local moved = a + b
moved.y = moved.y + 10
local function lift()
  moved.z = 7
end
lift()
local ball = { speed = Vec(1, 1, 1), trail = { Vec(), Vec() } }
ball.speed.x = -ball.speed.x
for place = 1, 2 do
  ball.trail[place].y = place
end
print(moved, ball.speed, ball.trail[2])
