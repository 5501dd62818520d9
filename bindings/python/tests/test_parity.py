"""The package gives the JSON of the Rust program, byte for byte."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from conftest import ROOT

import malgwi

APPS = sorted(spec.parent for spec in ROOT.glob("examples/*/spec.yaml"))
assert APPS

pytestmark = pytest.mark.parametrize("app", APPS, ids=lambda app: app.name)


def program(arguments: list[Any], requests: list[dict[str, Any]]) -> list[str]:
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    command = ["cargo", "run", "--quiet", "--", *arguments, "--jsonl"]
    done = subprocess.run(command, cwd=ROOT, input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return done.stdout.split("\n")[:-1]


def requests_of(app: Path, parser: malgwi.Parser) -> Iterator[dict[str, Any]]:
    """Every turn of every case, each with what the turn before it left pending."""
    for case in map(json.loads, (app / "cases.jsonl").read_text("utf-8").splitlines()):
        pending = None
        for turn in [*case.get("before", []), {}]:
            request = {**case, **turn, "pending": pending}
            pending = parser.parse(**request).pending
            yield request


def test_parse(app: Path) -> None:
    parser = malgwi.Parser.from_path(app / "spec.yaml")
    requests = list(requests_of(app, parser))
    expected = program(["parse", app / "spec.yaml"], requests)
    assert [parser.parse(**request).to_json() for request in requests] == expected
    assert [parsed.to_dict() for parsed in parser.parse_many(requests)] == [json.loads(line) for line in expected]


def test_the_other_jobs(app: Path) -> None:
    spec = app / "spec.yaml"
    parser = malgwi.Parser.from_path(spec)
    requests = list(requests_of(app, parser))
    for arguments, job in [
        (["parse", spec, "--explain"], parser.explain),
        (["extract"], malgwi.extract),
        (["normalize"], malgwi.normalize),
        (["normalize", "--spec", spec], parser.normalize),
    ]:
        assert [job(**request).to_json() for request in requests] == program(arguments, requests)


def test_typed_values_validate_as_their_json_does(app: Path) -> None:
    parser = malgwi.Parser.from_path(app / "spec.yaml")
    calls, results = [], []
    for request in requests_of(app, parser):
        parsed = parser.parse(**request)
        for call, plain in zip(parsed.calls, parsed.to_dict()["calls"], strict=True):
            calls.append({**request, "command": call.command, "params": plain["params"]})
            results.append(parser.validate(call.command, call.params, **request).to_json())
    assert results
    assert results == program(["validate", app / "spec.yaml"], calls)
