-- Each of these ends its own callback at its line, and the rest go on.
local list, zero, nobody = { 1 }, 0, play.find("Nobody")
local record = { inner = { value = 1 } }
record.inner, zero = nil, zero * 1
local function deeper(depth)
  return deeper(depth + 1) + 1
end
local function late()
  wait()
  return list[2] + 1
end

local attempts = {
  function()
    return list[5] * 2
  end,
  function()
    return record.inner.value
  end,
  function()
    return 1 // zero
  end,
  function()
    return 1 % zero
  end,
  function()
    return play.position(nobody).x
  end,
  function()
    return #("text " .. list[2])
  end,
  function()
    return late()
  end,
  function()
    return #("%d"):format(list[1] / 2)
  end,
  function()
    table.insert(list, 5, 1)
  end,
  function()
    error("On purpose.")
  end,
  function()
    return assert(zero > 0) and 1 or 0
  end,
  function()
    return store.load("nothing") + 1 > 0 and 1 or 0
  end,
  function()
    return record.nothing()
  end,
  function()
    for _ = 1, 2, zero do
    end
  end,
  function()
    return deeper(1)
  end,
}
for place, attempt in ipairs(attempts) do
  timer.Simple(place * 0.05, function()
    print("before", place)
    attempt()
    print("unreached")
  end)
end
