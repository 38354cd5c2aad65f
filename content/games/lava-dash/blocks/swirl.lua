-- A hotter patch of the sea, which bubbles.
block.define({
  label = "Swirl",
  fixed = true,
  toughness = 100,
  material = "stone",
  body = {
    { shape = "cylinder", at = Vec(0, 0.01, 0), radius = 1.3, height = 0.02, colour = "#ff7400" },
    {
      shape = "cylinder",
      at = Vec(1.4, 0.01, 0.5),
      radius = 0.9,
      height = 0.02,
      colour = "#ff7400",
    },
    {
      shape = "cylinder",
      at = Vec(-1.9, 0.01, -0.6),
      radius = 0.45,
      height = 0.02,
      colour = "#ff7400",
    },
    {
      shape = "cylinder",
      at = Vec(0.1, 0.02, 0),
      radius = 0.75,
      height = 0.04,
      colour = "#ffae00",
    },
    {
      shape = "cylinder",
      at = Vec(1.3, 0.02, 0.45),
      radius = 0.4,
      height = 0.04,
      colour = "#ffae00",
    },
  },
})

local here = play.position(me)

timer.Create("bubble", 3 + math.random() * 5, 0, function()
  fx.play("splash", here, nil, 0.8, "orange")
end)
