-- Plots each easing, by following a tween.
local names = "linear smooth inQuad outQuad inOutQuad inCubic outCubic inOutCubic inSine outSine "
  .. "inOutSine inExpo outExpo inBack outBack outElastic outBounce"
local plots, tweens = {}, {}
for name in names:gmatch("%a+") do
  plots[#plots + 1] = { name = name, dots = {} }
  tweens[#plots] = tween.start(0, 1, 1.5, name)
end

ui.define("plots", {
  flow = "wrap",
  width = "100%",
  height = "100%",
  padding = { 20, 150 },
  gap = 8,
  background = "#fffaf0",
  {
    each = "plots",
    width = 130,
    height = 190,
    flow = "stack",
    background = "#fff0c8",
    radius = 18,
    { text = "{item.name}", anchor = "bottom", offset = { 0, -4 }, size = 22 },
    {
      each = "item.dots",
      anchor = "centre",
      offset = "{item}",
      width = 6,
      height = 6,
      radius = 3,
      background = "#e8402f",
    },
  },
})

for tick = 0, 89 do
  for place, plot in ipairs(plots) do
    plot.dots[tick + 1] = { tick * 1.2 - 54, 45 - 100 * tween.value(tweens[place]) }
  end
  wait()
end
ui.set("plots", plots)
ui.open("plots")
