local checks = require("checks")
local equal, refused = checks.equal, checks.refused
local log = ""
local function note(text)
  return function()
    log = log .. text
  end
end

hook.Add("Init", "first", note("i"))
hook.Add("Party", "a", note("a"))
hook.Add("Party", "b", function(x, y)
  if x then
    return x + y, 2, 3, 4
  end
end)
hook.Add("Party", "c", note("c"))
hook.Add("Party", "a", note("A"))
equal(hook.Run("Party"), nil)
equal(table.concat({ hook.Run("Party", 5, 6) }, " "), "11 2 3")
equal(log, "AcA")
hook.Remove("Party", "a")
equal(hook.GetTable().Party.a, nil)
equal(type(hook.GetTable().Party.c), "function")

timer.Simple(0.2, note("2"))
timer.Simple(0.1, note("1"))
timer.Create("once", 0.3, nil, note("x"))
timer.Create("once", 0.3, nil, note("3"))
timer.Create("thrice", 0.4, 3, note("t"))
local ticks, thinks = 0, 0
timer.Create("often", 0, 0, function()
  ticks = ticks + 1
end)
hook.Add("Think", "count", function(dt)
  thinks = thinks + dt
end)
hook.Add("Tick", "check", function(dt, tick)
  equal(dt, kke.dt())
  equal(tick / 60, kke.time())
end)
wait(2)
equal(kke.time(), 2)
equal(log, "AcAi123ttt")
equal(ticks, 120)
checks.near(thinks, 2, 1e-9)
equal(timer.Exists("thrice"), false)
equal(timer.Exists("often"), true)
timer.Remove("often")
equal(timer.Exists("often"), false)

local steps = coroutine.wrap(function()
  wait(1)
  coroutine.yield(kke.time())
end)
equal(steps(), 3)
equal(
  select(
    2,
    pcall(function()
      wait(1)
      return kke.time()
    end)
  ),
  4
)

equal(require("checks"), checks)
for _, name in ipairs({ "../checks", "/etc/passwd", "a..b", "" }) do
  refused("only the game's own", require, name)
end
refused("isn't one of this game's", require, "os")
play.say("done")
