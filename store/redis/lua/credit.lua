-- Put a game's entry in a player's record, in place of any that it had; with an empty entry, only take that out.
local player, totals, entries, shared, opponents = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5]
local game, entry, place, began = ARGV[1], ARGV[2], ARGV[3], ARGV[4] -- then the player, and their opponents
if redis.call('HEXISTS', player, 'name') == 0 then
  return
end
local earlier = redis.call('HGET', entries, game)
for name, count in pairs(earlier and cjson.decode(earlier).counts or {}) do
  redis.call('HINCRBY', totals, name, string.format('%d', 0 - count))
end
if entry == '' then
  for index = 5, #ARGV do
    redis.call('ZREM', shared, ARGV[index] .. '|' .. place)
  end
  redis.call('HDEL', entries, game)
  return
end
for name, count in pairs(cjson.decode(entry).counts) do
  redis.call('HINCRBY', totals, name, string.format('%d', count))
end
redis.call('HSET', entries, game, entry)
redis.call('ZADD', shared, 0, ARGV[5] .. '|' .. place)
for index = 6, #ARGV do
  redis.call('ZADD', shared, 0, ARGV[index] .. '|' .. place)
  redis.call('ZADD', opponents, 'GT', began, ARGV[index])
end
