-- It lights a dungeon.
block.define({
  label = "Torch",
  model = "torch",
  drawer = "",
  material = "metal",
  pattern = "none",
  fixed = true,
  body = { { shape = "cylinder", radius = 0.16, height = 1.4 } },
})

light.set(me, 2.5, "warm")
fx.start("flames", play.position(me) + Vec(0, 1.4, 0), me, 0.45)
