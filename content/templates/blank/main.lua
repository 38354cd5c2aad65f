-- This runs as the level begins.
play.say("Hello!")

-- And this whenever something is tapped.
hook.Add("Clicked", "sparkle", function(event)
  fx.play("sparkle", event.point)
end)
