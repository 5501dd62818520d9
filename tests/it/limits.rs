//! Each limit takes what is at it, refuses what is past it, and can be changed.

use malgwi::{Limits, Parser, Request, RequestError, SpecLoader, Status};

const SPEC: &str = "
version: 1
lexicons: {drink: {latte: [라떼], tea: [홍차]}}
commands:
  order:
    patterns: ['{drink} 주문하다', 'order {drink}']
    params: {drink: {type: choice, lexicon: drink}}
";

fn limits(change: impl FnOnce(&mut Limits)) -> Limits {
    let mut limits = Limits::default();
    change(&mut limits);
    limits
}

fn loader(change: impl FnOnce(&mut Limits)) -> SpecLoader {
    SpecLoader::new().limits(limits(change))
}

fn parser(change: impl FnOnce(&mut Limits)) -> Parser {
    Parser::new(loader(change).load_str(SPEC).unwrap())
}

#[track_caller]
fn assert_refused(loader: &SpecLoader, source: &str, reason: &str) {
    let error = loader.load_str(source).expect_err("it loads");
    assert!(error.faults()[0].message().contains(reason), "{error}");
}

fn limit_of(error: &RequestError) -> usize {
    let RequestError::TooLong { limit, .. } = error else { panic!("{error}") };
    *limit
}

fn with_pattern(pattern: &str, rules: impl IntoIterator<Item = String>) -> String {
    let rules = Vec::from_iter(rules).join(", ");
    format!("version: 1\nrules: {{{rules}}}\ncommands:\n  go:\n    patterns: ['{pattern}']")
}

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), inner, &close.repeat(depth)].concat()
}

#[test]
fn a_message_is_measured_in_characters_by_every_job() {
    for limit in [10, 40_000, 50_000] {
        let (limits, parser) = (limits(|own| own.message_chars = limit), parser(|own| own.message_chars = limit));
        for (length, expected) in [(limit, None), (limit + 1, Some(limit))] {
            let text = format!("{:\u{3000}<length$}", "라떼");
            let request = Request::new(&text);
            let errors = [
                parser.parse(&request).err(),
                parser.explain(&request).err(),
                parser.normalize(&request).err(),
                parser.validate(&Request::tool_call("order").param("drink", text)).err(),
                malgwi::extract_within(&request, &limits).err(),
                malgwi::normalize_within(&request, &limits).err(),
            ];
            assert!(errors.iter().all(|error| error.as_ref().map(limit_of) == expected), "{length}: {errors:?}");
        }
    }
    let request = Request::new("가".repeat(40_001));
    assert_eq!(limit_of(&malgwi::extract(&request).unwrap_err()), 40_000);
    assert_eq!(limit_of(&malgwi::normalize(&request).unwrap_err()), 40_000);
}

/// Anything that recursed on these would run out of stack.
#[test]
fn awkward_messages_at_the_limit_are_answered() {
    let parser = parser(|_| ());
    for piece in ["9", ",", "\"", "(", "a", "\u{301}"] {
        let request = Request::new(String::from_iter(piece.chars().cycle().take(40_000)));
        assert!(parser.parse(&request).unwrap().calls().is_empty(), "{piece}");
        assert!(malgwi::extract(&request).is_ok() && malgwi::normalize(&request).is_ok(), "{piece}");
    }
}

