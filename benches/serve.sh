#!/usr/bin/env bash
# Loads `malgwi serve` on loopback with messages that the rules settle: alone, beside requests that are
# stuck on a hung LLM, and beside long messages. Fails on any error, or below 10,000 requests a second.
#
#   benches/serve.sh [SECONDS]    needs Linux, wrk, curl and python3; MALGWI names a program already built
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-10}
target=10000
stuck=200
if [[ -z ${MALGWI:-} ]]; then
    cargo build --release --locked
    MALGWI=${CARGO_TARGET_DIR:-target}/release/malgwi
fi

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -r "$work"' EXIT

# Repeats a command until it succeeds, for half a minute at most.
await() {
    for _ in {1..300}; do
        "$@" && return
        sleep 0.1
    done
    echo "gave up on: $*" >&2
    cat "$work/server" >&2
    return 1
}

# A model that takes connections and never answers.
python3 -uc '
import socket
listener, held = socket.create_server(("127.0.0.1", 0)), []
print(f"http://127.0.0.1:{listener.getsockname()[1]}/v1")
while True:
    held.append(listener.accept())
' >"$work/model" &
model=$(await grep -so 'http://.*' "$work/model")

# A key with a rate limit, so that the figure includes both checks.
key=$(python3 -c 'import secrets; print(secrets.token_hex(24))')
cat >"$work/keys.yaml" <<EOF
version: 1
keys:
  bench: {key: $key, specs: [camera], per_minute: 60000000, may_set: [now, state], metrics: true}
EOF
MALGWI_LLM_KEY=none MALGWI_SIGNING_SECRET=$key "$MALGWI" serve examples/camera/spec.yaml --listen 127.0.0.1:0 \
    --keys "$work/keys.yaml" --llm "openai:hung@$model" --llm-timeout 3600 --timeout 3600 2>"$work/server" &
pid=$!
server=$(await grep -so 'http://.*' "$work/server")

# Files with a request on each line: the example cases that the rules settle, one for the LLM, and a long one.
"$MALGWI" parse examples/camera/spec.yaml --jsonl <examples/camera/cases.jsonl >"$work/results"
python3 - "$work" <<'EOF'
import json, pathlib, sys
work = pathlib.Path(sys.argv[1])
def read(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]
def write(name, requests):
    (work / name).write_text("".join(json.dumps(own, ensure_ascii=False) + "\n" for own in requests), "utf-8")
cases = zip(read(pathlib.Path("examples/camera/cases.jsonl")), read(work / "results"))
settled = [case for case, result in cases if not result["fragments"]]
write("settled", [{key: case[key] for key in ("text", "now", "state") if key in case} for case in settled])
write("hard", [{"text": "타겟에 굴착기 추가해 줘"}])
write("long", [{"text": "사람 임계값 0.6으로 맞춰줘. " * 2000}])
EOF

cat >"$work/post.lua" <<'EOF'
local requests, sent = {}, 0
function init(args)
  for line in io.lines(args[1]) do requests[#requests + 1] = wrk.format("POST", nil, nil, line) end
end
function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
function done(summary, latency)
  local errors = 0
  for _, count in pairs(summary.errors) do errors = errors + count end
  local rate = summary.requests / summary.duration * 1e6
  local median, tail = latency:percentile(50) / 1e3, latency:percentile(99) / 1e3
  print(("%d %.0f %.2f %.2f %d"):format(summary.requests, rate, median, tail, errors))
end
EOF

# Takes the place of the shell that calls it, so that its job can be stopped. Arguments: requests, connections, seconds.
load() {
    exec wrk -t1 -c"$2" -d"$3" --timeout 5 -H "Authorization: Bearer $key" -s "$work/post.lua" \
        "$server/v1/specs/camera/parse" -- "$work/$1"
}

all_are_stuck() {
    grep -qx "malgwi_llm_waiting $stuck" <(curl -fsS --noproxy '*' -H "Authorization: Bearer $key" "$server/metrics")
}

# The server's user and system time. Unlike the rate, it changes little when the machine is busy.
cpu_microseconds() {
    read -ra stat <"/proc/$pid/stat"
    echo $(((stat[13] + stat[14]) * 1000000 / $(getconf CLK_TCK)))
}

row() {
    printf '%-36s %10s %8s %8s %7s %15s\n' "$@"
}

failed=0
measure() {
    before=$(cpu_microseconds)
    read -r count rate median tail errors < <(load settled 32 "$seconds" | tail -n1)
    row "$1" "$rate" "$median" "$tail" "$errors" $((($(cpu_microseconds) - before) / count))
    ((errors == 0 && rate >= $2)) || failed=1
}

echo "$(wc -l <"$work/settled") messages in turn, 32 connections, ${seconds} s a row;$(uptime | sed 's/.*,\( *load\)/\1/')"
row '' requests/s 'p50 ms' 'p99 ms' errors 'CPU us/request'
measure alone $target

load hard $stuck $((seconds + 60)) >/dev/null &
others=$!
await all_are_stuck
measure "beside $stuck stuck on a hung LLM" $target
await all_are_stuck
kill $others

# These take their share of the cores, so the rate has no target. What counts is the latency.
load long 4 $((seconds + 60)) >/dev/null &
measure 'beside 4 senders of long messages' 1

exit $failed
