-- The main menu, its two dialogs, and the loading screen.
local styles = require("screens.styles")

local menus = {}

menus.menu = {
  styles = styles,
  modal = true,
  style = "card",
  anchor = "left",
  offset = { 70, 0 },
  width = 420,
  enter = "right",
  { kind = "picture", picture = "stall", width = 190, height = 150 },
  { style = "heading", text = "MARKET DAY" },
  { kind = "button", id = "play", style = "big", text = "🧺 Go shopping" },
  { kind = "button", id = "options", style = "big", text = "⚙️ Options" },
  { kind = "button", id = "about", style = "big", text = "🌍 About" },
}

menus.options = {
  styles = styles,
  modal = true,
  closes = true,
  veil = "#14121c90",
  style = "card",
  width = 480,
  enter = "pop",
  { style = "heading", text = "OPTIONS" },
  { kind = "slider", id = "music", bind = "music" },
  { text = "Music", offset = { 0, -16 }, textAlign = "centre", size = 18 },
  { kind = "check", id = "map", bind = "map", text = "Show the map" },
  { kind = "field", id = "name", bind = "name", hint = "Your name" },
  { kind = "button", id = "back", style = "big", text = "Done" },
}

menus.about = {
  styles = styles,
  modal = true,
  closes = true,
  veil = "#14121c90",
  style = "card",
  width = 560,
  enter = "up",
  textAlign = "centre",
  { style = "heading", text = "WELCOME" },
  { text = "Καλώς ήρθατε · Добро пожаловать · Grüß dich", size = 24 },
  { text = "أهلاً وسهلاً · ברוכים הבאים", size = 30 },
  { text = "👩🏽‍🌾 👨‍👩‍👧 🐑 🥕 🧀 🏳️‍🌈 🇬🇷", size = 40 },
  { text = "Every screen here is a Lua table in scripts/screens.", font = "plain" },
  { kind = "button", id = "back", style = "big", text = "Lovely" },
}

menus.loading = {
  styles = styles,
  modal = true,
  width = "100%",
  height = "100%",
  align = "centre",
  justify = "centre",
  gap = 22,
  background = "#2f4694",
  gradient = "#1fb8c4",
  colour = "white",
  enter = "fade",
  {
    kind = "picture",
    picture = "block:sheep",
    width = 200,
    height = 200,
    angle = "{tumble}",
    transition = 0,
  },
  { style = "heading", text = "SETTING OUT THE STALLS", colour = "white", size = 36 },
  { kind = "bar", width = 460, value = "{progress}", fill = "#ffd23f" },
  { text = "Mabel pays well for a good story.", font = "plain" },
}

return menus
