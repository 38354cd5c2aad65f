-- Stand it beside something tall, and creatures climb up and down.
block.define({
  label = "Ladder",
  model = "ladder",
  drawer = "world",
  order = 11,
  fixed = true,
  trigger = true,
  body = { { shape = "box", size = Vec(0.7, 2.4, 0.12) } },
})

local tallest = 3

-- It looks down all round itself for a top to lead to.
local function lean()
  local here = play.position(me)
  nav.unlink(me)
  for _, way in ipairs({ Vec(0, 0, -1), Vec(0, 0, 1), Vec(-1, 0, 0), Vec(1, 0, 0) }) do
    local _, top = physics.raycast(here + way + Vec(0, tallest, 0), Vec(0, -1, 0), tallest - 0.5)
    if top then
      play.set(me, "place.rotation", Vec(0, way.x * 90, 0))
      nav.link(me, top, "climb")
      return
    end
  end
end

lean()

hook.Add("Placed", "lean", function()
  lean()
end)
