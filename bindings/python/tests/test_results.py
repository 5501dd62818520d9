"""Results as Python's objects."""

import pickle
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import pytest
from conftest import NOW

import malgwi
from malgwi import Call, Evidence, Fragment, Interval, Moment, Money, Months, Quantity, Range

KST = timezone(timedelta(hours=9))


def march(day: int, hour: int = 0) -> datetime:
    return datetime(2027, 3, day, hour, tzinfo=KST)


def parser_of(param: str) -> malgwi.Parser:
    return malgwi.Parser("{version: 1, commands: {note: {patterns: ['record {it}'], params: {it: {" + param + "}}}}}")


@pytest.mark.parametrize(
    ("param", "words", "value"),
    [
        ("type: number", "0.1", Decimal("0.1")),
        ("type: number", "three", Decimal(3)),
        ("type: number", "0.0000001", Decimal("0.0000001")),
        ("type: number, list: true", "1.5 and 2.25", [Decimal("1.5"), Decimal("2.25")]),
        ("type: integer", "9007199254740993", 9007199254740993),
        ("type: date", "tomorrow", date(2027, 3, 11)),
        ("type: time", "3:30pm", time(15, 30)),
        ("type: datetime", "tomorrow at 3pm", march(11, 15)),
        ("type: interval", "tomorrow", Interval(march(11), march(12))),
        ("type: interval", "since yesterday", Interval(march(9), None)),
        ("type: duration", "an hour and a half", timedelta(minutes=90)),
        ("type: duration", "500ms", timedelta(milliseconds=500)),
        ("type: duration", "2 weeks", timedelta(days=14)),
        ("type: duration", "18 months", Months(18)),
        ("type: duration", "1 month and 3 days", Months(1, timedelta(days=3))),
        ("type: money", "$19.99", Money(Decimal("19.99"), "USD")),
        ("type: range, of: integer", "between 2 and 5", Range(2, 5)),
        ("type: range, of: money", "at most $5", Range(None, Money(Decimal(5), "USD"))),
        ("type: recurrence", "every Monday", "FREQ=WEEKLY;BYDAY=MO"),
        ("type: text", '"2027-03-11"', "2027-03-11"),
    ],
)
def test_a_parameter_has_its_python_type_and_goes_back_in(param: str, words: str, value: Any) -> None:
    parser = parser_of(param)
    read = parser.parse(f"record {words}", now=NOW).calls[0].params["it"]
    assert (read, type(read)) == (value, type(value))
    assert parser.validate("note", {"it": value}, now=NOW).calls[0].params == {"it": value}


def test_the_fields_of_an_object_have_their_python_types() -> None:
    parser = parser_of("type: object, list: true, params: {day: {type: date}, fee: {type: money}}")
    rows = [{"day": date(2027, 3, 11), "fee": Money(Decimal("1.5"), "USD")}]
    assert parser.validate("note", {"it": rows}, now=NOW).calls[0].params == {"it": rows}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("영점육", Decimal("0.6")),
        ("셋째", 3),
        ("12.5%", Decimal("12.5")),
        ("1.5km", Quantity(Decimal("1.5"), "km")),
        ("3만 5천 원", Money(Decimal(35000), "KRW")),
        ("under $50", Range(None, Money(Decimal(50), "USD"), max_exclusive=True)),
        ("내일 오후 3시", Moment(march(11, 15), "hour")),
        ("한 시간 반", timedelta(minutes=90)),
        ("kim@example.com", "kim@example.com"),
    ],
)
def test_an_extracted_value_has_its_python_type(text: str, value: Any) -> None:
    [found] = malgwi.extract(text, now=NOW).values
    assert (found.value, type(found.value)) == (value, type(value))


def test_alternatives_are_typed_too(booking: malgwi.Parser) -> None:
    assert malgwi.extract("내일 3시", now=NOW).values[0].alternatives == [Moment(march(11, 3), "hour")]
    assert booking.parse("내일 3시에 강당 예약해줘", now=NOW).calls[0].evidence["start"].alternatives == [march(11, 3)]


