-- Swings open, and shut again, when it is tapped or switched.
block.define({
  label = "Door",
  model = "door",
  drawer = "machines",
  order = 3,
  fixed = true,
  body = {
    { shape = "box", at = Vec(0.69, 0.98, 0), size = Vec(1.2, 1.86, 0.12) },
    { shape = "cylinder", at = Vec(0, 1, 0), radius = 0.11, height = 2 },
  },
})

local degrees = 100

local function swing()
  -- The last number is how many seconds it takes.
  play.turn(me, degrees, 0.7)
  play.sound("creak", play.position(me))
  degrees = -degrees
end

hook.Add("Clicked", "swing", function()
  swing()
end)

hook.Add("Switched", "swing", function()
  swing()
end)
