//! The fields that one word could fill.

use super::{Fill, Reader};
use crate::arrange::Arrange;
use crate::draft::{Arg, Given, Source};
use crate::lang::{self, Cues};
use crate::model::{Field, Group, noun_key};
use crate::search::Scene;
use crate::spec::{Constant, Param, ParamKind};
use crate::text::{Span, Text};
use crate::value::Reading;
use crate::words::{Class, Key, Marks, Word};

/// No example implies a value with more words.
const LONGEST_IMPLYING: usize = 6;

impl Scene<'_> {
    /// The value that all of `words` are for a field.
    pub fn read_field(&self, field: &Param, words: &str) -> Option<Given> {
        let message = self.cutter(Text::new(words)).message(crate::analyse::Cut::Plain);
        let [word] = &message.words[..] else { return None };
        self.fit_field(field, &message.text, word).filter(|_| word.reservations().is_empty())
    }

    /// What a word is to a field by its sort alone. A number fits any field that takes one.
    pub fn fit_field(&self, field: &Param, text: &Text, word: &Word) -> Option<Given> {
        match &field.kind {
            ParamKind::Choice(choice) => {
                let is_mended = text.is_mended(word.stem);
                let names = word.names.iter().filter(|_| choice.fuzzy || !is_mended && !word.is_named_by_meaning);
                let mut values: Vec<&str> = names.filter_map(|name| self.choices.value(choice, *name)).collect();
                values.arrange();
                values.dedup();
                let is_doubtful = is_mended
                    && (text.str(word.stem).contains(|c: char| c.is_ascii_digit())
                        || word.names.iter().any(|name| self.choices.is_personal(*name, &field.name)));
                match values[..] {
                    [] => None,
                    [only] if !is_doubtful => Some(Given::Choice(only.to_owned())),
                    _ => Some(Given::OneOf(values.into_iter().map(str::to_owned).collect())),
                }
            }
            ParamKind::Text { regex, .. } => {
                let is_quoted = word.class == Class::Quoted && word.stem.len() > 2;
                let said =
                    text.typed(if is_quoted { Span::new(word.stem.start + 1, word.stem.end - 1) } else { word.stem });
                let is_code = || said.contains(|c: char| c.is_ascii_digit()) && !word.is_number();
                let fits = regex.as_ref().map_or(is_quoted, |regex| regex.is_match(said) && (is_quoted || is_code()));
                fits.then(|| Given::Text(said.to_owned()))
            }
            kind => word.readings.iter().find(|reading| takes(kind, reading)).cloned().map(Given::Reading),
        }
    }
}

/// Whether a reading is of a type's own sort.
pub(in crate::search) fn takes(kind: &ParamKind, reading: &Reading) -> bool {
    match (kind, reading) {
        (ParamKind::Range(end), Reading::Range(range)) => {
            range.min.iter().chain(&range.max).all(|own| takes(&end.kind, &own.reading))
        }
        (ParamKind::Number { unit: Some(unit), .. }, Reading::Quantity(quantity)) => quantity.fits(*unit),
        (ParamKind::Number { percent, .. }, Reading::Percent(_)) => *percent,
        (ParamKind::Date(_), Reading::Time(time)) => !time.has_clock() && !time.is_range(),
        (ParamKind::Time(_), Reading::Time(time)) => !time.has_day() && !time.is_range(),
        (ParamKind::DateTime(_), Reading::Time(time)) => !time.is_range(),
        (ParamKind::Interval(_), Reading::Time(_))
        | (ParamKind::Number { .. } | ParamKind::Money { .. }, Reading::Number(_))
        | (ParamKind::Money { .. }, Reading::Money(_))
        | (ParamKind::Duration(_), Reading::Duration(_))
        | (ParamKind::Recurrence, Reading::Recurrence(_))
        | (ParamKind::Email, Reading::Email(_))
        | (ParamKind::Url, Reading::Url(_))
        | (ParamKind::Phone, Reading::Phone(_))
        | (ParamKind::Ip, Reading::Ip(_)) => true,
        _ => false,
    }
}