def test_a_result_has_the_names_of_the_json(camera: malgwi.Parser) -> None:
    parsed = camera.parse("🙂 사람 threshold one point five", id=7)
    assert (parsed.id, parsed.status, parsed.fragments, parsed.questions, parsed.llm) == (7, "invalid", [], [], None)
    [call] = parsed.calls
    assert (call.command, call.status, call.params) == ("set_threshold", "invalid", {"target": "person"})
    assert call.evidence["target"] == Evidence("사람", 2, 4, "lexicon", [])
    assert parsed.text[2:4] == "사람"
    [problem] = call.problems
    assert (problem.param, problem.code, problem.value) == ("value", "out_of_range", 1.5)
    assert problem.message in parsed.reply


def test_a_result_can_be_matched(camera: malgwi.Parser) -> None:
    match camera.parse("사람 임계값 영점육으로 맞춰줘"):
        case malgwi.Parsed("ok", [Call("set_threshold", {"value": value})]):
            assert value == Decimal("0.6")
        case other:
            pytest.fail(repr(other))


def test_a_conversation_goes_on_through_pending(booking: malgwi.Parser) -> None:
    asked = booking.parse("내일 오후 3시에 강당 예약해줘", user=1, now=NOW)
    assert asked.status == "confirm"
    assert booking.parse("네", user=1, now=NOW, pending=asked.pending).status == "ok"
    assert booking.parse("네", user=2, now=NOW, pending=asked.pending).status != "ok"


def test_questions_can_be_answered_by_hand(camera: malgwi.Parser) -> None:
    parsed = camera.parse("타겟에 멧돼지 추가해 줘")
    assert parsed.fragments == [Fragment("멧돼지", 4, 7)]
    answered = camera.parse(parsed.text, answers={parsed.questions[0].id: {"value": "boar"}})
    assert (answered.status, answered.calls[0].params) == ("confirm", {"targets": ["boar"]})


def test_explain_names_each_word(camera: malgwi.Parser) -> None:
    words = camera.explain("사람 임계값 0.6").words
    assert [(word.role, word.label) for word in words[::2]] == [("value", "target"), ("value", "value")]


def test_normalize(camera: malgwi.Parser) -> None:
    assert malgwi.normalize("사과 스물다섯 개").normalized == "사과 25 개"
    assert camera.normalize("car treshold one point five").normalized == "car threshold 1.5"


def test_a_request_takes_python_types(camera: malgwi.Parser) -> None:
    found = malgwi.extract("tomorrow", now=march(10, 10), tz=ZoneInfo("America/New_York"), kinds={"datetime"})
    assert found.values[0].value.at.isoformat() == "2027-03-10T00:00:00-05:00"
    assert camera.parse("버스 임계값 0.5", state={"targets": {"bus"}}, user=None).status == "ok"


def test_half_an_emoji_keeps_its_offset(camera: malgwi.Parser) -> None:
    [found] = malgwi.extract("\ud83d 25").values
    assert (found.start, found.end) == (2, 4)


def test_results_pickle(booking: malgwi.Parser) -> None:
    text = "내일 오후 3시에 강당 예약해줘"
    for result in (booking.parse(text), booking.explain(text), malgwi.extract(text), malgwi.normalize(text)):
        copy = pickle.loads(pickle.dumps(result))
        assert (copy, repr(copy), copy.to_json()) == (result, repr(result), result.to_json())
    assert booking.parse(text) != booking.parse("강당 어디야?")


def test_a_correction_names_the_call_that_it_replaces() -> None:
    parser = malgwi.Parser.from_path(Path(__file__).parents[3] / "tests/it/conversation/spec.yaml")
    now = datetime.fromisoformat("2027-03-10T10:00:00+09:00")
    done = parser.parse("10분 뒤에 거실 불 꺼줘", now=now)
    [call] = parser.parse("아니 20분 뒤에", now=now, context=done.context).calls
    assert call.at == now + timedelta(minutes=20)
    assert call.replaces == malgwi.Replaced("switch_light", done.calls[0].params, now + timedelta(minutes=10))
