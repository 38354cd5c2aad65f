-- What the Wheel puts on a cart. Look inside the Wheel to see how it drives.
block.define({
  label = "Tyre",
  model = "wheel",
  drawer = "",
  material = "rubber",
  mass = 6,
  density = 700,
  friction = 1.2,
  body = {
    {
      shape = "cylinder",
      at = Vec(0, 0.3, 0),
      radius = 0.3,
      height = 0.16,
      rounding = 0.05,
      turn = Vec(90, 0, 0),
    },
  },
})
