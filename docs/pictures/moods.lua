-- Shows each mood for a tenth of a second. A cutscene keeps the palette out of the picture.
cutscene.define({
  name = "moods",
  seconds = 9,
  keys = { { kind = "shot", at = 0, eye = Vec(1.2, 2.1, 8), target = Vec(0, 1.2, -1), fov = 46 } },
})
cutscene.play("moods")
wait(1)
for _, name in ipairs(mood.list()) do
  mood.set(name, 0)
  wait(0.1)
end
