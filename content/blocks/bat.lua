-- Knocks people over, and sends everything else flying.
block.define({
  label = "Bat",
  kind = "tool",
  gesture = "swing",
  model = "bat",
  drawer = "toys",
  order = 7,
})

hook.Add("Hit", "bonk", function(event)
  local fell = play.ragdoll(event.target, event.push, event.point)
  if not fell then
    play.push(event.target, event.push, event.point)
    play.strike(event.target, event.point, event.push)
  end
end)
