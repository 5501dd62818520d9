//! The spec, the keys and the conversation, as they stand between two lines.

use std::fmt::Display;
use std::fs::OpenOptions;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use malgwi::internal::{Conversation, expected, fingerprint};
use malgwi::{Explanation, Parser, Request, Status};

use super::directive::{Directive, HELP};
use crate::failure::{Failure, complain, warn};
use crate::input::json;
use crate::llm::Fallback;
use crate::terminal::{FAINT, print, printable};
use crate::{spec_file, view};

pub struct Desk<'a> {
    spec: &'a Path,
    encoding: Option<&'static Encoding>,
    parser: Parser,
    fallback: Fallback,
    /// Why the spec on the disk does not load, so that it is said only once.
    spec_fault: Option<String>,
    cases: PathBuf,
    /// What every request has besides its text.
    keys: Request,
    conversation: Conversation,
    last: Option<Explanation>,
    explains: bool,
    prints_json: bool,
    /// Whether every line so far could be followed.
    pub is_clean: bool,
}

impl<'a> Desk<'a> {
    pub fn open(
        spec: &'a Path,
        encoding: Option<&'static Encoding>,
        cases: PathBuf,
        keys: Request,
        fallback: Fallback,
    ) -> Result<Self, Failure> {
        let (parser, conversation) = (fallback.prepare(spec_file::load(spec, encoding)?), Conversation::default());
        conversation.prepare(keys.clone(), parser.spec()).map_err(Failure::refused)?;
        Ok(Self {
            spec,
            encoding,
            parser,
            fallback,
            spec_fault: None,
            cases,
            keys,
            conversation,
            last: None,
            explains: false,
            prints_json: false,
            is_clean: true,
        })
    }

    pub fn follow(&mut self, directive: Directive) -> Result<(), Failure> {
        match directive {
            Directive::Nothing | Directive::Quit => Ok(()),
            Directive::Say(text) => self.send(vec![text.to_owned()]),
            Directive::Again => {
                let texts = self.conversation.restart().into_iter().filter_map(|request| request.text).collect();
                self.last = None;
                self.send(texts)
            }
            Directive::Set(change) => {
                let mut keys = self.keys.clone();
                change(&mut keys);
                self.conversation.prepare(keys.clone(), self.parser.spec()).map_err(Failure::refused)?;
                self.keys = keys;
                self.follow(Directive::Keys)
            }
            Directive::Keys => remark(json::line(&self.keys).trim_end()),
            Directive::Why => self.show(true),
            Directive::Explain => toggle(&mut self.explains, "explanations"),
            Directive::Json => toggle(&mut self.prints_json, "JSON"),
            Directive::Save(path) => self.save(path.as_ref().unwrap_or(&self.cases)),
            Directive::Reset => {
                self.conversation.restart();
                self.last = None;
                remark("nothing is pending")
            }
            Directive::Help => Ok(print(HELP)?),
        }
    }

    /// Sends messages one after another with the present keys, and shows the result of the last.
    fn send(&mut self, texts: Vec<String>) -> Result<(), Failure> {
        self.reload()?;
        for text in texts {
            let mut request = self.keys.clone();
            request.text = Some(text);
            let request = self.conversation.prepare(request, self.parser.spec()).map_err(Failure::refused)?;
            let explanation = self.fallback.explain(&self.parser, &request).map_err(Failure::refused)?;
            self.conversation.record(request, explanation.parsed.clone());
            self.last = Some(explanation);
        }
        self.show(self.explains)
    }

    /// Reading the spec again sees a change to its lexicon files too, and is quick beside learning it.
    fn reload(&mut self) -> Result<(), Failure> {
        let earlier_fault = self.spec_fault.take();
        match spec_file::loader(self.encoding).load_path(self.spec) {
            Ok(spec) if fingerprint(&spec) == fingerprint(self.parser.spec()) => Ok(()),
            Ok(spec) => {
                self.parser = self.fallback.prepare(Parser::new(spec));
                remark(format_args!("reloaded {}", self.spec.display()))
            }
            Err(error) => {
                let fault = self.spec_fault.insert(error.to_string());
                if earlier_fault.as_ref() != Some(fault) {
                    complain(fault);
                }
                warn("the spec does not load, so the one before it answers");
                Ok(())
            }
        }
    }

    fn show(&self, explains: bool) -> Result<(), Failure> {
        let last = self.last.as_ref().ok_or_else(no_message)?;
        Ok(print(match (self.prints_json, explains) {
            (true, true) => json::line(last),
            (true, false) => json::line(&last.parsed),
            (false, true) => view::explanation(last),
            (false, false) => view::result(&last.parsed),
        })?)
    }

    fn save(&self, path: &Path) -> Result<(), Failure> {
        let case = self.conversation.case().ok_or_else(no_message)?;
        let line = append(path, &json::line(&case)).map_err(|error| Failure::of_file(path, error))?;
        if expected(&case).status == Some(Status::Unresolved) {
            warn("the case expects `unresolved`; if that is a miss, correct its `expect`");
        }
        remark(format_args!("saved as {}:{line}", path.display()))
    }
}

fn no_message() -> Failure {
    Failure::refused("there has been no message yet")
}

fn remark(text: impl Display) -> Result<(), Failure> {
    Ok(print(format!("{FAINT}{}{FAINT:#}\n", printable(&text.to_string())))?)
}

fn toggle(flag: &mut bool, name: &str) -> Result<(), Failure> {
    *flag = !*flag;
    remark(format_args!("{name} {}", if *flag { "on" } else { "off" }))
}

/// Adds a line to a file, and gives its number.
fn append(path: &Path, line: &str) -> io::Result<usize> {
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    let text = str::from_utf8(&bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| io::Error::other("a case can be added only to a file in UTF-8"))?;
    let line_end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    write!(file, "{line_end}{line}")?;
    Ok(text.lines().count() + 1)
}
