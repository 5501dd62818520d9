#!/usr/bin/env python3
"""Times `import --traffic` and `audit` on a log and on one ten times as long, and what `--upstream` adds to a request.

usage: benches/traffic.py [PROGRAM [LINES]]
"""

import http.client
import http.server
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

PROGRAM = sys.argv[1] if sys.argv[1:] else "target/release/malgwi"
LINES = int(sys.argv[2]) if sys.argv[2:] else 100_000
ROOMS = {"거실": "living_room", "안방": "bedroom", "서재": "study"}
LIGHT = {"room": {"enum": list(ROOMS.values())}, "level": {"type": "integer"}}
TOOLS = [
    {"type": "function", "function": {"name": name, "description": name, "parameters": {"properties": properties}}}
    for name, properties in [("light", LIGHT), ("play", {"title": {"type": "string"}})]
]
SYSTEM = {"role": "system", "content": "You run a home. " * 150}


def exchange(draw, number):
    """About 3 kB, most of it the system prompt and the tools."""
    if draw.random() < 0.5:
        room, level = draw.choice(list(ROOMS)), draw.randrange(100)
        text, name, arguments = f"{room} 밝기 {level}으로 맞춰줘", "light", {"room": ROOMS[room], "level": level}
    else:
        title = " ".join("".join(draw.choices("bdklmnrs", k=1) + draw.choices("aeiou", k=2)) * 2 for _ in range(2))
        text, name, arguments = f"play the song {title}", "play", {"title": title}
    call = {"id": f"call_{number}", "function": {"name": name, "arguments": json.dumps(arguments)}}
    messages = [SYSTEM, {"role": "user", "content": text}, {"role": "assistant", "tool_calls": [call]}]
    return {"tools": TOOLS, "messages": messages}


def measure(arguments, lines, output):
    """The program's own CPU seconds and peak megabytes, with the log on a pipe."""
    process = subprocess.Popen([PROGRAM, *arguments, "-"], stdin=subprocess.PIPE, stdout=output, stderr=subprocess.DEVNULL)
    draw = random.Random(1)
    with process.stdin:
        process.stdin.writelines(json.dumps(exchange(draw, number)).encode() + b"\n" for number in range(lines))
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


class Upstream(http.server.BaseHTTPRequestHandler):
    protocol_version, wbufsize = "HTTP/1.1", -1

    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        body = b'{"choices": [{"message": {"role": "assistant", "content": "Hello."}, "finish_reason": "stop"}]}'
        self.send_response(200)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def added_latency(spec, flags):
    """The median milliseconds of a request that is forwarded, directly and through the gateway, taken in turns."""
    upstream = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Upstream)
    threading.Thread(target=upstream.serve_forever, daemon=True).start()
    direct = f"127.0.0.1:{upstream.server_port}"
    command = [PROGRAM, "serve", spec, "--listen", "0", "--upstream", f"http://{direct}", *flags]
    gateway = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    try:
        through = gateway.stderr.readline().rsplit("http://")[-1].strip()
        times = {http.client.HTTPConnection(address): [] for address in (direct, through)}
        body = json.dumps({"tools": TOOLS, "messages": [SYSTEM, {"role": "user", "content": "tell me a joke"}]}).encode()
        for _ in range(2_000):
            for connection, own in times.items():
                start = time.perf_counter()
                connection.request("POST", "/v1/chat/completions", body)
                assert b"Hello." in connection.getresponse().read()
                own.append(time.perf_counter() - start)
        return [statistics.median(own) * 1000 for own in times.values()]
    finally:
        gateway.terminate()


with tempfile.TemporaryDirectory() as folder:
    tools, spec = Path(folder, "tools.json"), Path(folder, "spec.yaml")
    tools.write_text(json.dumps(TOOLS))
    for lines in (LINES, LINES * 10):
        with spec.open("w") as output:
            print("import {:>9,} lines: {:6.1f} s {:4.0f} MB".format(lines, *measure(["import", tools, "--traffic"], lines, output)))
        print("audit  {:>9,} lines: {:6.1f} s {:4.0f} MB".format(lines, *measure(["audit", spec], lines, subprocess.DEVNULL)))
    for flags in ([], ["--answer"]):
        print("forwarded {}: {:.2f} ms directly, {:.2f} ms through the gateway".format(flags, *added_latency(spec, flags)))
