-- Sounds echo in here. Put the Bell inside!
block.define({
  label = "Cave",
  model = "cave",
  drawer = "fun",
  order = 4,
  -- The echo comes from its shape and its hard, smooth rock. Try "cloth", and it is gone.
  material = "ceramic",
  pattern = "none",
  fixed = true,
  body = {
    { shape = "box", at = Vec(0, 0.03, 0.1), size = Vec(5, 0.06, 5.4) },
    { shape = "box", at = Vec(0, 1.3, -2.6), size = Vec(6, 2.6, 0.8) },
    { shape = "box", at = Vec(-2.72, 1.3, 0), size = Vec(1.04, 2.6, 5.8) },
    { shape = "box", at = Vec(2.72, 1.3, 0), size = Vec(1.04, 2.6, 5.8) },
    { shape = "box", at = Vec(-1.85, 1.3, 2.5), size = Vec(1.7, 2.6, 0.8) },
    { shape = "box", at = Vec(1.85, 1.3, 2.5), size = Vec(1.7, 2.6, 0.8) },
    { shape = "box", at = Vec(0, 2.35, 2.5), size = Vec(2.4, 0.6, 0.8) },
    { shape = "box", at = Vec(0, 2.97, 0), size = Vec(5.7, 0.8, 5.7) },
    { shape = "box", at = Vec(-0.3, 3.5, 0.1), size = Vec(3, 0.6, 2.9) },
  },
})

light.set(me, 1.2, "warm")

hook.Add("Clicked", "echo", function()
  sound.play("clap", play.position(me) + Vec(0, 1.2, 0))
end)