#[test]
fn request_size() {
    let json = |size: usize| format!(r#"{{"text": "{}"}}"#, "a".repeat(size - 12));
    assert!(Request::from_json(&json(4 << 20)).is_ok());
    let error = Request::from_json(&json((4 << 20) + 1)).unwrap_err();
    assert_eq!((error.code(), &*error.to_string()), ("too_long", "the request is larger than 4194304 bytes"));
    assert!(Request::from_json_within(&json(5 << 20), &limits(|own| own.request_bytes = 5 << 20)).is_ok());

    let deep = format!(r#"{{"state": {{"a": {}}}}}"#, nested("[", "", "]", 100_000));
    assert_eq!(Request::from_json(&deep).unwrap_err().code(), "bad_request");
}

#[test]
fn calls_in_a_message() {
    let orders = |count| Request::new("order tea. ".repeat(count));
    assert_eq!(parser(|_| ()).parse(&orders(64)).unwrap().calls().len(), 64);
    assert_eq!(parser(|own| own.calls = 65).parse(&orders(65)).unwrap().calls().len(), 65);

    let refused = parser(|_| ()).parse(&orders(65)).unwrap();
    assert_eq!((refused.status(), refused.calls(), refused.questions()), (Status::Unresolved, &[][..], &[][..]));
    assert_eq!(refused.reply(), "That is too many requests at once: the most is 64. Please send fewer.");
}

#[test]
fn questions_about_a_message() {
    let request = Request::new("타겟에 굴착기랑 크레인 추가해줘");
    for (limit, asked) in [(2, 2), (1, 0)] {
        let parser = Parser::new(loader(|own| own.questions = limit).load_path("examples/camera/spec.yaml").unwrap());
        let parsed = parser.parse(&request).unwrap();
        assert_eq!((parsed.status(), parsed.questions().len()), (Status::Unresolved, asked));
    }
}

#[test]
fn spec_size() {
    assert!(loader(|own| own.spec_bytes = SPEC.len()).load_str(SPEC).is_ok());
    assert_refused(&loader(|own| own.spec_bytes = SPEC.len() - 1), SPEC, "the spec is larger than");
    let too_large = " ".repeat((32 << 20) + 1);
    assert_refused(&SpecLoader::new(), &too_large, "larger than 33554432 bytes");
    assert!(matches!(malgwi::import(&too_large), Err(malgwi::ImportError::TooLarge { .. })));
}

#[test]
fn lexicon_size_and_names() {
    let source = SPEC.replace("{latte: [라떼], tea: [홍차]}", "drinks.csv");
    let of_size = |bytes| loader(|own| own.lexicon_bytes = bytes).lexicon_file("drinks.csv", "latte,tea");
    assert!(of_size(9).load_str(&source).is_ok());
    assert_refused(&of_size(8), &source, "larger than 8 bytes");

    assert!(loader(|own| own.lexicon_names = 4).load_str(SPEC).is_ok());
    assert_refused(&loader(|own| own.lexicon_names = 3), SPEC, "more than 3 names");
    assert_refused(
        &loader(|own| own.lexicon_names = 1).lexicon_file("drinks.csv", "a,b"),
        &source,
        "more than 1 names",
    );
}

/// A sparse file takes no room on the disk, but it would in memory.
#[test]
#[cfg(target_os = "linux")]
fn a_huge_file_is_not_read_to_its_end() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 40).unwrap();
    let error = SpecLoader::new().load_path(&file).err().unwrap();
    assert!(error.to_string().contains("the spec is larger than"), "{error}");

    let spec = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&spec, SPEC.replace("{latte: [라떼], tea: [홍차]}", file.path().to_str().unwrap())).unwrap();
    let error = SpecLoader::new().load_path(&spec).err().unwrap();
    assert!(error.to_string().contains("this lexicon file is larger than"), "{error}");
}

#[test]
fn nesting_of_brackets_rules_and_yaml() {
    let brackets = |depth| with_pattern(&format!("go {}", nested("[on ", "", "]", depth)), []);
    let chain = |length: usize| {
        let links = (1..length).map(|at| format!("r{at}: '<r{}>'", at + 1));
        with_pattern("<r1>", links.chain([format!("r{length}: go")]))
    };
    let lists = |depth: usize| format!("{SPEC}state: {{a: {}}}", nested("[", "1", "]", depth - 2));
    for source in [&brackets as &dyn Fn(usize) -> String, &chain, &lists] {
        let parser: Parser = source(32).parse().unwrap();
        assert!(parser.parse(&Request::new("go on on")).is_ok());
        assert_refused(&SpecLoader::new(), &source(33), "more than 32 deep");
        assert!(loader(|own| own.nesting = 33).load_str(&source(33)).is_ok());
        assert!(loader(|own| own.nesting = usize::MAX).load_str(&source(2_000)).is_err());
    }
}

/// Brackets and rules are each within the limit here, and only together past it.
#[test]
fn nesting_of_brackets_in_rules() {
    let rules = (0..40).map(|at| format!("r{at}: '{}'", nested("[a ", &format!("<r{}>", (at + 1) % 40), "]", 32)));
    let source = with_pattern("<r0>", rules);
    assert_refused(&SpecLoader::new(), &source, "more than 32 deep");
    assert!(loader(|own| own.nesting = usize::MAX).load_str(&source).is_err());
}

#[test]
fn rule_cycles() {
    let rules = ["a: 'x <b>'", "b: '[<a>]'"].map(String::from);
    assert_refused(&SpecLoader::new(), &with_pattern("<a>", rules), "refers to itself: <a> → <b> → <a>");
}

