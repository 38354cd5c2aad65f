-- Four taps on a box make a cart. Tap the cart to drive it.
block.define({
  label = "Wheel",
  kind = "tool",
  gesture = "tap",
  model = "wheel",
  drawer = "tools",
  order = 5,
})

-- In degrees a second. Try 700!
local speed = 240

-- There, and back again.
---@param cart integer
local function trip(cart)
  play.sound("whirr", play.position(cart))
  play.drive(cart, speed)
  wait(2.5)
  if play.driveSpeed(cart) == speed then
    play.drive(cart, -speed)
    wait(2.8)
  end
  if play.driveSpeed(cart) == -speed then
    play.drive(cart, 0)
  end
end

---@param thing integer
local function switch(thing)
  local going = play.driveSpeed(thing)
  if going then
    -- A button switches every wheel at once. Waiting lets them all agree.
    wait(0.05)
    if going == 0 then
      trip(thing)
    else
      play.drive(thing, 0)
    end
  end
end

hook.Add("Used", "fit", function(event)
  if event.thing then
    local wheel, spaces = play.addWheel(event.thing, "tyre", event.point, event.normal)
    if wheel and spaces == 0 then
      wait(0.6)
    end
    if spaces == 0 then
      switch(event.thing)
    end
  end
end)

hook.Add("Clicked", "switch", function(event)
  switch(event.thing)
end)

hook.Add("Switched", "switch", function(event)
  switch(event.thing)
end)
