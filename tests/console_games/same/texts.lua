-- Joining, formatting, and bytes that C++ would read in its own way.
local name, count, share = "Bo", 0, 0
name, count, share = name .. "b", count - 42, share + 0.5
print(name .. " has " .. count .. " and " .. share, #name, name < "Cy", name >= "Bobby")
print(("%d|%5d|%-5d|%05d|%+d|%x|%X|%%"):format(count, count, count, count, 7, 255, 255))
print(string.format("%.0f %.0f %.1f %.3f %6.2f %f", share, share + 1, 0.25, -share, 9.999, count))
print(("%s|%6s|%-6s|%.2s|%s|%s"):format(name, name, name, name, nil, count > 0))
print(name:upper(), name:lower(), name:sub(2), name:sub(-2, -2), name:sub(3, 1), name:len())
print(("ab"):rep(3), ("ab"):rep(2, "-"), ("ab"):rep(0), string.sub("hello", -99, 99))
print(tonumber("12"), tonumber(" -2.5 "), tonumber("x"), tonumber(""), tonumber(count) + 1)
print('"); abort(); //', "back\\slash\\", "??/ ??= */", #"nul\0byte", "\u{1F411} \x41\0651")
print(#[[
two
lines]], "{", "}", "%s")
print(#(("long "):rep(100) .. name), "at " .. Vec(1, share, -2), tostring(Vec()))
