local checks = require("checks")
local equal = checks.equal

equal(panel.text("left", "early", "The panel is shut"), false)
panel.open("left", "Hello")
equal(panel.button("left", "go", "Go"), true)
equal(panel.stepper("left", "speed", "Speed", 3), true)
for row = 3, 32 do
  equal(panel.text("left", "row" .. row, row, "Heading"), true)
end
equal(panel.text("left", "one too many", "No room"), false)
equal(panel.text("left", "row3", "There is always room to change one"), true)
equal(pcall(panel.open, "top", "Nowhere"), false)
panel.close("left")
equal(panel.button("left", "go", "Go"), false)
equal(input.style(), "mouse")
play.say("done")
