-- The request that wrk repeats.
wrk.method = "POST"
wrk.body = '{"grid":[[1,1,0],[0,1,1],[1,1,1]]}'
wrk.headers["Content-Type"] = "application/json"

-- Requests a second, the 99th percentile in milliseconds, and failures.
function done(summary, latency)
  local errors = summary.errors
  io.write(string.format("result %.0f %.2f %d\n", summary.requests / summary.duration * 1e6,
    latency:percentile(99) / 1000,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
