"""Times the example cases from Rust and from Python in turns, and prints the ratios.

Install a release build of the package first. The Rust half is built here, with the same profile.
"""

import json
import os
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import perf_counter_ns
from typing import Any

import malgwi

ROOT = Path(__file__).resolve().parents[3]
ROUNDS = 300
BATCH_REPEATS = 50

Messages = list[tuple[str, dict[str, Any]]]


def call(parser: malgwi.Parser, messages: Messages) -> None:
    for text, keys in messages:
        _ = parser.parse(text, **keys).status


def call_and_read(parser: malgwi.Parser, messages: Messages) -> None:
    for text, keys in messages:
        parsed = parser.parse(text, **keys)
        _ = parsed.status, parsed.reply, parsed.pending, [own.params for own in parsed.calls]


def timed(job: Callable[[], object]) -> int:
    start = perf_counter_ns()
    job()
    return perf_counter_ns() - start


def messages_of(app: Path) -> Messages:
    cases = map(json.loads, (app / "cases.jsonl").read_text("utf-8").splitlines())
    keys = ("now", "channel", "mentioned", "roles", "state")
    return [(case["text"], {key: case[key] for key in keys if key in case}) for case in cases if "before" not in case]


def measure(app: Path, rust: subprocess.Popen[str]) -> dict[str, float]:
    """The best round of each way, in nanoseconds for all the messages."""
    parser, messages = malgwi.Parser.from_path(app / "spec.yaml"), messages_of(app)
    requests = [{"text": text, **keys} for text, keys in messages]

    def in_rust() -> int:
        assert rust.stdin
        assert rust.stdout
        print(app / "spec.yaml", json.dumps(requests), sep="\t", file=rust.stdin, flush=True)
        return int(rust.stdout.readline())

    ways: dict[str, Callable[[], int]] = {
        "Rust": in_rust,
        "parse, and read the status": partial(timed, partial(call, parser, messages)),
        "parse, and read the calls too": partial(timed, partial(call_and_read, parser, messages)),
    }
    rounds = [[way() for way in ways.values()] for _ in range(ROUNDS)]
    best: dict[str, float] = dict(zip(ways, map(min, zip(*rounds, strict=True)), strict=True))
    for threads in sorted({1, os.cpu_count() or 1}):
        batch = partial(parser.parse_many, requests * BATCH_REPEATS, threads=threads)
        best[f"parse_many, threads={threads}"] = min(timed(batch) for _ in range(ROUNDS // 10)) / BATCH_REPEATS
    return best


def main() -> None:
    apps = sorted(spec.parent for spec in ROOT.glob("examples/*/spec.yaml"))
    bench = ["cargo", "bench", "--quiet", "--package", "malgwi-python", "--bench", "rust_time"]
    with subprocess.Popen(bench, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as rust:
        measured = [measure(app, rust) for app in apps]
    count = sum(len(messages_of(app)) for app in apps)
    print(f"{count} messages of {len(apps)} applications{'µs each':>14}  ratio  worst application")
    for way in measured[0]:
        total, in_rust = (sum(app[name] for app in measured) for name in (way, "Rust"))
        worst = max(app[way] / app["Rust"] for app in measured)
        print(f"{way:<34}{total / count / 1000:>10.1f}{total / in_rust:>7.2f}{worst:>7.2f}")


if __name__ == "__main__":
    main()
