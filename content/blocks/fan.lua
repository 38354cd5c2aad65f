-- Blows things away. Tap it, or switch it, to stop and start it.
block.define({
  label = "Fan",
  model = "fan",
  drawer = "machines",
  order = 4,
  material = "metal",
  aims = true,
  mass = 30,
  friction = 0.9,
  toughness = 4,
  body = {
    { shape = "cylinder", at = Vec(0, 0.14, 0), radius = 0.43, height = 0.28 },
    {
      shape = "cylinder",
      at = Vec(0, 0.82, 0.08),
      radius = 0.55,
      height = 0.3,
      turn = Vec(90, 0, 0),
    },
  },
})

local on = false

local function blow()
  local here = play.position(me)
  local ahead = play.facing(me)
  local middle = here + ahead * 2.4
  -- Try a bigger number than 0.45 for a gale.
  local gust = ahead * 0.45 + Vec(0, 0.2, 0)
  for _, thing in ipairs(play.nearby(middle, 1.7)) do
    play.push(thing, gust)
  end
  fx.play("wind", here + Vec(0, 0.8, 0), me)
end

local function switch()
  on = not on
  if on then
    play.animate(me, "spin")
    play.sound("whirr", play.position(me))
    timer.Create("blow", 0.05, 0, function()
      blow()
    end)
  else
    play.animate(me, "stop")
    play.sound("click", play.position(me))
    timer.Remove("blow")
  end
end

-- It starts as soon as it is put down.
switch()

hook.Add("Clicked", "switch", function()
  switch()
end)

hook.Add("Switched", "switch", function()
  switch()
end)
