-- Waits, timers and hooks, and the tick that each comes in.
local ticks = 0
hook.Add("Think", "count", function(dt)
  ticks = ticks + math.floor(dt * 60 + 0.5)
end)

local function slowly(value, seconds)
  wait(seconds)
  return value, ticks
end
local function countdown(from)
  return from > 0 and slowly(from, 0.05) + countdown(from - 1) or 0
end

timer.Simple(0.1, function()
  print("simple", ticks, slowly("later", 0.1))
end)
timer.Create("beat", 0.15, 3, function()
  print("beat", ticks, timer.Exists("beat"))
end)
for place = 3, 1, -1 do
  local words = "timer " .. place
  timer.Simple(0.5 + place / 1000, function()
    print(words, ticks)
  end)
end
timer.Create("never", 0.05, 0, function()
  print("never")
end)
timer.Remove("never")

hook.Add("Ask", "first", function(question, at)
  if question == "where" then
    return at + Vec(1, 0, 0)
  end
end)
hook.Add("Ask", "second", function(question, number)
  if question == "slow" then
    wait()
    print("slow answer", ticks)
  end
  return question .. number * 2
end)
print(hook.Run("Ask", "where", Vec(1, 1, 1)), hook.Run("Ask", "twice ", 21))
print(hook.Run("Ask", "slow", 1) or "no answer yet")

print(slowly("top", 0.25))
print(countdown(3), ticks)
local kept = { words = "kept " .. ticks }
for round = 1, 12 do
  wait()
  -- Only the waiting function holds `own` while the heap is filled again and again.
  local own = { round }
  for _ = 1, 500 do
    kept.latest = { round, round }
  end
  wait()
  kept.sum = (kept.sum or 0) + own[1]
end
print(kept.words, kept.sum, ticks)
hook.Remove("Think", "count")
wait(0.05)
print(ticks)
