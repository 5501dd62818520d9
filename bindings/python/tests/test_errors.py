import pickle
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any

import pytest
from conftest import CAFE

import malgwi

LOOP: dict[str, Any] = {}
LOOP["loop"] = LOOP


def test_a_faulty_spec_lists_its_faults() -> None:
    with pytest.raises(malgwi.SpecError, match="did you mean `examples`") as caught:
        malgwi.Parser("version: 1\ncommands:\n  greet: {exampels: [hello]}")
    fault = caught.value.faults[0]
    assert (fault.file, fault.line, fault.column) == ("<spec>", 3, 11)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.faults) == (str(caught.value), caught.value.faults)


def test_absent_files_are_named(cafe: Path) -> None:
    with pytest.raises(FileNotFoundError, match=r"absent\.yaml"):
        malgwi.Parser.from_path(cafe.with_name("absent.yaml"))
    with pytest.raises(malgwi.SpecError, match="not in `lexicon_files`"):
        malgwi.Parser(CAFE)
    with pytest.raises(TypeError, match="from_path"):
        malgwi.Parser(cafe)
    (cafe.parent / "menu/drinks.csv").unlink()
    with pytest.raises(malgwi.SpecError, match=r"cannot read the lexicon file `menu/drinks\.csv`.*No such file"):
        malgwi.Parser.from_path(cafe)


def test_a_file_from_korean_windows_needs_its_encoding(cafe: Path) -> None:
    drinks = cafe.parent / "menu/drinks.csv"
    drinks.write_bytes("latte,라떼\r\n".encode("cp949"))
    with pytest.raises(malgwi.SpecError, match="cp949") as caught:
        malgwi.Parser.from_path(cafe)
    assert caught.value.faults[0].file == str(drinks)
    parser = pickle.loads(pickle.dumps(malgwi.Parser.from_path(cafe, encoding="cp949")))
    assert parser.parse("라떼 주문할게요").calls[0].params == {"drink": "latte"}


@pytest.mark.parametrize(
    ("text", "keys", "code", "cause"),
    [
        (None, {}, "bad_request", "no `text`"),
        (b"hello", {}, "bad_request", "must be a string, not bytes"),
        ("가" * 40_001, {}, "too_long", "40000 characters"),
        ("hello", {"tz": "Mars/Olympus"}, "bad_request", "IANA time zone"),
        ("hello", {"now": datetime.fromisoformat("2027-03-10T10:00")}, "bad_request", "needs a time zone"),
        ("hello", {"roles": "staff"}, "bad_request", "expected a sequence"),
        ("hello", {"state": {"it": object()}}, "bad_request", "object has no form in JSON"),
        ("hello", {"state": {"it": Decimal("NaN")}}, "bad_request", "nan has no form"),
        ("hello", {"state": {"it": Decimal("0.12345678901234567890")}}, "bad_request", "more digits"),
        ("hello", {"state": {"it": -timedelta(hours=1)}}, "bad_request", "negative"),
        ("hello", {"state": LOOP}, "bad_request", "holds itself"),
        ("hello", {"id": 10**30}, "bad_request", "too (big|large)"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_request_names_its_cause(camera: malgwi.Parser, text: Any, keys: Any, code: str, cause: str) -> None:
    with pytest.raises(malgwi.RequestError, match=cause) as caught:
        camera.parse(text, **keys)
    assert pickle.loads(pickle.dumps(caught.value)).code == code


def test_an_unknown_command_is_an_error(camera: malgwi.Parser) -> None:
    with pytest.raises(malgwi.RequestError) as caught:
        camera.validate("reboot")
    assert caught.value.code == "unknown_command"
