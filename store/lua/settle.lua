-- Drop a game's duty, or give it a new time, unless the game has moved since the job read it.
local game, due = KEYS[1], KEYS[2]
local head, duty, time = ARGV[1], ARGV[2], ARGV[3]
if (redis.call('HGET', game, 'hash') or '') ~= head then
  return 0
end
if time == '' then
  redis.call('ZREM', due, duty)
else
  redis.call('ZADD', due, time, duty)
end
return 1
