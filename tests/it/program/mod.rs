//! The `malgwi` program, as a user runs it.

mod explain;
mod files;
mod learn;
mod lines;
mod repl;
mod scoring;
mod setup;
mod traffic;
#[cfg(feature = "llm")]
mod with_llm;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const SPEC: &str = "\
version: 1
timezone: Asia/Seoul
state: {stock: 10}
lexicons: {drink: drinks.csv}
commands:
  order:
    patterns: ['{drink} [{count} 잔] 주문하다', 'order [{count}] {drink}']
    params:
      drink: {type: choice, lexicon: drink, names: [음료]}
      count: {type: integer, min: 1, default: 1}
    checks: [count <= state.stock]
  note:
    patterns: ['note {words}']
    params: {words: {type: text}}
  close:
    examples: [가게 닫아줘, close the shop]
    roles: [owner]
    confirm: true
";
const DRINKS: &str = "latte,라떼,카페라떼\namericano,아메리카노\n";

/// A folder with [`SPEC`] and its lexicon.
struct Folder(TempDir);

#[derive(Debug, PartialEq)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap()).with("spec.yaml", SPEC).with("drinks.csv", DRINKS)
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(name, contents);
        self
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_malgwi"));
        command.args(args).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE").env_remove("MALGWI_LLM_KEY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, args: &[&str]) -> Ran {
        self.pipe("", args)
    }

    fn pipe(&self, input: impl AsRef<[u8]>, args: &[&str]) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // A program that refuses its call never reads its input.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    /// The output of a run that had nothing to complain of.
    #[track_caller]
    fn clean(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn assert_complains(&self, code: i32, words: &str) {
        assert!(self.code == code && self.err.contains(words), "expected {code} and {words:?}: {self:#?}");
    }
}
