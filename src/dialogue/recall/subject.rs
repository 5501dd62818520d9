//! What a call is about, as against what it does to that: the room, and not its brightness.

use super::Recall;
use crate::draft::Draft;
use crate::spec::{Param, ParamKind};
use crate::words::{Concept, Roles, Sort};

impl Recall<'_> {
    /// Whether the command puts something in a state, so that a second call leaves nothing of the first.
    pub(super) fn sets(&self, draft: &Draft) -> bool {
        let (command, model) = (self.command(draft), &self.scene.model.commands[draft.command]);
        let is_switch = |param: &Param| param.is_required() && matches!(param.kind, ParamKind::Boolean);
        (model.is_setter() || command.params.iter().any(|param| is_switch(param) || param.dial.is_some()))
            && !model.is_query
            && !command.params.iter().any(|param| param.kind.is_time())
    }

    /// Whether the draft says what that state is to be.
    pub(super) fn is_setting(&self, draft: &Draft) -> bool {
        self.sets(draft) && draft.args.iter().any(|arg| !self.is_subject(draft, arg.param))
    }

    pub(super) fn is_subject(&self, draft: &Draft, at: usize) -> bool {
        let (params, model) = (&self.command(draft).params, &self.scene.model.commands[draft.command]);
        let is_goal = model.slots.get(at).is_some_and(|slot| slot.is_goal());
        // Where all are names, as a room and its mode are, the last is what is set, unless the verb says that.
        let is_last_name = params.iter().rposition(Param::is_required) == Some(at)
            && params.iter().filter(|param| param.is_required()).all(|param| self.is_name(param))
            && !model.head_roles.intersects(Roles::AFFIRMING | Roles::DENYING);
        let is_state = if self.sets(draft) { is_goal || is_last_name } else { is_goal && !params[at].is_required() };
        self.is_name(&params[at]) && !is_state
    }

    /// Whether the two speak of one sort of thing, or the first of nothing but its values.
    pub(super) fn are_related(&self, command: usize, other: usize) -> bool {
        let params = self.scene.model.spec.commands[command].params.iter();
        let named = params.zip(&self.scene.model.commands[command].slots).filter(|(param, _)| self.is_name(param));
        let is_topic = |concept: &Concept| named.clone().all(|(_, slot)| !slot.names.contains(concept));
        let mut own = self.nouns(command).filter(is_topic).peekable();
        own.peek().is_none() || own.any(|concept| self.nouns(other).any(|theirs| theirs == concept))
    }

    fn nouns(&self, command: usize) -> impl Iterator<Item = Concept> {
        let terms = &self.scene.model.commands[command].terms;
        terms.concepts().filter_map(|(concept, matches)| {
            let is_thing = concept.meaning().is_none_or(|own| own.sort == Sort::Thing && own.roles.is_empty());
            (is_thing && matches.iter().any(|own| !terms.all[own.term].is_head)).then_some(concept)
        })
    }

    /// A number names something, as that of a table does, if it is all that some command needs to act on it.
    fn is_name(&self, param: &Param) -> bool {
        use ParamKind::*;
        let is_only_need = |command: usize| {
            let mut needs = self.scene.model.spec.commands[command].params.iter().filter(|own| own.is_required());
            needs.next().is_some_and(|own| own.name == param.name)
                && needs.next().is_none()
                && !self.sets(&self.blank(command))
        };
        matches!(param.kind, Choice(_) | Text { .. } | Email | Url | Phone | Ip)
            || param.is_count()
                && param.counted_time().is_none()
                && (0..self.scene.model.commands.len()).any(is_only_need)
    }
}
