-- Gives the same text in the sandbox as in Lua itself.
local lines = {}

local function note(ok, ...)
  local values = table.pack(...)
  for at = 1, values.n do
    values[at] = tostring(values[at])
  end
  lines[#lines + 1] = ok and "[" .. table.concat(values, ",") .. "]" or "error"
end

for length = 0, 3 do
  for at = -1, 5 do
    local list = { table.unpack({ "a", "b", "c" }, 1, length) }
    note(pcall(table.remove, list, at))
    note(pcall(table.insert, list, at, "x"))
    note(pcall(table.remove, list))
    note(pcall(table.concat, list))
  end
end
note(pcall(table.insert, {}, 1, 2, 3))

local every_byte = ""
for byte = 0, 255 do
  every_byte = every_byte .. string.char(byte)
end
for class in ("acdglpsuwxACDGLPSUWX"):gmatch(".") do
  local count, sum = 0, 0
  for letter in every_byte:gmatch("%" .. class) do
    count, sum = count + 1, sum + letter:byte() ^ 2
  end
  note(true, class, count, sum)
end

note(pcall(string.gsub, "ab", "a", "%2"))
note(pcall(string.gsub, "ab", "a", "%z"))
note(pcall(string.gsub, "ab", "a", { a = {} }))
note(pcall(string.find, "ab", "%fa"))
note(pcall(string.find, ("a"):rep(33), ("(a)"):rep(33)))
note(pcall(string.rep, "a", 0, "b"))
note(pcall(utf8.len, "Zoë"))
note(pcall(tonumber, "0x10"))
note(pcall(coroutine.wrap(function()
  return coroutine.status((coroutine.running()))
end)))

return table.concat(lines, "\n")
