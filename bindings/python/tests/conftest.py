from pathlib import Path

import pytest

import malgwi

ROOT = Path(__file__).resolve().parents[3]
NOW = "2027-03-10T10:00:00+09:00"

CAFE = """
version: 1
lexicons: {drink: menu/drinks.csv}
commands:
  order:
    patterns: ["{drink} 주문하다"]
    params: {drink: {type: choice, lexicon: drink}}
"""


def spec_of(app: str) -> Path:
    return ROOT / "examples" / app / "spec.yaml"


@pytest.fixture(scope="session")
def camera() -> malgwi.Parser:
    return malgwi.Parser.from_path(spec_of("camera"))


@pytest.fixture(scope="session")
def booking() -> malgwi.Parser:
    return malgwi.Parser.from_path(spec_of("booking"))


@pytest.fixture
def cafe(tmp_path: Path) -> Path:
    """A spec with a lexicon file, in a folder of its own."""
    (tmp_path / "cafe/menu").mkdir(parents=True)
    (tmp_path / "cafe/menu/drinks.csv").write_text("latte,라떼\nmocha,모카\n", "utf-8")
    (tmp_path / "cafe/spec.yaml").write_text(CAFE, "utf-8")
    return tmp_path / "cafe/spec.yaml"
