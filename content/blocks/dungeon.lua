-- Tap where its door should be.
block.define({
  label = "Dungeon",
  kind = "tool",
  gesture = "tap",
  model = "keep",
  drawer = "world",
  order = 7,
})

hook.Add("Used", "build", function(event)
  for _, room in ipairs(terrain.dungeon(event.point, nil, 6)) do
    play.spawn("coin", room.middle)
    play.spawn("torch", room.middle - room.size / 2 + Vec(0.8, 0, 0.8))
  end
  play.sound("stone", event.point)
end)
