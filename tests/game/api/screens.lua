local checks = require("checks")
local equal, refused = checks.equal, checks.refused

ui.define("menu", { { kind = "button", id = "go", text = "{count} to go" } })
equal(ui.isOpen("menu"), false)
ui.open("menu")
equal(ui.isOpen("menu"), true)
ui.set("count", { 1, 2 })
wait(0.3)
equal(ui.get("count")[2], 2)
equal(ui.close("menu"), true)
equal(ui.close("menu"), false)
refused("no screen called", ui.open, "mneu")
refused("Did you mean radius?", ui.define, "bad", { raduis = 3 })
refused(
  '`width` of widget 1.2 of the screen "bad"',
  ui.define,
  "bad",
  { { {}, { width = "wide" } } }
)
refused("needs an `id`", ui.define, "bad", { kind = "slider" })
refused("among its screen's `styles`", ui.define, "bad", { style = "card" })
local crowd = {}
for place = 1, 1001 do
  crowd[place] = {}
end
refused("over 1000 widgets", ui.define, "bad", crowd)

for line = 1, 7 do
  equal(ui.label("line" .. line, line), true)
end
equal(ui.meter("Health", 0.5, "red"), true)
equal(ui.label("one too many", "No room"), false)
ui.meter("Health", nil)
equal(ui.label("one too many", "Room"), true)
ui.toast("Hello")
ui.popUp(12, Vec(0, 1, 0), "red")
play.say("done")
