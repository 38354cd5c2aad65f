-- A card for each fighter: their name, their splashes, and how wobbly they are.
local scoreboard = {}

---@param fighters Fighter[]
---@param goal integer
function scoreboard.show(fighters, goal)
  local cards = {}
  for place, fighter in ipairs(fighters) do
    cards[place] = {
      id = fighter.name .. place,
      name = fighter.name,
      colour = fighter.colour,
      stars = ("★"):rep(fighter.splashes) .. ("☆"):rep(goal - fighter.splashes),
      wobble = fighter.wobble,
    }
  end
  ui.set("cards", cards)
end

ui.define("scoreboard", {
  anchor = "top",
  offset = { 0, 14 },
  flow = "row",
  gap = 12,
  {
    each = "cards",
    width = 170,
    padding = { 14, 8 },
    gap = 2,
    radius = 20,
    background = "#fffaf0",
    border = "{item.colour}",
    borderWidth = 6,
    textAlign = "centre",
    enter = "pop",
    { text = "{item.name}", size = 22 },
    { text = "{item.stars}", size = 28, colour = "#f2a100" },
    { kind = "bar", value = "{item.wobble}", fill = "#e8402f", height = 8, transition = 0.3 },
  },
})
ui.open("scoreboard")

return scoreboard
