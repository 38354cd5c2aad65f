-- Tap it to ring it. Try it in the Cave!
block.define({
  label = "Bell",
  model = "bell",
  drawer = "fun",
  order = 3,
  material = "metal",
  pattern = "none",
  mass = 16,
  body = {
    { shape = "box", at = Vec(0, 0.055, 0), size = Vec(1.07, 0.11, 0.6) },
    { shape = "box", at = Vec(0, 0.69, 0), size = Vec(1.01, 1.16, 0.3) },
  },
})

local function ring()
  play.animate(me, "ring")
  -- The last number is its pitch. Try 0.5 for a big bell.
  sound.play("bell", nil, me, 1, 1)
end

hook.Add("Clicked", "ring", function()
  ring()
end)

hook.Add("Hit", "ring", function()
  ring()
end)

hook.Add("Switched", "ring", function()
  ring()
end)
