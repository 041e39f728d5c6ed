-- Change a channel's ledger, its records, its waiting set and its job, unless the ledger has changed since it was read.
-- Nothing is written for a channel that is gone, so a late job never revives a deleted hook or account.
local player, deliveries, due, waiting = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local change = cjson.decode(ARGV[1]) -- store.accounts.deliveries._Swap
if redis.call('HEXISTS', player, change.channel) == 0 then
  redis.call('ZREM', due, change.job)
  return 'missing'
end
if (redis.call('HGET', deliveries, change.channel) or '') ~= change.before then
  return 'moved'
end
redis.call('ZCARD', due) -- fails now, not half way, if the key has the wrong type

-- Those that wait no more are first only sent to the back: an emptied key cannot be read while its slot migrates.
for member, time in pairs(change.waiting) do
  redis.call('ZADD', waiting, time == '' and 'inf' or time, member)
end
local first = redis.call('ZRANGEBYSCORE', waiting, '-inf', '(inf', 'WITHSCORES', 'LIMIT', 0, 1)[2]
redis.call('ZREMRANGEBYSCORE', waiting, 'inf', 'inf')
for name, value in pairs(change.set) do
  redis.call('HSET', deliveries, name, value)
end
for _, name in ipairs(change.delete) do
  redis.call('HDEL', deliveries, name)
end

if not first then
  redis.call('ZREM', due, change.job)
  return 'done'
end
local time = math.max(tonumber(first), tonumber(change.not_before))
redis.call('ZADD', due, string.format('%.0f', time), change.job)
redis.pcall('PUBLISH', due, '')
return 'done'
