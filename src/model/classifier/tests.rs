use super::*;
use crate::text::Text;

const PRINTER: usize = 0;
const PARKING: usize = 1;
const LEAVE: usize = 2;
const PASSWORD: usize = 3;

const HELP_DESK: [&str; 4] = [
    "프린터가 안 돼요|프린터에 종이가 걸렸어요|3층 프린터 토너 갈아주세요|인쇄가 안 나와요|컬러 인쇄가 흐리게 나와요|\
     프린터 드라이버 설치해 주세요|the printer is jammed|my printer is out of toner|I can't print anything|\
     printing is very slow today",
    "방문 차량 주차 등록해 주세요|주차권 받을 수 있나요|주차장 자리 있어요?|정기 주차 신청할게요|차량 번호 바꾸고 싶어요|\
     손님 주차 등록 부탁드려요|register my car for parking|where can visitors park|I need a parking pass|\
     is the parking garage full",
    "연차 며칠 남았어요?|내일 휴가 쓸게요|오후 반차 신청합니다|여름 휴가 신청하고 싶어요|남은 연차 알려주세요|\
     금요일에 연차 낼게요|how many vacation days do I have|I want to take a day off|book my vacation for next week|\
     request annual leave",
    "비밀번호를 잊어버렸어요|비밀번호 초기화해 주세요|계정이 잠겼어요|로그인이 안 돼요|메일 비밀번호 바꾸고 싶어요|\
     비번 재설정 부탁드려요|I forgot my password|reset my password please|my account is locked|I can't log in",
];

fn sample(message: &str) -> Sample {
    let text = Text::new(message);
    Sample::new(&text, text.whole(), [])
}

fn help_desk() -> Vec<(usize, Sample)> {
    let examples = |(class, all): (usize, &'static str)| all.split('|').map(move |example| (class, sample(example)));
    HELP_DESK.into_iter().enumerate().flat_map(examples).collect()
}

fn train(classes: usize, examples: &[(usize, Sample)]) -> Classifier {
    Classifier::train(classes, examples, true)
}

fn best(classifier: &Classifier, message: &str) -> Option<Ranked> {
    classifier.rank(&sample(message), |_| true).first().copied()
}

fn confidence(classifier: &Classifier, message: &str) -> f64 {
    best(classifier, message).map_or(0.0, |best| best.confidence)
}

/// Two words that belong to `topic`, among three that any topic may have.
fn invented(topic: usize, serial: usize) -> String {
    let word = |group: usize, choices: u64, place: u64| {
        let index = group as u64 * 100 + sample::hash(place, &[topic as u64, serial as u64]) % choices;
        let syllable = |half| char::from_u32(0xAC00 + (sample::hash(half, &[index]) % 11_172) as u32).unwrap();
        String::from_iter([syllable(0), syllable(1)])
    };
    [word(0, 30, 0), word(topic + 1, 4, 1), word(0, 30, 2), word(topic + 1, 4, 3), word(0, 30, 4)].join(" ")
}

fn invented_examples(classes: usize, each: usize, topic_of: impl Fn(usize) -> usize) -> Vec<(usize, Sample)> {
    let example = |serial| (serial % classes, sample(&invented(topic_of(serial % classes), serial)));
    (0..classes * each).map(example).collect()
}

#[test]
fn new_wordings_find_their_class() {
    let classifier = train(4, &help_desk());
    for (message, class) in [
        ("프린터에 종이 걸렸는데요", PRINTER),
        ("프린터토너갈아줘", PRINTER),
        ("the printr is jamed", PRINTER),
        ("방문객 주차 등록할게요", PARKING),
        ("PARKING PASS please", PARKING),
        ("연차 얼마나 남았나요", LEAVE),
        ("비밀번호 초기화 좀", PASSWORD),
        ("forgot the passwords again", PASSWORD),
    ] {
        let best = best(&classifier, message).unwrap();
        assert!(best.class == class && best.confidence > 0.5, "{message}: {best:?}");
    }
}

#[test]
fn what_fits_no_class_gets_little_confidence() {
    let classifier = train(4, &help_desk());
    for message in
        ["점심 메뉴 추천해 주세요", "어제 축구 봤어요?", "what is the capital of Peru", "ㅋㅋㅋ", "12345", "你好"]
    {
        assert!(confidence(&classifier, message) < 0.5, "{message}: {:?}", best(&classifier, message));
    }
}

#[test]
fn a_class_off_offer_is_not_given_and_lends_nothing() {
    let classifier = train(4, &help_desk());
    let ranked = classifier.rank(&sample("비밀번호 초기화해 주세요"), |class| class != PASSWORD);
    assert!(!ranked.is_empty());
    assert!(ranked.iter().all(|other| other.class != PASSWORD && other.confidence < 0.05), "{ranked:?}");
}

#[test]
fn order_and_repeats_of_examples_change_nothing() {
    let shuffled: Vec<_> = help_desk().into_iter().rev().chain(help_desk().into_iter().step_by(3)).collect();
    let rank = |examples: &[_]| train(4, examples).rank(&sample("주차 신청이 안 돼요"), |_| true);
    assert_eq!(rank(&help_desk()), rank(&shuffled));
}

#[test]
fn extra_features_carry_words_that_no_example_has() {
    let with_meaning = |message, meaning| {
        let text = Text::new(message);
        Sample::new(&text, text.whole(), [meaning])
    };
    let classifier = train(2, &[(0, with_meaning("지워", 7)), (1, with_meaning("보내", 8))]);
    assert_eq!(classifier.rank(&with_meaning("erase", 7), |_| true)[0].class, 0);
    assert_eq!(classifier.rank(&with_meaning("send", 8), |_| true)[0].class, 1);
}

#[test]
fn many_examples_give_sure_answers_in_scope_only() {
    let classes = svm::LANES + 2;
    let classifier = train(classes, &invented_examples(classes, 25, |class| class));
    for class in 0..classes {
        let best = best(&classifier, &invented(class, 10_000)).unwrap();
        assert!(best.class == class && best.confidence > 0.9, "{class}: {best:?}");
        assert!(confidence(&classifier, &invented(classes + class, 10_000)) < 0.5);
    }
}

#[test]
fn classes_that_cannot_be_told_apart_share_the_confidence() {
    let classifier = train(4, &invented_examples(4, 160, |class| class / 2));
    let mean = (1_000..1_050).map(|serial| confidence(&classifier, &invented(0, serial))).sum::<f64>() / 50.0;
    assert!((0.4..0.7).contains(&mean), "{mean}");
}

#[test]
fn nothing_to_go_on_gives_no_class() {
    assert_eq!(best(&train(0, &[]), "hello"), None);
    assert_eq!(best(&train(2, &[(0, sample("")), (5, sample("hello"))]), "hello"), None);
    assert_eq!(best(&train(4, &help_desk()), ""), None);
}
