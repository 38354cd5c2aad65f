-- Where it all comes from.
block.define({
  label = "Volcano",
  fixed = true,
  toughness = 100,
  material = "stone",
  body = {
    { shape = "cone", radius = 26, top = 5, height = 20, colour = "#4a3a3f" },
    {
      shape = "cone",
      at = Vec(0, 18.6, 0),
      radius = 6.8,
      top = 4.6,
      height = 3.2,
      colour = "#ff6a14",
    },
  },
})

local crater = play.position(me) + Vec(0, 20, 0)

fx.start("smoke", crater, nil, 10)

hook.Add("CutsceneEvent", "erupt", function(event)
  if event.name == "erupt" then
    play.sound("boom")
    fx.play("blast", crater, nil, 10)
  end
end)
