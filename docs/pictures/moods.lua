-- Shows each mood for a tenth of a second.
camera.shot(Vec(1.2, 2.1, 8), Vec(0, 0.85, -1), 0, nil, 56)
wait(1)
for _, name in ipairs(mood.list()) do
  mood.set(name, 0)
  wait(0.1)
end
