// Each script touches its one declared key, so it is atomic and safe on Redis Cluster.

const NOW = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)`

/** A list of request times. ARGV: limit, windowMs. Gives admitted, used, resetMs. */
export const HIT = `${NOW}
local key, limit, window = KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[2])
local function at(index) return tonumber(redis.call('LINDEX', key, index)) end
local index = -1
while (at(index) or now) > now do
  redis.call('LSET', key, index, now)
  index = index - 1
end
while (at(0) or now) <= now - window do redis.call('LPOP', key) end
local used = redis.call('LLEN', key)
local admitted = used < limit
if admitted then used = redis.call('RPUSH', key, now) end
redis.call('PEXPIREAT', key, at(-1) + window)
return { admitted and 1 or 0, used, at(0) + window - now }`

/** A hash of counters. ARGV: periodMs, then each amount and its limit. Gives admitted, resetMs, period, totals. */
export const RESERVE = `${NOW}
local key, length = KEYS[1], tonumber(ARGV[1])
local period = tonumber(redis.call('HGET', key, 'period'))
local reset = period and math.max(1, math.min(redis.call('PTTL', key), length)) or length
local reply = { 1, reset, period or now }
local counters = (#ARGV - 1) / 2
for n = 1, counters do
  reply[n + 3] = tonumber(redis.call('HGET', key, n)) or 0
  if reply[n + 3] + ARGV[n * 2] > tonumber(ARGV[n * 2 + 1]) then reply[1] = 0 end
end
if reply[1] == 1 then
  redis.call('HSETNX', key, 'period', now)
  for n = 1, counters do reply[n + 3] = redis.call('HINCRBY', key, n, ARGV[n * 2]) end
end
redis.call('PEXPIRE', key, reset)
return reply`

/** ARGV: period, then each amount. */
export const SETTLE = `
if redis.call('HGET', KEYS[1], 'period') ~= ARGV[1] then return end
for n = 1, #ARGV - 1 do
  if redis.call('HINCRBY', KEYS[1], n, ARGV[n + 1]) < 0 then redis.call('HSET', KEYS[1], n, 0) end
end`

/** Gives the value after an `=`, because Upstash's client parses any reply that looks like JSON. */
export const GET = `
local value = redis.call('GET', KEYS[1])
return value and '=' .. value`

/** ARGV: value, ttlMs. */
export const SET = `
if ARGV[2] == '0' then redis.call('DEL', KEYS[1]) else redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2]) end`
