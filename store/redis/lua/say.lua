-- Add a message to a game's talk, once for each request. Answers its number, 0 if the author has said all that they
-- may, and -1 if the game is gone. The field `by:PLAYER` lists "NUMBER=REQUEST " for each message of theirs.
local game, talk = KEYS[1], KEYS[2]
local author, request, record, most, channel = 'by:' .. ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4]), ARGV[5]
if redis.call('EXISTS', game) == 0 then
  return -1
end
local own, count = redis.call('HGET', talk, author) or '', 0
for number, earlier in string.gmatch(own, '(%d+)=(%S+)') do
  if earlier == request then
    redis.call('HSET', talk, author, own) -- gives a following WAIT something to wait for
    return tonumber(number)
  end
  count = count + 1
end
if count >= most then
  return 0
end
local number = string.format('%d', tonumber(redis.call('HGET', talk, 'last') or 0) + 1)
redis.call('HSET', talk, 'last', number, number, record, author, own .. number .. '=' .. request .. ' ')
redis.pcall('PUBLISH', channel, number) -- only a hint, and a Redis user may lack the right to send it
return tonumber(number)
