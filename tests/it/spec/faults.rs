//! Specs that do not load.

use malgwi::{Spec, SpecError, SpecLoader};
use serde_json::json;

use super::assert_rows;

fn error(source: &str) -> SpecError {
    source.parse::<Spec>().expect_err(source)
}

#[test]
fn all_faults_come_at_once_in_the_order_of_their_lines() {
    let error = error(
        "\
version: 1
timezone: Seoul
commands:
  water:
    examples:
      - [나무](plant) 물 줘
      - water the [fern](plnt)
    patterns: ['water {plant} <gentle>']
    params:
      plant: {type: choice, values: [나무, fern], optinal: true}
      litres: {type: float}
rules: {gently: (gently|slowly)}
channels: {garden: {commands: [watr]}}",
    );
    let found: Vec<_> = error
        .faults()
        .iter()
        .map(|fault| (fault.line().unwrap(), fault.column().unwrap(), fault.hint().unwrap()))
        .collect();
    let expected = [
        (2, 11, "did you mean `Asia/Seoul`?"),
        (6, 9, "put it in quotes: \"[나무](plant) 물 줘\""),
        (7, 26, "did you mean `plant`?"),
        (8, 32, "did you mean `gently`?"),
        (10, 49, "did you mean `optional`?"),
        (11, 22, "did you mean `number`?"),
        (13, 32, "did you mean `water`?"),
    ];
    assert_eq!(found, expected);
    assert!(error.to_string().ends_with("error: the spec has 7 faults"));
}

#[test]
fn a_fault_shows_its_file_its_source_line_and_a_hint() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("spec.yaml");
    std::fs::write(&path, "version: 1\ncommands:\n  인사: {exampels: [안녕]}\n").unwrap();
    let expected = "\
error: unknown key `exampels`
 --> PATH:3:8
  |
3 |   인사: {exampels: [안녕]}
  |          ^^^^^^^^
  |
  = help: did you mean `examples`?";
    assert_eq!(Spec::from_path(&path).unwrap_err().to_string(), expected.replace("PATH", path.to_str().unwrap()));
}

#[test]
fn a_fault_of_a_lexicon_is_in_its_own_file() {
    let source = "{version: 1, lexicons: {a: a.csv}, commands: {b: {description: c}}}";
    let error = SpecLoader::new().lexicon_file("a.csv", "tea,차\n,커피\n").load_str(source).unwrap_err();
    assert_eq!((error.faults()[0].file(), error.faults()[0].line()), ("a.csv", Some(2)));
}

/// A line of a command that has `n`, a number, and the words that its one fault has to hold.
const SLIPS: &str = r#"
patterns: ["(a|b"] => (
patterns: ["a {m}"] => unknown parameter `m`
patterns: ["<loop>"] => unknown rule
examples: ["[3](n=three words)"] => no value of type `number`
examples: ["merge [3 now"] => [
checks: [n = 3] => ==
checks: [n < state.limt] => did you mean `limit`?
checks: [n < limit] => did you mean `state.limit`?
checks: [n in 3] => no list
checks: [n.start < 3] => has no part
confirm: sure => true
reply: {fr-: salut} => language
"#;

/// A parameter, and the same.
const PARAMS: &str = r#"
{min: 1} => no `type`
{type: string} => did you mean `text`?
{type: text, min: 1} => takes no `min`
{type: number, min: 2, max: 1} => less than `min`
{type: number, unit: parsec} => unknown unit
{type: integer, default: [1, 2]} => `list: true`
{type: duration, max: 30} => with its unit
{type: date, prefer: soon} => `future` or `past`
{type: money, currency: 원} => currency code
{type: money, default: 5} => no currency
{type: text, regex: "("} => no regular expression
{type: choice} => no values
{type: choice, lexicon: rooms} => unknown lexicon
{type: choice, values: [tea], default: tee} => did you mean `tea`?
"#;

#[test]
fn each_slip_is_one_fault_on_its_line_with_a_hint() {
    let rows = |table: &'static str| table.trim().lines().map(|row| row.split_once(" => ").unwrap());
    let slips = rows(SLIPS).map(|(line, words)| (line.to_owned(), "params: {n: {type: number}}", words));
    let params = rows(PARAMS).map(|(param, words)| (format!("params: {{n: {param}}}"), "roles: []", words));
    assert_rows(slips.chain(params).map(|(line, other, words)| {
        let error = error(&format!(
            "version: 1\nstate: {{limit: 1}}\ncommands:\n  run:\n    {line}\n    {other}\n    description: Run"
        ));
        let is_told = |fault: &malgwi::SpecFault| {
            fault.hint().is_some_and(|hint| (fault.message().to_owned() + hint).contains(words))
        };
        let found: Vec<_> = error.faults().iter().map(|fault| json!([fault.line(), is_told(fault)])).collect();
        (error.to_string(), json!([[5, true]]), json!(found))
    }));
}

#[test]
fn a_rule_that_holds_itself_and_a_key_given_twice_are_refused() {
    let looped = error("version: 1\nrules: {a: x <b>, b: y <a>}\ncommands: {run: {patterns: ['<a>']}}");
    assert_eq!(looped.faults()[0].line(), Some(2));
    let twice = error("version: 1\ncommands:\n  run: {description: a}\n  run: {description: b}");
    assert_eq!(twice.faults()[0].line(), Some(4));
}
