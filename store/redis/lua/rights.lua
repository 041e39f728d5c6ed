-- The names of the commands in ARGV that this user may not run. None of them is run.
-- A server that cannot tell is given the benefit of the doubt.
local denied = {}
for _, command in ipairs(ARGV) do
  local words = {}
  for word in string.gmatch(command, '%S+') do
    table.insert(words, word)
  end
  local known, allowed = pcall(function() return redis.acl_check_cmd(unpack(words)) end)
  if known and not allowed then
    table.insert(denied, words[1])
  end
end
return denied
