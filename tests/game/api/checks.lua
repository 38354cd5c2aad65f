-- What the other files here require.
local checks = {}

function checks.equal(actual, expected)
  if actual ~= expected then
    error(("got %s, and not %s"):format(actual, expected), 2)
  end
end

function checks.near(actual, expected, tolerance)
  local gap = type(expected) == "table" and (actual - expected):length()
    or math.abs(actual - expected)
  if not (gap <= tolerance) then
    error(("got %s, which is %s from %s"):format(actual, gap, expected), 2)
  end
end

function checks.refused(words, work, ...)
  local ok, message = pcall(work, ...)
  if ok or not message:find(words, 1, true) then
    error(("expected an error about %s, and got %s"):format(words, message), 2)
  end
end

-- Gives a list that fills with the events of that name.
function checks.heard(name)
  local events = {}
  hook.Add(name, events, function(event)
    events[#events + 1] = event
  end)
  return events
end

return checks
