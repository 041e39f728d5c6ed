-- The bytes that some fields of a hash hold in all.
local size = 0
for _, field in ipairs(ARGV) do
  size = size + redis.call('HSTRLEN', KEYS[1], field)
end
return size
