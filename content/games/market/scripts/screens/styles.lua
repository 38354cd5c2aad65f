-- The looks that the screens share. Save any of these files while the game runs to see it change.
return {
  card = {
    background = "#fffaf0",
    gradient = "#ffe7b8",
    radius = 28,
    edge = 7,
    shadow = 14,
    padding = { 30, 24 },
    gap = 14,
  },
  heading = { font = "beads", size = 46, colour = "#d9480f", textAlign = "centre" },
  big = {
    background = "#ffe066",
    gradient = "#ffb020",
    size = 28,
    height = 68,
    transition = 0.2,
    hover = { scale = 1.06, background = "#fff3b0", gradient = "#ffd23f" },
  },
  glass = { background = "#14121cb0", radius = 18, padding = { 14, 10 }, colour = "white" },
  slot = {
    flow = "stack",
    width = 76,
    height = 76,
    radius = 16,
    background = "#e8d3ac",
    gradient = "#f6ebd6",
    border = "#cdb994",
    hover = { scale = 1.07 },
  },
}
