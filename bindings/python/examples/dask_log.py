"""Counts what a log of requests asks for, on a Dask cluster.

python dask_log.py SPEC 'logs/*.jsonl' [SCHEDULER]
"""

import json
import sys
from collections import Counter
from collections.abc import Iterable

import dask.bag
from distributed import Client

import malgwi


def tally(lines: Iterable[str], parser: malgwi.Parser) -> list[Counter[str]]:
    """Runs on a worker, which needs the package and none of the spec's files."""
    counts: Counter[str] = Counter()
    # Dask keeps the cores busy already.
    for parsed in parser.parse_many((_request(line) for line in lines if line.strip()), threads=1, return_errors=True):
        if isinstance(parsed, malgwi.RequestError):
            counts["(bad line)"] += 1
        elif parsed.status in ("ok", "confirm"):
            counts.update(call.command for call in parsed.calls)
        else:
            counts[f"({parsed.status})"] += 1
    return [counts]


def _request(line: str) -> dict[str, object]:
    try:
        return dict(json.loads(line))
    except (TypeError, ValueError):
        return {}  # refused in its turn, since it has no text


def count_commands(parser: malgwi.Parser, files: str, blocksize: int = 8 << 20) -> Counter[str]:
    lines = dask.bag.read_text(files, blocksize=blocksize, encoding="utf-8-sig")
    return sum(lines.map_partitions(tally, parser).compute(), Counter())


if __name__ == "__main__":
    spec, files, *scheduler = sys.argv[1:]
    with Client(*scheduler) if scheduler else Client(host="127.0.0.1", dashboard_address=None):
        for name, count in count_commands(malgwi.Parser.from_path(spec), files).most_common():
            print(f"{count:>10}  {name}")
