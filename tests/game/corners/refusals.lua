local refused = require("checks").refused
local dog = play.spawn("dog", Vec())

refused("`cry` must be one of", ai.defineSpecies, { id = "a", cry = "yodel" })
refused("`label` must be some text", ai.defineSpecies, { id = "a", label = {} })
refused("`hunts`", ai.defineSpecies, { id = "a", hunts = 3 })
refused("a name", liquid.define, { like = "water" })
refused("a name", material.define, { like = "wood" })
refused("`rooms` must be from 1", terrain.dungeon, Vec(), 1, 1000)
refused("A stroke can be at most", terrain.paint, Vec(), 1, "dirt", Vec(2000, 0, 0))
refused("a Vec", physics.raycasts, { {} })
refused("a whole number", ai.setTeam, dog, 1.5)
refused("is longer than", ai.feelAbout, dog, ("a"):rep(1000))

refused("A widget is a table", ui.define, "a", { 5 })
refused("one of: ", ui.define, "a", { kind = "dial" })
refused("a name, in quotes", ui.define, "a", { id = {} })
refused("a table of traits", ui.define, "a", { lit = 1 })
refused("`background`", ui.define, "a", { background = "#ffffffzz" })

refused("actions", function()
  for number = 1, 1000 do
    input.define("a" .. number, "A", "key Q")
  end
end)
refused("materials", function()
  for number = 1, 1000 do
    material.define({ id = "m" .. number, like = "wood" })
  end
end)
refused("cutscenes", function()
  for number = 1, 1000 do
    cutscene.define({ name = "c" .. number, keys = { { kind = "prompt", at = 0, name = "a" } } })
  end
end)
store.save("a", ("x"):rep(600000))
refused("The store is full", game.save, "slot", ("x"):rep(600000))

play.say("done")
