-- Brings out the sun. Tap again, and the day moves on.
block.define({
  label = "Sun",
  kind = "tool",
  gesture = "tap",
  model = "sun",
  drawer = "world",
  order = 3,
})

hook.Add("Used", "shine", function(event)
  play.sound("ding", event.point)
  mood.setRain()
  local now = mood.current()
  if now == "morning" then
    mood.set("noon")
  elseif now == "noon" then
    mood.set("golden_hour")
  elseif now == "golden_hour" then
    mood.set("sunset")
  else
    mood.set("morning")
  end
end)
