-- Lay it over anything.
block.define({
  label = "Cloth",
  model = "cloth",
  drawer = "squash",
  order = 4,
  material = "cloth",
  mass = 2,
  density = 700,
  friction = 1,
  cloth = 1,
  body = { { shape = "box", size = Vec(2, 0.1, 2) } },
})

---@param person integer
local function haunt(person)
  local here = play.position(person)
  ui.popUp("Boo!", here + Vec(0, 2, 0), "white")
  play.sound("whoosh", here)
  ai.noise(here, 8, person)
  play.push(person, math.direction(play.random(0, 359)) + Vec(0, 2.5, 0))
end

-- Whoever is under it plays at ghosts.
timer.Create("ghost", 2, 0, function()
  local here = play.position(me)
  local under = play.nearby(here, 1.4, "person")[1]
  if under and not player.of(under) then
    local gap = here - play.position(under)
    if gap.y > 0.5 and Vec(gap.x, 0, gap.z):length() < 0.4 then
      haunt(under)
    end
  end
end)
