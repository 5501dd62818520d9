//! What a traffic log has to teach a spec that exists, in the form that `learn` weighs.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::align::{self, Arg, Line};
use super::example::Example;
use super::sample::Sample;
use super::words::overlap;
use super::{contradiction, sift, vocabulary};
use crate::learn::Learner;
use crate::question::Lesson;
use crate::spec::ParamKind;
use crate::traffic::agrees;
use crate::traffic::hold_out::{Digest, Provenance, Seen};
use crate::traffic::log::{self, Exchange, History, PassedOver, Passes, ToolCall, count};
use crate::{Call, Parser, Request, Spec, Status};

/// Reads a traffic log for a [`Learner`].
///
/// It takes only the message that opens a conversation, so each time that an answer comes is another conversation.
#[derive(Debug)]
pub struct Tutor {
    parser: Parser,
    provenance: Provenance,
    sample: Sample,
    seen: Seen,
    passed_over: Passes,
}

impl Tutor {
    /// `source` is the text of the spec, which says whether some lines are kept for the audit.
    pub fn new(spec: Spec, source: &str) -> Self {
        Self {
            sample: Sample::new(spec.commands.len()),
            parser: Parser::new(spec),
            provenance: Provenance::in_spec(source),
            seen: Seen::default(),
            passed_over: Passes::new(),
        }
    }

    /// Takes one line. False if it is in none of the formats of traffic.
    pub fn read(&mut self, line: &str) -> bool {
        let exchanges = log::read(line);
        if exchanges.iter().all(|own| matches!(own, Err(PassedOver::Broken | PassedOver::UnknownFormat))) {
            return false;
        }
        let digest = Digest::of(line);
        let is_copy = self.seen.again(digest);
        for exchange in exchanges {
            let added = exchange.and_then(|exchange| match () {
                () if self.provenance.holds_out(digest) => Err(PassedOver::HeldOut),
                () if is_copy => Err(PassedOver::Copy),
                () if exchange.prompt.history != History::None => Err(PassedOver::EarlierTurns),
                () => self.sample.add(exchange, self.parser.spec()),
            });
            if let Err(reason) = added {
                count(&mut self.passed_over, reason, 1);
            }
        }
        true
    }

    /// Hands over the answers that the rules do not give yet, and says what was passed over. No user has confirmed
    /// them, so the conversations that had an answer stand by it only if the LLM `is_trusted`.
    pub fn teach(self, learner: &mut Learner, is_trusted: bool) -> Passes {
        let Self { parser, sample, mut passed_over, .. } = self;
        let (_, sampled) = sample.finish(&mut passed_over);
        // What the rules know already is kept until the end, since it speaks against the LLM's mistakes.
        let known = sampled.iter().filter(|own| is_known(&parser, &own.exchange));
        let known: FxHashSet<_> = known.map(|own| align::on_one_line(&own.exchange.prompt.text)).collect();
        let mut lines = align::lines(&parser, sampled, &mut passed_over);
        vocabulary::place_names(&parser, &mut lines);
        sift(&mut lines, &mut passed_over, Line::settle);
        contradiction::drop_all(&mut lines, &mut passed_over);
        // Sentences that differ only in capitals or a full stop are one.
        let mut alike: BTreeMap<String, (Lesson, u64)> = BTreeMap::new();
        for line in lines.iter().filter(|line| !known.contains(&line.text)) {
            for lesson in lessons(&parser, line) {
                alike.entry(gist(&lesson)).or_insert((lesson, 0)).1 += line.count;
            }
        }
        alike.into_values().for_each(|(lesson, count)| learner.add_traffic(lesson, count as usize, is_trusted));
        passed_over
    }
}

fn gist(lesson: &Lesson) -> String {
    let plain = |words: &str| words.trim_end_matches(['.', '!', ' ']).to_lowercase();
    match lesson {
        Lesson::Value { command, param, words, value } => format!("{command}.{param}={value}\n{}", plain(words)),
        Lesson::Route { command, sentence } => format!("{command}\n{}", plain(sentence)),
        Lesson::NoRequest { sentence } => plain(sentence),
    }
}

/// Whether the rules do as the LLM did.
fn is_known(parser: &Parser, Exchange { prompt, calls, .. }: &Exchange) -> bool {
    let circumstances = Request { now: prompt.now, ..Request::default() };
    let Ok(parsed) = parser.parse(&Request { text: Some(prompt.text.clone()), ..circumstances.clone() }) else {
        return false;
    };
    let as_tool = |call: &Call| ToolCall { name: call.command().to_owned(), arguments: call.params().clone() };
    matches!(parsed.status(), Status::Ok | Status::Confirm | Status::Ignored)
        && agrees(parser, &Vec::from_iter(parsed.calls().iter().map(as_tool)), calls, &circumstances)
}

/// The new names in a line, or else its sentence. With the names, the rules may well read the sentence.
fn lessons(parser: &Parser, line: &Line) -> Vec<Lesson> {
    let sentence = || Example::without_values(parser.spec(), line).map(|example| example.text);
    let Some(command) = line.command.map(|at| &parser.spec().commands[at]) else {
        // An LLM that asks back has been given a request.
        return Vec::from_iter(sentence().filter(|_| !line.asks_back).map(|sentence| Lesson::NoRequest { sentence }));
    };
    let new_name = |arg: &Arg| {
        let (param, place, value) = (&command.params[arg.param], &arg.places[0], arg.value.as_str()?);
        let ParamKind::Choice(choice) = &param.kind else { return None };
        let words = &line.text[place.clone()];
        // A value that no lexicon lists may be one user's own.
        choice.lexicons.iter().find_map(|&at| parser.spec().lexicons[at].entries.with_value(value))?;
        let is_private = line.private.iter().any(|(bytes, _)| overlap(bytes, place));
        // The rules may know the words as a name, by their meaning, or as a typo.
        let asked = parser.validate(&Request::tool_call(&command.name).param(&param.name, words)).ok()?;
        let read = asked.calls().first()?.params().get(&param.name);
        let is_new = read.is_none_or(|read| read.as_array().and_then(|items| items.first()).unwrap_or(read) != value);
        (is_new && !arg.is_implied && !is_private).then(|| Lesson::Value {
            command: command.name.clone(),
            param: param.name.clone(),
            words: words.to_owned(),
            value: value.to_owned(),
        })
    };
    let names: Vec<_> = line.args.iter().filter_map(new_name).collect();
    let route = |sentence| Lesson::Route { command: command.name.clone(), sentence };
    if names.is_empty() { Vec::from_iter(sentence().map(route)) } else { names }
}
