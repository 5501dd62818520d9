//! The input that subcommands share: one message as an argument, or a message or a request on each
//! line of standard input.

pub mod batch;
mod flags;
pub mod json;
pub mod lines;

use std::io::{self, Write};
use std::num::NonZeroUsize;

use clap::Args;
use encoding_rs::Encoding;
use malgwi::{Request, RequestError};
use serde::Serialize;
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome, complain};
use crate::limits;
pub use flags::{RequestFlags, instant};
use lines::{Line, Lines};

/// What a subcommand does with each request.
pub trait Job: Sync {
    type Answer: Serialize;

    fn answer(&self, request: Request) -> Result<Self::Answer, RequestError>;

    /// The answer for a person, in whole lines. Users' text goes through [`crate::terminal`].
    fn show(&self, answer: &Self::Answer) -> String;
}

#[derive(Args)]
pub struct Input {
    /// The message. Without it, each line of standard input is one
    #[arg(allow_negative_numbers = true)]
    pub text: Option<String>,
    /// Print one line of JSON for each message
    #[arg(long)]
    pub json: bool,
    /// Read each line as a JSON request, and print one line of JSON for it
    #[arg(long)]
    pub jsonl: bool,
    #[command(flatten)]
    pub stream: Stream,
}

/// The options that do not depend on the form of a line.
#[derive(Args)]
pub struct Stream {
    /// The encoding of input that is neither UTF-8 nor marked with a BOM, such as cp949
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
    /// Threads for a long input; the order of lines is kept [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    flags: RequestFlags,
}

/// The option of the subcommands that read only files.
#[derive(Args)]
pub struct Files {
    /// The encoding of files that are neither UTF-8 nor marked with a BOM, such as cp949
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

/// How lines are read and answered.
#[derive(Clone, Copy)]
pub struct Form {
    pub reads_json: bool,
    pub writes_json: bool,
}

impl Form {
    /// How many lines to answer now. A blank line among requests gets its error, so that the answers
    /// stay in step; but it waits for the next request, since those at the end of a file get none.
    fn lines_due(self, lines: &[Line]) -> usize {
        const MOST_WAITING: usize = 1024;
        let is_blank = |line: &&Line| self.reads_json && line.text.as_ref().is_ok_and(|text| text.trim().is_empty());
        lines.len() - lines.iter().rev().take_while(is_blank).take(MOST_WAITING).count()
    }
}

impl Input {
    pub fn run(&self, job: &impl Job) -> Result<Outcome, Failure> {
        let form = Form { reads_json: self.jsonl, writes_json: self.json || self.jsonl };
        self.stream.run(self.text.as_deref(), form, job)
    }
}

impl Stream {
    /// Answers `argument` if there is one, and else every line of standard input.
    pub fn run(&self, argument: Option<&str>, form: Form, job: &impl Job) -> Result<Outcome, Failure> {
        let answerer = Answerer { job, form, flags: &self.flags };
        // A flag that is wrong would spoil every line alike.
        if let Err(error @ RequestError::BadValue { .. }) = job.answer(self.flags.complete(Request::new(""))) {
            return Err(Failure::refused(error));
        }
        let mut output: Box<dyn Write> =
            if form.writes_json { Box::new(io::stdout().lock()) } else { Box::new(anstream::stdout().lock()) };
        if let Some(argument) = argument {
            return answerer.answer_all(&[Line { number: 1, text: Ok(argument.to_owned()) }]).send(&mut output);
        }
        let mut lines = Lines::new(io::stdin().lock(), self.encoding, limits::current().request_bytes)?;
        let mut outcome = Outcome::Clean;
        let mut waiting = Vec::new();
        while let Some(more) = lines.next_batch()? {
            waiting.extend(more);
            let lines: Vec<_> = waiting.drain(..form.lines_due(&waiting)).collect();
            for answers in batch::in_order(&lines, self.threads, |lines| answerer.answer_all(lines)) {
                outcome = outcome.max(answers.send(&mut output)?);
            }
        }
        Ok(outcome)
    }
}

fn encoding(label: &str) -> Result<&'static Encoding, String> {
    // Windows' own names for its Korean code page are not among the web's labels.
    let korean = ["cp949", "ms949", "uhc"].iter().any(|name| name.eq_ignore_ascii_case(label));
    let known = if korean { Some(encoding_rs::EUC_KR) } else { Encoding::for_label_no_replacement(label.as_bytes()) };
    known.ok_or_else(|| "not a known encoding; try utf-8, utf-16le or cp949".into())
}

struct Answerer<'a, J> {
    job: &'a J,
    form: Form,
    flags: &'a RequestFlags,
}

/// The output for a run of lines.
#[derive(Default)]
struct Answers {
    output: Vec<u8>,
    complaints: Vec<String>,
    any_bad: bool,
}

impl<J: Job> Answerer<'_, J> {
    fn answer_all(&self, lines: &[Line]) -> Answers {
        let mut answers = Answers::default();
        for line in lines {
            match &line.text {
                Ok(text) if !self.form.writes_json && text.trim().is_empty() => {}
                Ok(text) => match self.answer(text) {
                    Ok(answer) if self.form.writes_json => json::write_line(&mut answers.output, &answer),
                    Ok(answer) => answers.output.extend(self.job.show(&answer).into_bytes()),
                    Err(error) => self.refuse(line, error.code(), &error.to_string(), &mut answers),
                },
                Err(fault) => self.refuse(line, fault.code(), &fault.to_string(), &mut answers),
            }
        }
        answers
    }

    fn answer(&self, line: &str) -> Result<J::Answer, RequestError> {
        let request =
            if self.form.reads_json { Request::from_json_within(line, limits::current())? } else { Request::new(line) };
        self.job.answer(self.flags.complete(request))
    }

    fn refuse(&self, line: &Line, code: &str, message: &str, answers: &mut Answers) {
        answers.any_bad = true;
        if !self.form.writes_json {
            answers.complaints.push(format!("line {}: {message}", line.number));
            return;
        }
        let error = json!({"code": code, "message": message});
        let request = line.text.as_ref().ok().filter(|_| self.form.reads_json);
        let request = request.and_then(|text| serde_json::from_str::<Value>(text).ok());
        match request.as_ref().and_then(|request| request.get("id")) {
            Some(id) => json::write_line(&mut answers.output, &json!({"id": id, "error": error})),
            None => json::write_line(&mut answers.output, &json!({"error": error})),
        }
    }
}

impl Answers {
    fn send(self, output: &mut impl Write) -> Result<Outcome, Failure> {
        output.write_all(&self.output)?;
        output.flush()?;
        self.complaints.iter().for_each(|complaint| complain(complaint));
        Ok(if self.any_bad { Outcome::Faults } else { Outcome::Clean })
    }
}
