import sys
import threading

import pytest

import malgwi


def test_results_keep_their_order_across_threads(camera: malgwi.Parser) -> None:
    parsed = camera.parse_many((f"사람 임계값 {percent}%" for percent in list(range(100)) * 5), threads=3)
    assert [100 * own.calls[0].params["value"] for own in parsed] == list(range(100)) * 5
    assert camera.parse_many([]) == []


def test_a_message_may_replace_the_shared_keys(camera: malgwi.Parser) -> None:
    text = "버스 임계값 0.5"
    parsed = camera.parse_many([text, {"text": text}, {"text": text, "state": None}], state={"targets": ["bus"]})
    assert [own.status for own in parsed] == ["ok", "ok", "invalid"]


def test_a_bad_message_is_raised_or_keeps_its_place(camera: malgwi.Parser) -> None:
    messages = ["고마워", {"text": "고마워", "tz": "Mars"}, 3, {}, "모니터링 시작해줘"]
    parsed = camera.parse_many(messages, return_errors=True)
    outcomes = [own.code if isinstance(own, malgwi.RequestError) else own.status for own in parsed]
    assert outcomes == ["ignored", "bad_request", "bad_request", "bad_request", "ok"]
    with pytest.raises(malgwi.RequestError, match="at index 1"):
        camera.parse_many(messages)
    with pytest.raises(TypeError, match="many messages"):
        camera.parse_many("고마워")


def test_other_threads_run_meanwhile(camera: malgwi.Parser) -> None:
    """Python is told never to switch threads, so the other one runs only if the batch lets go of the GIL."""
    go, ran = threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        assert not ran
        for _ in range(100):
            if not ran:
                camera.parse_many(["사람 임계값 0.5"] * 500, threads=1)
        assert ran
    finally:
        sys.setswitchinterval(interval)
        other.join()
