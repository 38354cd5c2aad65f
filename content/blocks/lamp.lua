-- A warm light. Tap it, or switch it, to turn it off and on.
block.define({
  label = "Lamp",
  model = "lamp",
  drawer = "machines",
  order = 5,
  material = "metal",
  mass = 14,
  toughness = 4,
  body = {
    { shape = "cylinder", at = Vec(0, 0.08, 0), radius = 0.31, height = 0.16 },
    { shape = "cylinder", at = Vec(0, 0.7, 0), radius = 0.08, height = 1.2 },
    { shape = "sphere", at = Vec(0, 1.56, 0), radius = 0.3 },
  },
})

local brightness = 0

local function switch()
  -- From off to on, or from on to off.
  brightness = 1 - brightness
  -- It shines in other colours too.
  light.set(me, brightness, "yellow")
end

switch()

hook.Add("Clicked", "switch", function(event)
  switch()
  play.sound("click", event.point)
end)

hook.Add("Switched", "switch", function()
  switch()
end)
