//! A message that is one of the spec's examples, letter for letter, has the objects that its author marked.

use super::{Listing, Reader, object};
use crate::draft::{Arg, Given, Source};
use crate::lang::Cues;
use crate::spec::{Mark, Param};
use crate::text::Span;
use crate::value::Reading;

impl Reader<'_> {
    /// `None` also if a mark does not fit its type.
    pub fn read_as_example(&self) -> Option<Listing> {
        let command = &self.scene.model.spec.commands[self.model.command];
        let (_, example) = self.scene.model.examples_like(self.text).find(|(own, _)| *own == self.model.command)?;
        // A shorthand is marked as no field, so an example that has one is left to the rules.
        let shorthands = || command.params.iter().filter_map(|param| param.object()?.shorthands.as_ref());
        if self
            .words
            .iter()
            .flat_map(|word| &word.names)
            .any(|name| shorthands().any(|own| own.lexicon == name.lexicon as usize))
        {
            return None;
        }
        let args = self.marked(&command.params, &command.examples[example].marks)?;
        let named = args.iter().filter(|arg| matches!(arg.given, Given::Object(_))).count();
        (named > 0).then(|| Listing { args, named, ..Listing::default() })
    }

    fn marked(&self, params: &[Param], marks: &[Mark]) -> Option<Vec<Arg>> {
        let mut args = Vec::new();
        for mark in marks {
            let is_marked = |at: &usize| {
                let bytes = self.text.original_bytes(Span::new(*at, at + 1));
                mark.bytes.start < bytes.end && bytes.start < mark.bytes.end
            };
            let tokens = self.text.whole().range();
            let span = Span::new(tokens.clone().find(is_marked)?, tokens.rev().find(is_marked)? + 1);
            let (param, arg) =
                (&params[mark.param], |given, source| Arg { param: mark.param, given, span: Some(span), source });
            if let Some(own) = param.object() {
                let fields = self.marked(&own.fields.params, &mark.fields).filter(|fields| !fields.is_empty())?;
                args.push(object(mark.param, fields, Some(span)));
            } else if let Some(value) = &mark.value {
                args.extend(Given::of_constant(value).into_iter().map(|given| arg(given, Source::Lexicon)));
            } else if param.kind.is_text() {
                args.push(arg(
                    Given::Text(self.text.typed(span).trim_matches(['"', '“', '”']).to_owned()),
                    Source::Text,
                ));
            } else if param.is_count() && Cues::spelled(self.text.str(span)).contains(Cues::ONE) {
                args.push(arg(Given::Reading(Reading::Number(1.into())), Source::Grammar));
            } else {
                let mut words = self.words.iter().filter(|word| word.stem.overlaps(span));
                let given = words.find_map(|word| self.scene.fit_field(param, self.text, word))?;
                let source = if matches!(given, Given::Reading(_)) { Source::Grammar } else { Source::Lexicon };
                args.push(arg(given, source));
            }
        }
        Some(args)
    }
}
