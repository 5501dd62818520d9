//! Messages of 4,000 and of 40,000 characters, made of what is hardest to read.

use malgwi::Request;

use crate::messages::Application;
use crate::timing::Times;

const CONTENTS: [&str; 22] = [
    "사람 임계값 0.6으로 맞춰줘. ",
    "add truck and bus, ",
    "트럭이랑 ",
    "나무임계값영점삼으로바꿔주고",
    "내일 오후 3시부터 ",
    "next monday at 3 to ",
    "시나리오: 안전모 ",
    "0.5 아니 ",
    "하지 마 ",
    "treshold 파라메터 ",
    "일이삼사오",
    "one two hundred and ",
    "1",
    "1,",
    "1 ",
    "1-",
    "a.b@",
    "가",
    "a",
    "\"",
    "ㅋ",
    "\n.",
];

pub fn measure(apps: &[Application]) {
    println!("\nTen times the length takes so many times as long (and 40,000 characters so many ms)");
    let examples: Vec<_> = apps.iter().filter(|app| app.spec.starts_with("examples")).collect();
    for content in CONTENTS {
        let requests =
            [4_000, 40_000].map(|length| [Request::new(String::from_iter(content.chars().cycle().take(length)))]);
        let growth = |job: &dyn Fn(&Request)| {
            let [short, long] = requests.each_ref().map(|request| Times::of(request, job).mean());
            format!("{:5.1} ({:5.1})", long / short, long / 1e3)
        };
        let extract = growth(&|request| drop(malgwi::extract(request)));
        let parse = growth(&|request| examples.iter().for_each(|app| drop(app.parser.parse(request))));
        println!("extract {extract}, parse with all four examples {parse}: {content:?}");
    }
}
