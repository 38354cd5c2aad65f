-- Plants a flag that calls everyone over.
block.define({
  label = "Whistle",
  kind = "tool",
  gesture = "tap",
  model = "whistle",
  drawer = "tools",
  order = 6,
})

local flag = 0

hook.Add("Used", "call", function(event)
  local spot = event.point
  if event.thing and play.isCreature(event.thing) then
    spot = play.position(event.thing)
  end
  play.sound("whistle", spot)
  -- What a tool makes at once is saved in the level. After a wait, it is only play.
  wait(0.05)
  play.remove(flag)
  flag = play.spawn("rally_flag", spot) or 0
end)
