-- The screens that every round has, made of the same widgets as a game's own.
local ink, paper = "#4a2f1e", "#fffaf0"

---@param widget table
---@return table
local function pill(widget)
  widget.background, widget.radius, widget.shadow = widget.background or paper, 30, 8
  widget.padding, widget.edge = widget.padding or { 18, 8 }, 4
  return widget
end

---@param id string
---@param sign string
---@param text string
---@param background string
---@return table
local function choice(id, sign, text, background)
  return {
    kind = "button",
    id = id,
    show = "{" .. id .. "}",
    background = background,
    width = 150,
    height = 124,
    padding = 4,
    radius = 24,
    gap = 0,
    { text = sign, size = 56 },
    { text = text },
  }
end

local hud = {
  width = "100%",
  height = "100%",
  flow = "stack",
  colour = ink,
  {
    width = "100%",
    height = "100%",
    background = "{fade.colour}",
    opacity = "{fade.amount}",
    transition = 0,
  },
  {
    each = "popUps",
    at = "{item.at}",
    offset = "{item.offset}",
    scale = "{item.scale}",
    opacity = "{item.opacity}",
    text = "{item.text}",
    colour = "{item.colour}",
    outline = ink,
    size = 38,
    transition = 0,
  },
  {
    anchor = "top-left",
    offset = "{corner}",
    align = "start",
    gap = 10,
    pill({ show = "{hearts}", text = "{hearts}", size = 30, on = "{hurt}", lit = { scale = 1.2 } }),
    pill({ each = "labels", text = "{item}", enter = "right" }),
    pill({
      each = "meters",
      enter = "right",
      padding = 6,
      {
        kind = "bar",
        width = 220,
        height = 32,
        radius = 16,
        value = "{item.share}",
        fill = "{item.colour}",
        text = "{item.text}",
        size = 18,
        textAlign = "centre",
        colour = "white",
        outline = ink,
      },
    }),
  },
  pill({
    show = "{clock}",
    anchor = "top",
    offset = { 0, 18 },
    text = "⏱️ {clock}",
    size = 34,
    on = "{hurry}",
    lit = { background = "#ff5a48", colour = "white", scale = 1.12 },
  }),
  {
    anchor = "top",
    offset = { 0, 118 },
    align = "centre",
    pill({
      each = "toasts",
      text = "{item.text}",
      opacity = "{item.opacity}",
      background = "#ffd23f",
      size = 26,
      padding = { 24, 10 },
      enter = "down",
    }),
  },
  {
    show = "{film}",
    anchor = "top",
    width = "100%",
    height = "10%",
    background = "#14121c",
    enter = "down",
  },
  {
    show = "{film}",
    anchor = "bottom",
    width = "100%",
    height = "14%",
    background = "#14121c",
    enter = "up",
    padding = { 30, 0 },
    text = "{words}",
    textAlign = "centre",
    size = 30,
    colour = "white",
    typewriter = 60,
  },
  pill({
    show = "{prompt}",
    offset = { 0, 130 },
    padding = { 30, 14 },
    background = "#ffd23f",
    enter = "pop",
    { text = "{prompt.control}", size = 54, textAlign = "centre" },
    {
      kind = "bar",
      width = 170,
      height = 14,
      value = "{prompt.left}",
      fill = "#d83a2c",
      transition = 0,
    },
  }),
}

local ending = {
  modal = true,
  veil = "#14300a50",
  background = paper,
  colour = ink,
  textAlign = "centre",
  align = "centre",
  padding = { 40, 28 },
  gap = 16,
  radius = 36,
  edge = 8,
  shadow = 16,
  enter = "pop",
  { text = "{sign}", size = 96, angle = "{sway}", transition = 0 },
  { text = "{words}", size = 46, width = 480 },
  {
    flow = "row",
    gap = 14,
    size = 28,
    {
      show = "{score}",
      text = "⭐ {score}",
      background = "#fff0b3",
      padding = { 20, 8 },
      radius = 26,
    },
    {
      show = "{time}",
      text = "⏱️ {time}",
      background = "#d6ecff",
      padding = { 20, 8 },
      radius = 26,
    },
  },
  {
    flow = "row",
    gap = 14,
    size = 24,
    choice("next", "➡️", "Next", "#8fdc5a"),
    choice("again", "🔄", "Again", "#ffd23f"),
    choice("share", "🎁", "Share", "#ffb3cb"),
    choice("stop", "🧸", "Toys", "#b5e0ff"),
    choice("leave", "🏠", "Menu", "#b5e0ff"),
  },
}

return { hud = hud, ending = ending }
