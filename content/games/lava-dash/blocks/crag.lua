-- Scenery.
block.define({
  label = "Crag",
  fixed = true,
  toughness = 100,
  material = "stone",
  body = {
    { shape = "cone", radius = 1.5, top = 0.35, height = 3.4, colour = "#4a3a3f" },
    {
      shape = "cone",
      at = Vec(1.1, 0.9, 0.5),
      radius = 1,
      top = 0.25,
      height = 1.8,
      colour = "#5c474c",
    },
    {
      shape = "cone",
      at = Vec(-0.9, 0.6, 0.8),
      radius = 0.8,
      top = 0.3,
      height = 1.2,
      colour = "#3d3038",
    },
  },
})