#[test]
fn rules_that_multiply() {
    let doubling = |times: usize| {
        let rules = (0..times).map(|at| format!("r{at}: '<r{0}> <r{0}>'", at + 1));
        with_pattern("<r0>", rules.chain([format!("r{times}: go")]))
    };
    assert_refused(&SpecLoader::new(), &doubling(30), "more than 10000 pieces");
    assert!(SpecLoader::new().load_str(&doubling(5)).is_ok());
    assert_refused(&loader(|own| own.pattern_pieces = 50), &doubling(5), "more than 50 pieces");
}

#[test]
fn aliases_that_multiply() {
    let doubling = |times: usize| {
        let lists: String = (0..times).map(|at| format!("  k{0}: &a{0} [*a{at}, *a{at}]\n", at + 1)).collect();
        format!("{SPEC}state:\n  k0: &a0 x\n{lists}")
    };
    assert_refused(&SpecLoader::new(), &doubling(28), "aliases add more than 8388608 bytes");
    assert!(SpecLoader::new().load_str(&doubling(5)).is_ok());
    assert_refused(&loader(|own| own.alias_bytes = 100), &doubling(5), "aliases add more than 100 bytes");
}

#[test]
fn regex_size() {
    let with_regex =
        |regex: &str| format!("{SPEC}  note: {{description: Note, params: {{a: {{type: text, regex: '{regex}'}}}}}}");
    assert_refused(&SpecLoader::new(), &with_regex("((a{999}){999}){999}"), "compiles to more than 4194304 bytes");
    assert!(SpecLoader::new().load_str(&with_regex("[a-z]{99}")).is_ok());
    assert_refused(&loader(|own| own.regex_bytes = 1000), &with_regex("[a-z]{99}"), "more than 1000 bytes");
}

#[cfg(feature = "cli")]
mod program {
    use std::fs::{self, File};
    use std::process::{Command, Output};

    use serde_json::{Value, json};

    fn malgwi(args: &str, input: &str) -> Output {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("spec.yaml"), super::SPEC).unwrap();
        fs::write(folder.path().join("input"), input).unwrap();
        let input = File::open(folder.path().join("input")).unwrap();
        Command::new(env!("CARGO_BIN_EXE_malgwi"))
            .current_dir(&folder)
            .args(args.split(' '))
            .stdin(input)
            .output()
            .unwrap()
    }

    /// The code of the error on each line, and `-` for a result.
    fn codes(output: &Output) -> Vec<String> {
        let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        lines.map(|line| line.unwrap()["error"]["code"].as_str().unwrap_or("-").to_owned()).collect()
    }

    #[test]
    fn the_line_after_a_refused_one_still_runs() {
        let [long, large] = [40_001, 5 << 20].map(|length| json!({"text": " ".repeat(length)}));
        let (deep, good) = (format!(r#"{{"id": {}"#, "[".repeat(100_000)), json!({"text": "order tea"}));
        let input = format!("{long}\n{good}\n{large}\n{good}\n{deep}\n{good}\n");
        for job in ["parse spec.yaml", "extract", "normalize", "normalize --spec spec.yaml"] {
            let output = malgwi(&format!("{job} --jsonl"), &input);
            assert_eq!(codes(&output), ["too_long", "-", "too_long", "-", "bad_request", "-"], "{job}");
            assert_eq!(output.status.code(), Some(1));
        }
    }

    #[test]
    fn flags_change_the_limits_on_requests() {
        let input =
            format!("{}\n{}\n", json!({"text": "order tea"}), json!({"text": "a", "padding": " ".repeat(5 << 20)}));
        for job in ["parse spec.yaml", "extract", "normalize"] {
            let output =
                malgwi(&format!("{job} --jsonl --limit message_chars=5 --limit request_bytes=6000000"), &input);
            assert_eq!(codes(&output), ["too_long", "-"], "{job}");
        }
    }

    #[test]
    fn flags_change_the_limits_on_specs() {
        for (args, reason) in [
            ("check spec.yaml --limit lexicon_names=3", "more than 3 names"),
            ("--limit spec_bytes=9 export spec.yaml", "larger than 9 bytes"),
            ("parse spec.yaml --limit depth=3", "the limits are message_chars, request_bytes"),
            ("parse spec.yaml --limit calls=many", "expected a whole number"),
        ] {
            let output = malgwi(args, "");
            assert_eq!(output.status.code(), Some(2), "{args}");
            assert!(String::from_utf8_lossy(&output.stderr).contains(reason), "{output:?}");
        }
    }
}
