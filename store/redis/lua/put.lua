-- Set and delete fields of a hash, if it has the field `needs`, so that a late write never revives what was deleted.
-- With a `kind`, refuse to go past `most` fields whose names start with it.
local change = cjson.decode(ARGV[1])
if change.needs ~= '' and redis.call('HEXISTS', KEYS[1], change.needs) == 0 then
  return 'missing'
end
if KEYS[2] and redis.call('EXISTS', KEYS[2]) == 0 then
  return 'missing'
end
for name, value in pairs(change.expect) do
  if (redis.call('HGET', KEYS[1], name) or '') ~= value then
    return 'changed'
  end
end
if change.kind ~= '' then
  local count = 0
  for _, name in ipairs(redis.call('HKEYS', KEYS[1])) do
    if string.sub(name, 1, #change.kind) == change.kind and not change.set[name] then
      count = count + 1
    end
  end
  if count - #change.delete >= change.most then
    return 'full'
  end
end
for name, value in pairs(change.set) do
  redis.call('HSET', KEYS[1], name, value)
end
for _, name in ipairs(change.delete) do
  redis.call('HDEL', KEYS[1], name)
end
return 'done'
