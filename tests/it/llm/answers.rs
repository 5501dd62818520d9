//! A host that answers the questions itself.

use malgwi::{ChosenBy, Parsed, Parser, PromptError, Prompts, QuestionKind, ReadBy, Status};
use serde_json::{Value, json};

use super::apps::{self, request};

const HOME: &str = "
version: 1
trust_llm: true
lexicons:
  sport: {swimming: [수영], yoga: [요가], tennis: [테니스]}
commands:
  lock_door: {description: Lock the door, patterns: [문 잠그다, lock door]}
  deploy: {description: Deploy the site, patterns: [deploy site]}
  classes:
    description: Find classes
    patterns: ['[{sport}] 수업 [있다|찾다]']
    examples: ['[요가](sport) 수업 있어?']
    params: {sport: {type: choice, lexicon: sport, optional: true}}
  book:
    description: Book the hall
    patterns: ['{day} 강당 예약하다', 'book hall [on] {day}']
    params: {day: {type: date, max: in 400 days}}
  volume:
    description: Set the volume
    patterns: ['볼륨 {level} 맞추다', 'set volume to {level}']
    params: {level: {type: integer, min: 1, max: 9}}
  note:
    description: Write a note down
    params: {body: {type: text}}
  wipe: {description: Wipe the disk, llm: false, patterns: [wipe disk]}
";

fn home(text: &str, answers: &[&str]) -> Parsed {
    apps::answered(&HOME.parse().unwrap(), request(text), answers).1
}

fn calls(parsed: &Parsed) -> Value {
    parsed.calls().iter().map(|call| json!({call.command(): call.params()})).collect()
}

#[test]
fn an_open_choice_gets_its_label_and_waits_for_a_yes() {
    let parser = apps::parser("camera");
    let (_, parsed) = apps::answered(&parser, request("타겟에 트럭이랑 굴착기 추가해 줘"), &["Excavator"]);
    assert_eq!(
        (parsed.status(), calls(&parsed)),
        (Status::Confirm, json!([{"add_target": {"targets": ["truck", "excavator"]}}]))
    );
    assert_eq!(parsed.calls()[0].evidence("targets").unwrap().by, ReadBy::Llm);
    let confirmed = parser.parse(&request("응").pending(parsed.pending())).unwrap();
    assert_eq!((confirmed.status(), calls(&confirmed)), (Status::Ok, calls(&parsed)));
}

#[test]
fn a_question_is_about_a_whole_word() {
    let parser = apps::parser("camera");
    for animal in ["오소리", "수달"] {
        let parsed = parser.parse(&request(&format!("타겟에 {animal} 추가해 줘"))).unwrap();
        assert!(parsed.questions()[0].prompt().contains(&format!("\"{animal}\"")), "{parsed:?}");
    }
}

#[test]
fn a_call_points_at_values_that_the_rules_then_read() {
    let parsed = home("볼륨 7로 뿌셔줘", &["volume; level={1}"]);
    assert_eq!((parsed.status(), calls(&parsed)), (Status::Ok, json!([{"volume": {"level": 7}}])));
    assert_eq!(parsed.calls()[0].by(), ChosenBy::Llm);
    assert_eq!(home("볼륨 70으로 뿌셔줘", &["volume; level={1}"]).status(), Status::Invalid);
    assert_eq!(home("볼륨 7로 뿌셔줘", &["volume; level=3"]).status(), Status::Unresolved);
}

#[test]
fn the_users_words_for_a_choice_get_one_more_round() {
    let (parser, text, call) = (apps::trusting("camera"), "굴착기도 눈여겨봐 줘", "add_target; targets=굴착기");
    let (_, routed) = apps::answered(&parser, request(text), &[call]);
    assert_eq!(routed.questions().iter().map(|own| own.kind()).collect::<Vec<_>>(), [QuestionKind::Value]);
    let (_, parsed) = apps::answered(&parser, request(text), &[call, "excavator"]);
    assert_eq!((parsed.status(), calls(&parsed)), (Status::Ok, json!([{"add_target": {"targets": ["excavator"]}}])));
}

#[test]
fn a_phrase_is_read_by_the_grammar_and_held_to_the_bounds() {
    assert_eq!(calls(&home("book the hall on Zorbleday", &["December 24"])), json!([{"book": {"day": "2027-12-24"}}]));
    assert_eq!(home("set the volume to umpteen", &["500"]).status(), Status::Invalid);
    for useless in ["loud", "tomorrow", "5 or 6", ""] {
        let parsed = home("set the volume to umpteen", &[useless]);
        let kinds: Vec<_> = parsed.questions().iter().map(|own| own.kind()).collect();
        assert_eq!((parsed.status(), kinds), (Status::Unresolved, vec![QuestionKind::Call]), "{useless}");
    }
}

#[test]
fn a_text_is_only_ever_a_part_of_the_message() {
    let parsed = home("jot down buy oat milk", &["note; body=buy oat milk"]);
    assert_eq!((parsed.status(), calls(&parsed)), (Status::Ok, json!([{"note": {"body": "buy oat milk"}}])));
    let parsed = home("jot down buy 12 eggs", &["note; body=buy {1:number} eggs"]);
    assert_eq!(calls(&parsed), json!([{"note": {"body": "buy 12 eggs"}}]));
    for made_up in ["buy milk", "uy oat"] {
        assert_eq!(
            home("jot down buy oat milk", &[&format!("note; body={made_up}")]).status(),
            Status::Unresolved,
            "{made_up}"
        );
    }
}

