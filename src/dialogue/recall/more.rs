//! More of what the last call gave: 한 잔 더, "another two", "50 grams more".

use std::rc::Rc;

use rust_decimal::Decimal;
use serde_json::Value;

use super::{Done, Recall, Relation, Said};
use crate::analyse::Passage;
use crate::draft::{Arg, Draft, Given, Source};
use crate::lang::Cue;
use crate::search::{Aim, Attempt, Strength};
use crate::spec::{Param, ParamKind};
use crate::value::Reading;
use crate::words::{Concept, Function, Roles, Sort, Word};

impl Recall<'_> {
    /// The call again, for the amount that is said. One more guest or night would change a booking, and be no second.
    pub(super) fn more_of(&self, done: &Done) -> Option<Draft> {
        let (index, params) = (done.draft.command, &self.command(&done.draft).params);
        let (model, words) = (&self.scene.model.commands[index], &self.message.words);
        let is_served = !self.sets(&done.draft) && !model.is_query && !params.iter().any(|param| param.kind.is_time());
        if !is_served || !self.stance.says(Cue::FURTHER) {
            return None;
        }
        let passage = Rc::new(Passage::new(self.message, self.message.all()));
        let attempt = Attempt::new(self.scene, passage, index, Aim::Answer(None));
        let fitting = |word: &Word, is_wanted: &dyn Fn(usize) -> bool| {
            let mut fits = (0..params.len()).filter(|&param| is_wanted(param)).filter_map(|param| {
                let fit = attempt.fit(param, word).filter(|fit| fit.strength > Strength::Misfit)?;
                Some((Arg { param, given: fit.given, span: Some(word.stem), source: fit.source }, fit.strength))
            });
            fits.next().filter(|_| fits.next().is_none())
        };
        let amount = |word: &Word| fitting(word, &|param| self.is_portion(done, param));
        let name = |word: &Word| {
            fitting(word, &|param| word.is_content() && matches!(params[param].kind, ParamKind::Choice(_)))
        };
        let is_own = |word: &Word| {
            word.reservations().is_empty()
                && (amount(word).or_else(|| name(word)).is_some()
                    || !word.is_value() && (is_counter(word) || model.terms.are_led_by(word)))
        };
        let mut amounts: Vec<_> = words.iter().filter_map(amount).collect();
        if amounts.len() > 1 || !self.stance.has_only(self.message, Cue::FURTHER, is_own) {
            return None;
        }
        let mut draft = self.blank(index);
        draft.args.extend(words.iter().filter_map(name).map(|(arg, _)| arg));
        let relation = if self.brings_news(&draft, done) { Relation::NextItem } else { Relation::Again };
        let one = Reading::Number(Decimal::ONE);
        draft.args.push(match amounts.pop() {
            // "One more" is not one gram.
            Some((arg, _))
                if !params[arg.param].is_count() && matches!(&arg.given, Given::Reading(own) if *own == one) =>
            {
                return None;
            }
            Some((arg, _)) => arg,
            None if words.iter().any(|word| word.does(Function::SINGLE)) => {
                let param = (0..params.len()).find(|&at| params[at].is_count() && self.is_portion(done, at))?;
                Arg { param, given: Given::Reading(one), span: None, source: Source::Grammar }
            }
            None => return None,
        });
        Some(self.merged(draft, done, relation))
    }

    /// The same for an order of one item, whose count is a field.
    pub(super) fn more_of_item(&self, done: &Done) -> Option<Draft> {
        let params = &self.command(&done.draft).params;
        let mut items = done.draft.args.iter().filter(|arg| matches!(params[arg.param].kind, ParamKind::Object(_)));
        let item = items.next().filter(|_| items.next().is_none() && self.stance.says(Cue::FURTHER))?;
        let (ParamKind::Object(object), Given::Json(Value::Object(held))) = (&params[item.param].kind, &item.given)
        else {
            return None;
        };
        let is_count = |field: &&Param| field.is_count() && held.contains_key(&field.name);
        let mut counts = object.fields.params.iter().filter(is_count).filter(|field| self.is_quantity(field));
        let count = counts.next().filter(|_| counts.next().is_none())?;
        let number = |word: &Word| {
            word.readings.iter().find_map(|own| {
                if let Reading::Number(number) = own {
                    u64::try_from(*number).ok().filter(|_| number.is_integer())
                } else {
                    None
                }
            })
        };
        let words = &self.message.words;
        let said = match words.iter().filter_map(number).collect::<Vec<_>>()[..] {
            [] if words.iter().any(|word| word.does(Function::SINGLE)) => 1,
            [said] => said,
            _ => return None,
        };
        let is_own = |word: &Word| {
            word.reservations().is_empty() && word.names.is_empty() && (number(word).is_some() || is_counter(word))
        };
        let mut fields = held.clone();
        fields.insert(count.name.clone(), said.into());
        let args = vec![Arg { given: Given::Json(fields.into()), ..item.clone() }];
        let draft = Draft { args, ..self.blank(done.draft.command) };
        self.stance.has_only(self.message, Cue::FURTHER, is_own).then(|| self.merged(draft, done, Relation::Again))
    }

    /// Whether its name is that of the item's own count, and not of its shots or slices.
    fn is_quantity(&self, field: &Param) -> bool {
        let names = field.names.iter().chain([&field.name]);
        names.flat_map(|name| self.scene.model.words_of(name)).any(|word| word.roles().contains(Roles::MEASURE))
    }

    /// After "two lagers for table 4", a bare 3 is a count in "make it 3", and otherwise could be either.
    pub(super) fn with_count_placed(&self, mut said: Said, done: &Done) -> Option<Said> {
        let params = &self.command(&done.draft).params;
        let count = (0..params.len()).find(|&at| params[at].is_count() && self.is_portion(done, at));
        let bare =
            said.bare_number.filter(|&(param, _)| said.is_fragment && params[param].is_count() && Some(param) != count);
        let (Some((param, _)), Some(count)) = (bare, count) else { return Some(said) };
        let is_count = (said.is_revision || self.stance.says(Cue::BECOMES)) && !said.draft.gives(count);
        said.draft.args.iter_mut().filter(|arg| arg.param == param).for_each(|arg| arg.param = count);
        is_count.then_some(said)
    }

    /// Whether the parameter says how much is given.
    pub(super) fn is_portion(&self, done: &Done, at: usize) -> bool {
        let (param, model) = (&self.command(&done.draft).params[at], &self.scene.model.commands[done.draft.command]);
        let slot = &model.slots[at];
        match param.kind {
            _ if param.is_count() => {
                (!param.is_required() || slot.names.iter().any(|own| has_role(own, Roles::MEASURE)))
                    && !slot.counters.iter().any(|own| has_role(own, Roles::PARTICULAR))
                    && param.counted_time().is_none()
            }
            ParamKind::Number { percent, .. } => !percent,
            _ => matches!(param.kind, ParamKind::Money { .. }),
        }
    }
}

fn is_counter(word: &Word) -> bool {
    word.is_a(Sort::Counter) && !word.concepts().any(|own| has_role(&own, Roles::PARTICULAR))
}

fn has_role(concept: &Concept, role: Roles) -> bool {
    concept.meaning().is_some_and(|own| own.roles.contains(role))
}
