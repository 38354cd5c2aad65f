-- Tap it, and stand back.
block.define({
  label = "Bomb",
  model = "bomb",
  drawer = "fun",
  order = 5,
  material = "metal",
  mass = 12,
  spinDrag = 4,
  toughness = 4,
  body = {
    { shape = "sphere", at = Vec(0, 0.33, 0), radius = 0.32 },
    { shape = "cylinder", at = Vec(0, 0.03, 0), radius = 0.12, height = 0.06 },
  },
})

local lit = false

---@param thing integer
local function blow(thing)
  local gap = play.position(thing) - play.position(me)
  local away = gap:normalized() * 4
  local fling = away + Vec(0, 6, 0)
  local fell = play.ragdoll(thing, fling)
  if not fell then
    play.push(thing, fling)
    -- A kick at its foot sends it spinning.
    play.push(thing, away * 0.4, play.position(thing))
    -- The last number is how near a thing must be to break.
    play.strike(thing, play.position(me) + Vec(0, 0.4, 0), away * 6, 1.6)
  end
  if play.blockOf(thing) == "bomb" then
    play.switch(thing)
  end
end

local function explode()
  local here = play.position(me)
  -- How far does it reach? Try 8 in place of 3.5.
  for _, thing in ipairs(play.nearby(here, 3.5)) do
    blow(thing)
  end
  play.sound("boom", here)
  local surface = water.height(here)
  if surface and surface > here.y + 0.3 then
    fx.play("plunge", Vec(here.x, surface, here.z), nil, 3)
    play.sound("splash", here)
  else
    fx.play("blast", here + Vec(0, 0.4, 0))
    if here.y < 1 then
      decal.place("scorch", here, Vec(0, 1, 0), 3)
    end
  end
  play.remove(me)
end

local function ignite()
  if not lit then
    lit = true
    play.animate(me, "fizz")
    play.sound("fizz", play.position(me))
    wait(2)
    explode()
  end
end

hook.Add("Clicked", "light", function()
  ignite()
end)

hook.Add("Switched", "light", function()
  ignite()
end)

timer.Create("warmth", 0.25, 0, function()
  if play.temperature(me) > 120 then
    ignite()
  end
end)