#[test]
fn no_answer_passes_over_an_opposite_or_picks_a_barred_command() {
    for (text, answers) in [
        ("unlock the door", &["lock_door"][..]),
        ("undeploy the site", &["deploy"]),
        ("postpone deploying the site", &["deploy"]),
        ("내일 강당 예약 풀어줘", &["book; day=내일"]),
        ("골프 수업 있어?", &["none", "none"]),
        ("frobnicate the disk", &["wipe"]),
        ("wipe the disk zorbly", &["wipe"]),
    ] {
        assert_eq!(home(text, answers).status(), Status::Unresolved, "{text}");
    }
}

#[test]
fn words_that_add_nothing_are_passed_over_only_on_an_answer() {
    assert_eq!(home("lock the door snugly", &[]).status(), Status::Unresolved);
    assert_eq!(home("lock the door snugly", &["none"]).status(), Status::Unresolved);
    let parsed = home("lock the door snugly", &["lock_door"]);
    assert_eq!((parsed.status(), parsed.calls()[0].by()), (Status::Ok, ChosenBy::Llm));
}

#[test]
fn what_is_no_request_is_ignored_unless_it_is_addressed_to_the_bot() {
    let parser: Parser = HOME.parse().unwrap();
    assert_eq!(apps::answered(&parser, request("zorble blip?"), &["no_request"]).1.status(), Status::Ignored);
    let mentioned = request("zorble blip?").mentioned(true);
    assert_eq!(apps::answered(&parser, mentioned, &["no_request"]).1.status(), Status::Unresolved);
}

#[test]
fn each_request_of_a_message_keeps_its_place() {
    let parsed = home("볼륨 7로 뿌셔줘. 그리고 문 잠가줘", &["volume; level={1}"]);
    assert_eq!(calls(&parsed), json!([{"volume": {"level": 7}}, {"lock_door": {}}]));
    let parsed = home("lock the door and jot down oat milk", &["lock_door & note; body=oat milk"]);
    assert_eq!(calls(&parsed), json!([{"lock_door": {}}, {"note": {"body": "oat milk"}}]));
    let twice = home("set the volume to zorblax. set the volume to zorblix", &["3"]);
    assert_eq!(twice.status(), Status::Unresolved);
    let parser: Parser = "
        {version: 1, commands: {look: {description: Look up, free_text: true}, act: {description: Do, free_text: true}}}"
        .parse()
        .unwrap();
    for text in ["what's the weather in Jeju? also text mom that I landed", "환율 알려주고 형한테 전화 걸어줘"]
    {
        let (_, parsed) = apps::answered(&parser, request(text), &["look & act"]);
        assert_eq!(calls(&parsed), json!([{"look": {}}, {"act": {}}]), "{text}");
    }
}

#[test]
fn a_big_lexicon_offers_its_nearest_values() {
    let rows: String =
        (0..5_000).map(|n| format!("item_{n},품목{n}\n")).chain(["americano,아메리카노\n".into()]).collect();
    let source = "{version: 1, lexicons: {drink: d.csv}, commands: {order: {patterns: ['{drink} 주문하다'],
        params: {drink: {type: choice, lexicon: drink, fuzzy: false}}}}}";
    let parser = Parser::new(malgwi::SpecLoader::new().lexicon_file("d.csv", rows).load_str(source).unwrap());
    let parsed = parser.parse(&request("아메뤼까노우 주문해줘")).unwrap();
    let options = parsed.questions()[0].schema()["properties"]["value"]["enum"].as_array().unwrap();
    assert!(options.len() <= 10 && options[0] == "americano", "{options:?}");
}

#[test]
fn an_id_depends_only_on_the_content() {
    let id = |text| home(text, &[]).questions()[0].id().to_owned();
    assert_eq!(id("볼륨 7로 뿌셔줘"), id("볼륨 3로 뿌셔줘"));
    assert_ne!(id("볼륨 7로 뿌셔줘"), id("볼륨 7로 조져줘"));
}

#[test]
fn too_many_fragments_get_no_questions() {
    let parser = apps::parser("camera");
    for (fragments, questions) in [(16, 16), (17, 0)] {
        let text: String =
            ('a'..='z').take(fragments).map(|c| format!("add cats and zorbl{c}x to the targets. ")).collect();
        let parsed = parser.parse(&request(&text)).unwrap();
        assert_eq!((parsed.status(), parsed.questions().len()), (Status::Unresolved, questions));
    }
}

#[test]
fn prompts_can_be_replaced() {
    let prompts = Prompts::default().with("call", "골라라 {{text}}\n{{commands}}").unwrap();
    let parser = HOME.parse::<Parser>().unwrap().with_prompts(prompts);
    let parsed = parser.parse(&request("zorble {{commands}}?")).unwrap();
    assert!(parsed.questions()[0].prompt().starts_with("골라라 \"zorble {{commands}}"));
    assert_eq!(Prompts::default().with("route", "{{commands}}"), Err(PromptError::NoText));
    assert_eq!(Prompts::default().with("route", "{{text}}{{type}}"), Err(PromptError::UnknownSlot("type".into())));
}
