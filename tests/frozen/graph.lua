local falls = 0

local function cheer(words)
  play.say(words .. falls)
end

hook.Add("FellOver", "count", function(event)
  -- One more.
  falls = falls + 1
  if falls > 2 and not play.isDown(event.thing) then
    cheer("Down: ")
  else
    wait(1)
  end
  for _, thing in ipairs(play.nearby(Vec(0, 0, 0), 5)) do
    play.push(thing, Vec(0, 5, 0))
  end
end)
