//! Replays a log, and bounds how often the rules would disagree with the LLM.
//!
//! Each message is read once, at the lowest threshold. Its confidence then says under which others it would be
//! settled (`tally`), and `report` picks one for each command.

mod report;
mod tally;

use chrono::{DateTime, FixedOffset};

use super::agreement::agrees;
use super::drop_in::{Forward, settle};
use super::hold_out::{Digest, Provenance, Seen};
use super::log::{self, Exchange, PassedOver, ToolCall};
use super::redact::Redactor;
use crate::{Call, Parser, Request, Spec};
pub use report::{AuditReport, CommandReport, Disagreement, Miss, Point};
use tally::{Outcome, Tally};

/// The thresholds that an audit chooses from. They are fixed, so that it can pay for the choice.
const THRESHOLDS: [f64; 8] = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99];

/// Measures a spec against the LLM whose calls a log holds.
///
/// ```
/// let source = "{version: 1, commands: {stop: {patterns: [stop the music]}}}";
/// let mut audit = malgwi::traffic::Audit::new(source.parse()?, source);
/// for _ in 0..300 {
///     audit.read(r#"{"input": "stop the music", "output": [{"type": "function_call", "name": "stop"}]}"#);
/// }
/// let report = audit.finish(0.02);
/// assert!(report.commands[0].proven.as_ref().is_some_and(|proven| proven.bound < 0.02));
/// # Ok::<(), malgwi::SpecError>(())
/// ```
#[derive(Debug)]
pub struct Audit {
    parser: Parser,
    /// The spec's own threshold for each command.
    own: Vec<f64>,
    provenance: Provenance,
    /// Whether a line has shown that the spec was mined from this log.
    is_mined: bool,
    /// Each line, which is fair unless the log was mined, and the distinct lines that mining holds out.
    all: Tally,
    held_out: Tally,
    seen: Seen,
    system_zone: Option<String>,
}

/// What the rules made of one exchange.
struct Replay {
    outcome: Outcome,
    disagreement: Option<Disagreement>,
    miss: Option<Miss>,
    is_undated: bool,
}

impl Audit {
    /// `source` is the text of the spec, whose comments say which log it was mined from.
    pub fn new(mut spec: Spec, source: &str) -> Self {
        let own = spec.commands.iter().map(|command| command.confidence).collect();
        spec.commands.iter_mut().for_each(|command| command.confidence = command.confidence.min(THRESHOLDS[0]));
        Self {
            system_zone: spec.zone.is_none().then(iana_time_zone::get_timezone).and_then(Result::ok),
            parser: Parser::new(spec),
            own,
            provenance: Provenance::in_spec(source),
            is_mined: false,
            all: Tally::default(),
            held_out: Tally::default(),
            seen: Seen::default(),
        }
    }

    /// Takes one line of a log. One that cannot be used is counted.
    pub fn read(&mut self, line: &str) {
        let (exchanges, digest) = (log::read(line), Digest::of(line));
        self.is_mined |= self.provenance.has(digest);
        // Copies fall on one side together, so they are no separate trials of what was held out.
        let bar = if self.provenance.holds_out(digest) {
            self.seen.again(digest).then_some(PassedOver::Copy)
        } else {
            Some(PassedOver::Mined)
        };
        for exchange in exchanges {
            let exchange = exchange.and_then(|own| bar.filter(|_| self.is_mined).map_or(Ok(own), Err));
            let replay = exchange.map(|exchange| self.replay(&exchange));
            let replay = replay.as_ref().map_err(|reason| *reason);
            self.all.add(replay);
            self.held_out.add(replay.and_then(|replay| bar.map_or(Ok(replay), Err)));
        }
    }

    /// Counts a line that could not be read as text.
    pub fn skip_broken(&mut self) {
        self.all.add(Err(PassedOver::Broken));
        self.held_out.add(Err(PassedOver::Broken));
    }

    /// `max_wrong` is the share of a command's settled messages that may differ from the LLM, from 0 to 1.
    pub fn finish(self, max_wrong: f64) -> AuditReport {
        let tally = if self.is_mined { self.held_out } else { self.all };
        AuditReport::of(self.parser.spec(), &self.own, tally, self.is_mined, max_wrong)
    }

    /// A stamp in UTC says nothing of the user's clock, so it is read as the gateway would read it.
    fn circumstances(&self, now: Option<DateTime<FixedOffset>>) -> Request {
        let tz = self.system_zone.clone().filter(|_| now.is_some_and(|now| now.offset().local_minus_utc() == 0));
        Request { now, tz, ..Request::default() }
    }

    fn replay(&self, Exchange { prompt, calls: theirs, .. }: &Exchange) -> Replay {
        let (spec, circumstances) = (self.parser.spec(), self.circumstances(prompt.now));
        let settled = settle(&self.parser, prompt, &circumstances);
        let calls = settled.as_ref().map_or(&[][..], |parsed| parsed.calls());
        let as_tool = |call: &Call| ToolCall { name: call.command().to_owned(), arguments: call.params().clone() };
        let ours: Vec<_> = calls.iter().map(as_tool).collect();
        let confidences = calls.iter().filter_map(|call| Some((spec.command(call.command())?, call.confidence())));
        let wanted = theirs.iter().filter_map(|call| spec.tool(&call.name));
        let is_wrong = !ours.is_empty() && !agrees(&self.parser, &ours, theirs, &circumstances);
        let outcome = Outcome::new(confidences, wanted, &self.own, is_wrong);

        let redactor = || Redactor::new(&prompt.text, ours.iter().chain(theirs));
        let disagreement = is_wrong.then(redactor).map(|redactor| Disagreement {
            message: redactor.message(),
            confidence: calls.iter().map(Call::confidence).fold(1.0, f64::min),
            rules: redactor.calls(&ours),
            llm: redactor.calls(theirs),
            count: 1,
        });
        let is_missed = !outcome.is_settled_as_it_is && settled.as_ref().err() != Some(&Forward::EarlierTurns);
        let miss = theirs.first().filter(|_| is_missed);
        let miss = miss.map(|call| Miss { message: redactor().message(), command: call.name.clone(), count: 1 });
        let has_date = |call: &ToolCall| {
            let params = spec.command(&call.name).into_iter().flat_map(|at| &spec.commands[at].params);
            params.filter(|param| param.kind.is_time()).any(|param| call.arguments.contains_key(&param.name))
        };
        Replay {
            outcome,
            disagreement,
            miss,
            is_undated: is_wrong && prompt.now.is_none() && ours.iter().any(has_date),
        }
    }
}
