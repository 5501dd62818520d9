"""A parser travels to other processes with its lexicon files."""

import json
import pickle
import shutil
from pathlib import Path

import pytest
from conftest import CAFE
from distributed import Client

import malgwi
from dask_log import count_commands


def test_a_parser_from_text_pickles() -> None:
    parser = malgwi.Parser(CAFE, lexicon_files={"menu/drinks.csv": "latte,라떼", "other.csv": "left behind"})
    pickled = pickle.dumps(parser)
    assert b"left behind" not in pickled
    assert pickle.loads(pickled).parse("라떼 주문할게요").calls[0].params == {"drink": "latte"}


def test_a_pickle_from_a_newer_version_is_refused(cafe: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    with monkeypatch.context() as newer:
        newer.setattr("malgwi._spec._PICKLE_VERSION", 2)
        pickled = pickle.dumps(malgwi.Parser.from_path(cafe))
    with pytest.raises(ValueError, match="newer malgwi"):
        pickle.loads(pickled)


def test_a_log_is_counted_on_a_dask_cluster_that_has_no_spec(cafe: Path, tmp_path: Path) -> None:
    parser = malgwi.Parser.from_path(cafe)
    shutil.rmtree(cafe.parent)
    texts = ["라떼 주문할게요", "모카 주문해 주세요", "밀크티 주문할게요"]
    lines = [json.dumps({"text": text}, ensure_ascii=False) for text in texts * 100] + ["{cut off", ""]
    for day in range(3):
        (tmp_path / f"{day}.jsonl").write_text("\n".join(lines), "utf-8")
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        counts = count_commands(parser, str(tmp_path / "*.jsonl"), blocksize=4096)
        from_a_worker = cluster.submit(parser.parse, texts[1]).result()
    assert counts == {"order": 600, "(unresolved)": 300, "(bad line)": 3}
    assert from_a_worker.calls[0].params == {"drink": "mocha"}
