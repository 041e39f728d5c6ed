-- Set one field of a hash to a size, or with no size delete it, and keep the field `total` equal to the sum of them all.
local tally, field, size = KEYS[1], ARGV[1], ARGV[2]
local before = tonumber(redis.call('HGET', tally, field)) or 0
if size then
  redis.call('HSET', tally, field, size)
else
  redis.call('HDEL', tally, field)
end
if redis.call('HINCRBY', tally, 'total', (tonumber(size or 0)) - before) == 0 then
  redis.call('HDEL', tally, 'total')
end