impl Reader<'_> {
    /// One for each field, shorthand or noun that the word at `at` could be, with how many words that takes.
    pub(super) fn fills(&self, at: usize) -> (Vec<Fill>, usize) {
        if let Some(several) = self.address(at).or_else(|| self.implied(at)) {
            return several;
        }
        let (word, mut fills) = (self.words[at], Vec::new());
        for (index, group) in self.model.groups.iter().enumerate() {
            let fitting = group.fields.iter().enumerate().filter(|(field, _)| Some(*field) != group.count);
            let given = |(field, own): (usize, &Field)| Some(vec![self.arg(field, self.given(at, own)?, word.stem)]);
            let args = fitting.filter_map(given).chain(self.shorthand(group, word));
            fills.extend(args.map(|args| self.fill(index, args)));
        }
        if fills.is_empty() {
            let is_noun = |group: &Group| group.head.is_none() && group.nouns.contains(&noun_key(self.text, word));
            let called = self.model.groups.iter().enumerate().filter(|(_, group)| is_noun(group));
            fills.extend(called.map(|(group, _)| Fill { group, args: Vec::new(), is_head: true }));
        }
        let fields =
            fills.iter().flat_map(|fill| fill.args.iter().map(|arg| &self.model.groups[fill.group].fields[arg.param]));
        let has_counter = word.is_number() && fields.into_iter().any(|field| self.is_counted_by(at + 1, field));
        (fills, 1 + usize::from(has_counter))
    }

    pub(super) fn fill(&self, group: usize, args: Vec<Arg>) -> Fill {
        Fill { group, is_head: args.iter().any(|arg| Some(arg.param) == self.model.groups[group].head), args }
    }

    fn arg(&self, param: usize, given: Given, span: Span) -> Arg {
        let source = match given {
            _ if self.text.is_mended(span) => Source::Typo,
            Given::Reading(_) => Source::Grammar,
            Given::Text(_) => Source::Text,
            _ => Source::Lexicon,
        };
        Arg { param, given, span: Some(span), source }
    }

    pub(super) fn is_counted_by(&self, at: usize, field: &Field) -> bool {
        self.words.get(at).is_some_and(|word| field.counters.contains(&noun_key(self.text, word)))
    }

    fn given(&self, at: usize, field: &Field) -> Option<Given> {
        let word = self.words[at];
        let is_name = |at: usize| self.words.get(at).is_some_and(|own| field.names.contains(&noun_key(self.text, own)));
        if matches!(field.param.kind, ParamKind::Boolean) {
            return (field.names.len() == 1 && is_name(at)).then_some(Given::Boolean(true));
        }
        let given = self.scene.fit_field(&field.param, self.text, word)?;
        let strange_case =
            lang::case(&self.words, at..at + 1) & (Marks::FROM | Marks::UNTIL | Marks::BY) & !field.cases;
        let is_meant = match &given {
            // A bare number counts the item, unless a word beside it says otherwise.
            Given::Reading(Reading::Number(_)) => {
                let is_own_counter = || !Cues::spelled(self.text.str(self.words[at + 1].stem)).contains(Cues::UNIT);
                self.is_counted_by(at + 1, field) && is_own_counter() || at.checked_sub(1).is_some_and(is_name)
            }
            Given::Reading(_) => word.is_sure_value && !word.is_now() && !word.is_number() && !self.is_bullet(at),
            _ => true,
        };
        (is_meant && strange_case.is_empty()).then_some(given)
    }

    fn shorthand(&self, group: &Group, word: &Word) -> Option<Vec<Arg>> {
        let object = self.scene.model.spec.commands[self.model.command].params[group.param?].object()?;
        // One slip turns a shorthand into another.
        let shorthands = object.shorthands.as_ref().filter(|_| !self.text.is_mended(word.stem))?;
        let name = word.names.iter().find(|name| name.lexicon as usize == shorthands.lexicon)?;
        let values = shorthands.values[name.entry as usize].iter().flat_map(|(param, value)| {
            let field = group.fields.iter().position(|field| field.path == [*param]);
            field.map(|field| self.constant(field, value, word.stem)).unwrap_or_default()
        });
        Some(values.collect())
    }

    fn constant(&self, field: usize, value: &Constant, span: Span) -> Vec<Arg> {
        Given::of_constant(value).into_iter().map(|given| self.arg(field, given, span)).collect()
    }

    fn address(&self, start: usize) -> Option<(Vec<Fill>, usize)> {
        let fields = self
            .model
            .groups
            .iter()
            .enumerate()
            .flat_map(|(index, group)| group.fields.iter().enumerate().map(move |own| (index, own)));
        let mut takers = fields
            .filter(|(_, (_, field))| matches!(field.param.kind, ParamKind::Text { is_address: true, .. }))
            .peekable();
        takers.peek()?;
        let span = *self.message.addresses().iter().find(|span| span.start == self.words[start].span.start)?;
        let fill = |(group, (field, _))| {
            self.fill(group, vec![self.arg(field, Given::Text(self.text.typed(span).to_owned()), span)])
        };
        Some((
            takers.map(fill).collect(),
            self.words[start..].iter().take_while(|word| word.span.start < span.end).count(),
        ))
    }

    /// The longest run of words that an example marks with a value.
    fn implied(&self, start: usize) -> Option<(Vec<Fill>, usize)> {
        let has_any = self.model.groups.iter().flat_map(|group| &group.fields).any(|field| !field.implied.is_empty());
        let ends = (start + 1..=self.words.len().min(start + LONGEST_IMPLYING)).rev().filter(|_| has_any);
        ends.into_iter().find_map(|end| {
            let (span, mut fills) = (self.words[start].span.join(self.words[end - 1].stem), Vec::new());
            for (index, group) in self.model.groups.iter().enumerate() {
                for (at, field) in group.fields.iter().enumerate() {
                    let implied =
                        field.implied.iter().find(|(words, _)| Key::of(words) == Key::of(self.text.str(span)));
                    fills.extend(implied.map(|(_, value)| self.fill(index, self.constant(at, value, span))));
                }
            }
            (!fills.is_empty()).then_some((fills, end - start))
        })
    }
}
