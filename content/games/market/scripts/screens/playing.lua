-- The HUD, the bag, dialogue and chat.
local styles = require("screens.styles")

local playing = {}

---@param id string
---@param list string
---@return table
local function slots(id, list)
  return {
    id = id,
    each = list,
    style = "slot",
    drag = "{item.kind}",
    accepts = "{item.takes}",
    { text = "{item.blank}", size = 36, opacity = 0.25, show = "{!item.sign}" },
    { text = "{item.sign}", size = 48 },
    {
      text = "{item.count}",
      show = "{item.count}",
      anchor = "bottom-right",
      offset = { -7, -3 },
      colour = "white",
      outline = "#4a2f1e",
    },
  }
end

---@param height number
---@return table
local function chat_lines(height)
  return {
    height = height,
    scroll = true,
    justify = "end",
    gap = 2,
    size = 19,
    { each = "chat", text = "{item.who}: {item.words}", colour = "{item.colour}", enter = "right" },
  }
end

playing.hud = {
  styles = styles,
  width = "100%",
  height = "100%",
  flow = "stack",
  padding = 18,
  {
    anchor = "top-left",
    style = "glass",
    width = 270,
    { text = "{name}   🪙 {game.score}" },
    { kind = "bar", value = "{health}", fill = "#e8402f", transition = 0.6 },
    { kind = "bar", value = "{puff}", fill = "#3fb56a", height = 12 },
  },
  {
    kind = "map",
    show = "{map}",
    anchor = "top-right",
    offset = { 0, 66 },
    radius = 80,
    border = "#fffaf0",
    borderWidth = 5,
    reach = 12,
    marks = { coin = "gold", person = "blue", sheep = "white", chicken = "white", crate = "brown" },
  },
  {
    show = "{hotbar}",
    anchor = "bottom",
    style = "glass",
    flow = "row",
    {
      kind = "button",
      id = "skill",
      each = "skills",
      style = "slot",
      padding = 0,
      cooldown = "{item.cooldown}",
      { text = "{item.sign}", size = 44 },
    },
    { kind = "button", id = "bag", style = "slot", padding = 0, { text = "🎒", size = 44 } },
    { kind = "button", id = "chat", style = "slot", padding = 0, { text = "💬", size = 44 } },
  },
  {
    show = "{hotbar}",
    anchor = "bottom",
    offset = { 0, -104 },
    style = "glass",
    padding = { 14, 4 },
    size = 20,
    font = "mono",
    text = "🥊 {key.bonk}  🐸 {key.hop}  🎒 {key.bag}  💬 {key.chat}",
  },
  {
    anchor = "top-left",
    offset = { 0, 122 },
    style = "glass",
    width = 270,
    show = "{chat}",
    chat_lines(54),
  },
  {
    kind = "button",
    id = "talk",
    show = "{can_talk}",
    at = "{mabel}",
    text = "{key.talk}: talk",
    enter = "pop",
  },
}

playing.bag = {
  styles = styles,
  modal = true,
  closes = true,
  veil = "#14121c90",
  style = "card",
  enter = "pop",
  { style = "heading", text = "YOUR BAG" },
  { flow = "row", justify = "centre", gap = 28, slots("worn", "worn") },
  { flow = "wrap", width = 412, slots("pocket", "pockets") },
  {
    text = "Drag things about. Only a hat goes on your head.",
    font = "plain",
    size = 18,
    textAlign = "centre",
  },
  { kind = "button", id = "back", style = "big", text = "Close" },
}

playing.dialogue = {
  styles = styles,
  modal = true,
  closes = true,
  style = "card",
  anchor = "bottom",
  offset = { 0, -24 },
  width = 700,
  enter = "up",
  {
    flow = "row",
    gap = 18,
    { text = "👩🏽‍🌾", size = 84 },
    {
      width = "fill",
      gap = 2,
      { text = "MABEL", font = "beads", colour = "#d9480f", size = 28 },
      { text = "{line}", typewriter = 45, size = 25, font = "plain" },
    },
  },
  {
    kind = "button",
    id = "answer",
    each = "answers",
    text = "{item}",
    textAlign = "start",
    enter = "left",
  },
}

playing.chat = {
  styles = styles,
  modal = true,
  closes = true,
  style = "glass",
  anchor = "top",
  offset = { 0, 120 },
  width = 520,
  enter = "fade",
  chat_lines(170),
  { kind = "field", id = "line", hint = "Say something" },
  { kind = "button", id = "back", text = "Close", colour = "#4a2f1e" },
}

return playing
