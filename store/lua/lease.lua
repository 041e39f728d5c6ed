-- Take overdue duties, and move their time on, so that they come back if nobody finishes them.
local now, again, most = ARGV[1], ARGV[2], ARGV[3]
local duties = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, most)
for _, duty in ipairs(duties) do
  redis.call('ZADD', KEYS[1], again, duty)
end
return duties
