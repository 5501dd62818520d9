//! The time for one message of each sort. `benches/compare` sets these beside other parsers.

use std::hint::black_box;

use criterion::Criterion;
use malgwi::{Parser, Request};

const MESSAGES: [(&str, &str); 7] = [
    ("no values", "모니터링 시작해주세요."),
    ("korean", "사람에 대한 threshold를 0.6으로 맞춰줘."),
    ("no spaces", "나무임계값영점삼으로바꿔줄래?"),
    ("english", "set the dog threshold to sixty percent"),
    ("typo", "set the dog treshold to sixty percent"),
    ("invalid", "사람 threshold one point five"),
    ("unread word", "타겟에 굴착기 추가해"),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let spec = include_str!("../examples/camera/spec.yaml");
    let parser: Parser = spec.parse()?;
    let mut criterion = Criterion::default().configure_from_args();
    for (name, text) in MESSAGES {
        let request = Request::new(text);
        criterion.bench_function(&format!("parse/{name}"), |run| run.iter(|| parser.parse(black_box(&request))));
    }
    let request = Request::new("다음 주 화요일 저녁 7시에 2만 원 보내줘");
    criterion.bench_function("extract", |run| run.iter(|| malgwi::extract(black_box(&request))));
    criterion.bench_function("load", |run| run.iter(|| black_box(spec).parse::<Parser>()));
    criterion.final_summary();
    Ok(())
}
