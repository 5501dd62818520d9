//! A message that answers a question about an object: it gives the items, or one field of one of them.

use super::pending::Waiting;
use super::turn::{Rest, Turn};
use crate::analyse::{Cut, Message};
use crate::draft::{Arg, Given, Source};
use crate::parsed::Parsed;
use crate::result::Status;
use crate::search::Scene;
use crate::search::items::Reader;
use crate::spec::Param;
use crate::text::Text;
use crate::validate::{Flaw, Slot, Standing};
use crate::words::Function;

impl Turn<'_> {
    /// `None` unless the last reply asked about an object, and this is the answer.
    pub(super) fn complete_item(&self, scene: &Scene, waiting: &Waiting, original: &str) -> Option<Parsed> {
        if waiting.has_lapsed || self.model().items.is_empty() {
            return None;
        }
        let mut drafts = waiting.drafts.clone();
        let calls = self.validator().validate(&drafts, Standing::default());
        let (index, call) = calls.iter().enumerate().rev().max_by_key(|(_, call)| call.status())?;
        let (param, _, flaw) = call.flaws().find(|(.., flaw)| flaw.code().status() == call.status())?;
        let (params, args) = (&self.model().spec.commands[call.command()].params, &mut drafts[index].args);
        params[param].object()?;
        let message = &scene.cutter(Text::new(original)).message(Cut::Plain);
        if let Flaw::InField(_) = flaw {
            Answer { scene, message, status: call.status() }.amend(params, call.slots(), args)?;
        } else {
            let model = self.model().items.iter().find(|model| model.command == call.command())?;
            let listing = Reader::new(scene, model, message, message.text.whole()).read_as_answer();
            if !listing.unread.is_empty() || listing.args.iter().all(|arg| arg.param != param) {
                return None;
            }
            args.retain(|old| listing.args.iter().all(|new| new.param != old.param));
            args.extend(listing.args);
        }
        let language = self.language(&message.text, &drafts, Some(waiting.language));
        Some(self.conclude(&message.text, &drafts, Rest::default(), Standing::default(), language))
    }
}

struct Answer<'a> {
    scene: &'a Scene<'a>,
    message: &'a Message<'a>,
    /// That of the call: the reply has named its first flaw of this gravity.
    status: Status,
}

impl Answer<'_> {
    /// Goes down to the field that was asked about, and puts the answer in the place of its value.
    fn amend(&self, params: &[Param], slots: &[Slot], args: &mut Vec<Arg>) -> Option<()> {
        let mut items =
            slots.iter().enumerate().flat_map(|(at, slot)| slot.items().iter().enumerate().map(move |own| (at, own)));
        let (param, nth, item, flaw) = items.find_map(|(param, (nth, item))| {
            Some((param, nth, item, item.outcome.as_ref().err().filter(|flaw| flaw.code().status() == self.status)?))
        })?;
        let old = (0..args.len()).filter(|&at| args[at].param == param).nth(nth);
        let is_yes = self.message.words.iter().all(|word| word.does(Function::YES | Function::STOP))
            && self.message.words.iter().any(|word| word.does(Function::YES));
        let new = match flaw {
            Flaw::InField(_) => {
                let Given::Object(fields) = &mut args[old?].given else { return None };
                return self.amend(&params[param].object()?.fields.params, &item.fields, fields);
            }
            Flaw::Ambiguous(options) if is_yes && options.len() == 1 => {
                vec![Arg { param, given: Given::Json(options[0].to_json()), span: None, source: Source::Grammar }]
            }
            _ => self.scene.read_fields(params, param, self.message)?,
        };
        // Another value for a field that has one is a new request, and no answer.
        let is_given = |new: &Arg| new.param != param && args.iter().any(|old| old.param == new.param);
        if new.iter().any(is_given) {
            return None;
        }
        args.splice(old.map_or(args.len()..args.len(), |old| old..old + 1), new);
        Some(())
    }
}
