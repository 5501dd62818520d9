//! From grouped items to arguments. A count with no name of its own is a part of the item before it
//! ("three lattes, one iced"), or more of the same thing ("two hot lattes and one iced").

use rust_decimal::Decimal;

use super::group::{Gap, Item};
use super::{Fill, Piece, Reader, Role, add, clashes, nest, object};
use crate::draft::{Arg, Given, Source};
use crate::model::Group;
use crate::value::Reading;
use crate::words::Marks;

/// How many items back a repeated name is looked for.
const REACH: usize = 24;

/// An item as it goes into the call.
struct Line<'i> {
    item: &'i Item,
    fill: Fill,
    count: Option<Decimal>,
}

impl Reader<'_> {
    /// An item that cannot be told is left out, and its first piece is unread.
    pub(super) fn split(&self, items: Vec<Item>, pieces: &mut [Piece]) -> Vec<Arg> {
        let follows = |item: &Item| item.parent.filter(|_| item.head.is_none() || item.is_part);
        let mut followers: Vec<Vec<&Item>> = vec![Vec::new(); items.len()];
        items.iter().for_each(|item| follows(item).into_iter().for_each(|parent| followers[parent].push(item)));
        let mut args = Vec::new();
        for (at, item) in items.iter().enumerate().filter(|(_, item)| follows(item).is_none()) {
            let lines = self.is_plain(&items, at, pieces).then(|| self.lines(item, &followers[at], pieces)).flatten();
            match lines
                .and_then(|lines| lines.into_iter().map(|line| self.argument(line, pieces)).collect::<Option<Vec<_>>>())
            {
                Some(own) => args.extend(own),
                None => {
                    let last = followers[at].last().unwrap_or(&item);
                    let piece = &mut pieces[last.first];
                    (piece.role, piece.span) = (Role::Unread, last.span);
                }
            }
        }
        args
    }

    fn group_of(&self, fill: &Fill) -> &Group {
        &self.model.groups[fill.group]
    }

    /// Whether the item at `at` is surely one that is being ordered, and its count surely its own.
    fn is_plain(&self, items: &[Item], at: usize, pieces: &[Piece]) -> bool {
        let (item, next) = (&items[at], items.get(at + 1));
        let Some(head) = item.head.map(|head| &pieces[head]) else {
            let is_nameless = |fill: &Fill| self.group_of(fill).head.is_none();
            // A required name is asked for.
            let is_asked = |fill: &Fill| {
                self.group_of(fill).head.is_some_and(|head| self.group_of(fill).fields[head].param.is_required())
            };
            return item.fills.iter().all(|fill| {
                is_nameless(fill) && !fill.args.is_empty() || is_asked(fill) && next.is_none() && item.count.is_some()
            });
        };
        if let Some(count) = count_of(item, pieces) {
            // "Latte and mocha, two cups" may be one of each, and "two rolls, one ham roll and one egg roll" only two.
            let uncounted = items[..at].iter().rev().take_while(|own| own.count.is_none()).count();
            let is_total = head.is_korean && uncounted > 0 && item.gap != Gap::Break && count == (uncounted + 1).into();
            let is_alike = |own: &&Item| own.head.is_some_and(|other| self.name_alike(head, &pieces[other]));
            let later = items[at + 1..].iter().take(REACH).take_while(is_alike).filter_map(|own| count_of(own, pieces));
            let is_bare =
                item.fills.iter().all(|fill| fill.args.len() <= usize::from(self.group_of(fill).head.is_some()));
            let is_itemised = is_bare
                && next.is_some_and(|own| own.gap != Gap::Join)
                && later.reduce(Decimal::saturating_add) == Some(count);
            return !is_total && !is_itemised;
        }
        let is_repeated = items[..at]
            .iter()
            .rev()
            .take(REACH)
            .filter_map(|own| own.head)
            .any(|own| self.name_alike(&pieces[own], head));
        let is_varied = item.gap == Gap::Join && item.head != Some(item.first);
        // Two names with nothing between them may be one that the spec does not have.
        let abuts = next.is_some_and(|own| own.head == item.head.map(|head| head + 1));
        let names_plural = |fill: &Fill| {
            fill.args.iter().any(|arg| matches!(&arg.given, Given::Choice(value) if value.ends_with('s')))
        };
        let is_plural = self.text.str(head.span).ends_with('s') && !head.fills().iter().any(names_plural);
        (!is_repeated || is_varied) && !abuts && !is_plural && !head.marks.contains(Marks::TOPIC)
    }

    fn lines<'i>(&self, item: &'i Item, followers: &[&'i Item], pieces: &[Piece]) -> Option<Vec<Line<'i>>> {
        let line = |item: &'i Item, group: Option<usize>| {
            let mut fills = item.fills.iter().filter(|fill| group.is_none_or(|group| fill.group == group));
            Some(Line {
                item,
                fill: fills.next().filter(|_| fills.next().is_none())?.clone(),
                count: count_of(item, pieces),
            })
        };
        let whole = line(item, None)?;
        if followers.is_empty() {
            return Some(vec![whole]);
        }
        let group = self.group_of(&whole.fill);
        let parts: Vec<Line> = followers
            .iter()
            .map(|own| line(own, Some(whole.fill.group)).filter(|own| !own.fill.args.is_empty()))
            .collect::<Option<_>>()?;
        let counted = parts.iter().try_fold(Decimal::ZERO, |sum, part| sum.checked_add(part.count?))?;
        let differs = |part: &Line| part.fill.args.iter().any(|arg| clashes(group, &whole.fill.args, arg));
        let is_korean = pieces[followers[0].first].is_korean;
        let is_split = followers.iter().all(|own| own.is_part)
            || !parts.iter().any(differs)
                && (parts.len() > 1 && whole.count == Some(counted) || !is_korean && followers[0].gap != Gap::Join);
        if is_split {
            let rest = whole.count?.checked_sub(counted).filter(|rest| *rest >= Decimal::ZERO)?;
            let parts: Vec<Line> = parts.into_iter().map(|part| self.inheriting(part, &whole.fill.args)).collect();
            return Some(
                (!rest.is_zero()).then_some(Line { count: Some(rest), ..whole }).into_iter().chain(parts).collect(),
            );
        }
        // More of the same: each says anew all that was said of the first, but for its name.
        let (name, said): (Vec<Arg>, Vec<Arg>) =
            whole.fill.args.iter().cloned().partition(|arg| Some(arg.param) == group.head);
        let restates = |part: &Line| {
            let is_list = |arg: &Arg| group.fields[arg.param].param.list;
            let says =
                |old: &Arg| part.fill.args.iter().any(|new| new.param == old.param || is_list(old) && is_list(new));
            let is_own = differs(part) || group.head.is_none() && !said.iter().all(is_list);
            said.iter().all(says) && is_own && (is_korean || part.item.gap == Gap::Join || group.head.is_none())
        };
        parts
            .iter()
            .all(restates)
            .then(|| [whole].into_iter().chain(parts.into_iter().map(|part| self.inheriting(part, &name))).collect())
    }

    /// With those of `args` that it says nothing against.
    fn inheriting<'i>(&self, mut line: Line<'i>, args: &[Arg]) -> Line<'i> {
        let group = self.group_of(&line.fill);
        let mut all: Vec<Arg> = args.iter().filter(|arg| !clashes(group, &line.fill.args, arg)).cloned().collect();
        line.fill.args.iter().for_each(|arg| add(&mut all, arg));
        line.fill.args = all;
        line
    }

    /// `None` for a count that the object has no field for.
    fn argument(&self, Line { item, fill, count }: Line, pieces: &[Piece]) -> Option<Arg> {
        let (group, mut args) = (&self.model.groups[fill.group], fill.args);
        match (count, group.count) {
            (Some(count), Some(param)) => {
                let span = item.count.map(|at| pieces[at].span);
                args.push(Arg { param, given: Given::Reading(Reading::Number(count)), span, source: Source::Grammar });
            }
            (Some(count), None) if count != Decimal::ONE => return None,
            _ => {}
        }
        Some(object(group.param?, nest(group, args), Some(item.span)))
    }
}

fn count_of(item: &Item, pieces: &[Piece]) -> Option<Decimal> {
    match pieces[item.count?].role {
        Role::Count(Given::Reading(Reading::Number(count))) => Some(count),
        _ => None,
    }
}
