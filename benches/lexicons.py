#!/usr/bin/env python3
"""The memory and the CPU time that many names cost: in a lexicon file, and in a request's `state`.

usage: benches/lexicons.py [PROGRAM [NAMES…]]
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAM = sys.argv[1] if sys.argv[1:] else "target/release/malgwi"
SIZES = [int(size) for size in sys.argv[2:]] or [100, 100_000, 1_000_000]
CONTACTS = 10_000
SYLLABLES = "가간강고공관광구국금기김나남노대도동두라로리마명모무문미민바박배보부비사산상서선성세소수순시신아안양연영오용우원유윤은이인자장재전정제조주중지진창천최카코타태토파포하한해현호화희"
SPEC = """version: 1
lexicons: {item: items.csv}
state: {contacts: []}
commands:
  order:
    examples: ["[%s](item) 주문해줘", "order [%s](item)"]
    params: {item: {type: choice, lexicon: item}}
  call:
    patterns: ["{who}에게 전화하다", "call {who}"]
    params: {who: {type: choice, lexicon: state.contacts}}
"""


def names(count, syllables):
    """Made-up names, Korean and English by turns. Those in English have two words."""
    draw, found = random.Random(count), {}
    word = lambda: "".join(draw.choice("bdfghklmnprstvz") + draw.choice("aeiou") for _ in range(draw.randint(2, 4))).title()
    while len(found) < count:
        found[f"{word()} {word()}" if len(found) % 2 else "".join(draw.choices(SYLLABLES, k=draw.randint(*syllables)))] = 0
    return list(found)


def mistyped(name):
    """With another second vowel."""
    if name.isascii():
        return name[:3] + ("a" if name[3] != "a" else "e") + name[4:]
    vowel = (ord(name[1]) - ord("가")) // 28 % 21
    return name[0] + chr(ord(name[1]) + 28 * ((4 if vowel != 4 else 0) - vowel)) + name[2:]


class Program:
    """`malgwi parse --jsonl`, whose CPU time and peak memory Linux tells while it runs."""

    def __init__(self, spec):
        arguments = [PROGRAM, "parse", spec, "--jsonl", "--threads", "1"]
        self.process = subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.folder = Path(f"/proc/{self.process.pid}")

    def seconds(self):
        return sum(int(file.read_text().split()[0]) for file in self.folder.glob("task/*/schedstat")) / 1e9

    def megabytes(self):
        return int((self.folder / "status").read_text().split("VmHWM:")[1].split()[0]) / 1024

    def ask(self, request):
        self.process.stdin.write(json.dumps(request, ensure_ascii=False).encode() + b"\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())["status"]

    def time(self, label, requests):
        """The first request builds what is built on demand, and is not timed."""
        self.ask(requests[0])
        start, settled = self.seconds(), sum(self.ask(request) == "ok" for request in requests)
        micros = (self.seconds() - start) / len(requests) * 1e6
        print(f"  {label:16} {micros:6.0f} µs, {self.megabytes():4.0f} MB; {settled} of {len(requests)} ok")

    def close(self):
        self.process.communicate()


def load(folder, items):
    (folder / "items.csv").write_text("\n".join(items))
    (folder / "spec.yaml").write_text(SPEC % (items[0], items[1]))
    program = Program(folder / "spec.yaml")
    program.ask({"text": "hello"})
    return program


def measure(program, some, korean, english, **rest):
    for label, spell in [("a name", str), ("a typo", mistyped), ("no such name", lambda name: name[::-1])]:
        program.time(label, [{"text": (english if name.isascii() else korean) % spell(name), **rest} for name in some])


with tempfile.TemporaryDirectory() as folder:
    for size in SIZES:
        items = names(size, (4, 7))
        program = load(Path(folder), items)
        print(f"{size:,} names load in {program.seconds() * 1e3:.0f} ms and {program.megabytes():.0f} MB")
        measure(program, random.Random(0).choices(items, k=500), "%s 주문해줘", "order %s")
        program.close()
    program, contacts = load(Path(folder), names(100, (4, 7))), names(CONTACTS, (3, 3))
    print(f"{CONTACTS:,} contacts in each request")
    program.time("the JSON alone", [{"text": "hello", "state": {"unread": contacts}}] * 100)
    measure(program, contacts[:100], "%s에게 전화해줘", "call %s", state={"contacts": contacts})
    program.close()
