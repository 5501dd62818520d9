//! Sends each value to the field that its "without", "extra" or "light" stands for.

use super::{Fill, Piece, Reader, Role};
use crate::draft::Given;
use crate::lang::{self, Cues};
use crate::spec::ParamKind;
use crate::words::Marks;

impl Reader<'_> {
    /// Leaves each value with at most one field in each group. A cue that reaches no value is unread.
    pub(super) fn apply_manners(&self, pieces: &mut [Piece]) {
        let mut manners: Vec<Cues> = vec![Cues::empty(); pieces.len()];
        self.reach_forward(pieces, &mut manners);
        self.reach_back(pieces, &mut manners);
        for (piece, manner) in pieces.iter_mut().zip(manners).filter(|(piece, _)| !piece.fills().is_empty()) {
            let groups = piece.fills().chunk_by(|a, b| a.group == b.group);
            let fills: Vec<Fill> = groups.filter_map(|fills| self.choose(fills, manner, piece)).collect();
            // "As for the onions…" leaves unsaid what is to become of the onions.
            let is_open = piece.marks.contains(Marks::TOPIC)
                && manner.is_empty()
                && !piece.cues.contains(Cues::WITH)
                && self.is_listed(piece);
            piece.role = if fills.is_empty() || is_open { Role::Unread } else { Role::Value(fills) };
            piece.cues |= manner;
        }
    }

    /// Whether two values are of one sort, so that one cue may reach over both.
    fn are_alike(&self, a: &Piece, b: &Piece) -> bool {
        let kinds = |piece: &Piece| -> Vec<&ParamKind> {
            let fills = piece.fills().iter().filter(|fill| !fill.is_head);
            fills
                .filter_map(|fill| Some(&self.model.groups[fill.group].fields[fill.args.first()?.param].param.kind))
                .collect()
        };
        kinds(a).iter().any(|own| kinds(b).iter().any(|other| own.is_like(other)))
    }

    /// English. "No" reaches over a list, and "extra" only to the next value.
    fn reach_forward(&self, pieces: &mut [Piece], manners: &mut [Cues]) {
        let (mut waiting, mut refused, mut is_in_item): (Vec<usize>, Option<usize>, _) = (Vec::new(), None, false);
        let mut has_or = None;
        for at in 0..pieces.len() {
            let piece = &pieces[at];
            match piece.role {
                Role::Value(_) => {
                    let mut manner: Cues = waiting.iter().map(|&own| pieces[own].cues & Cues::MANNER).collect();
                    let goes_on = refused.is_some_and(|last| {
                        has_or.is_some() || manner.is_empty() && self.are_alike(&pieces[last], piece)
                    });
                    manner.set(Cues::WITHOUT, goes_on || manner.contains(Cues::WITHOUT));
                    // "One more latte" is no larger a latte.
                    let is_another =
                        piece.is_head() && manner == Cues::EXTRA && waiting[0] > 0 && pieces[waiting[0] - 1].is_count();
                    let is_refused = manner.contains(Cues::WITHOUT);
                    // "No ham rolls" asks for no rolls at all.
                    let is_lost = is_refused && !is_in_item || has_or.take().is_some() && !goes_on;
                    is_in_item |= piece.is_head();
                    (manners[at], refused) =
                        (if is_another { Cues::empty() } else { manner }, is_refused.then_some(at));
                    waiting.clear();
                    if is_lost {
                        pieces[at].role = Role::Unread;
                    }
                }
                Role::Idle if piece.is_korean => {}
                // "Without a lid".
                Role::Count(_) if piece.cues.contains(Cues::ONE) && !waiting.is_empty() && is_in_item => {
                    pieces[at].role = Role::Idle
                }
                Role::Idle if piece.cues.intersects(Cues::MANNER | Cues::OR) => {
                    has_or = has_or.or(piece.cues.contains(Cues::OR).then_some(at));
                    waiting.push(at);
                }
                Role::Idle | Role::Hesitation => {
                    let turns = piece.cues.intersects(Cues::WITH | Cues::ORDER | Cues::AMEND)
                        || piece.marks.contains(Marks::ALSO);
                    refused = refused.filter(|_| !turns);
                }
                _ => {
                    let is_listing = matches!(piece.role, Role::Join | Role::Comma)
                        && !self.words[piece.words.start].does(crate::words::Function::BUT);
                    is_in_item |= piece.is_count();
                    (refused, has_or) = (refused.filter(|_| is_listing), None);
                    waiting.drain(..).for_each(|own| pieces[own].role = Role::Unread);
                }
            }
        }
        waiting.into_iter().for_each(|own| pieces[own].role = Role::Unread);
    }

    /// Korean. A cue reaches back over the values of one sort that stand before it.
    fn reach_back(&self, pieces: &mut [Piece], manners: &mut [Cues]) {
        let (mut run, mut is_closed): (Vec<usize>, _) = (Vec::new(), false);
        for at in 0..pieces.len() {
            let piece = &pieces[at];
            let manner = if piece.is_korean { piece.cues & Cues::MANNER } else { Cues::empty() };
            match piece.role {
                Role::Value(_) => {
                    if is_closed || run.last().is_some_and(|&last| !self.are_alike(&pieces[last], piece)) {
                        run.clear();
                    }
                    run.push(at);
                    is_closed = piece.marks.contains(Marks::TO);
                }
                Role::Join | Role::Comma if !is_closed => continue,
                Role::Idle if piece.cues.intersects(Cues::WITH | Cues::AMEND) => {
                    run.iter().filter(|_| !is_closed).for_each(|&own| pieces[own].cues |= Cues::WITH);
                    is_closed = true;
                }
                Role::Idle => {}
                Role::Count(_) => {
                    // "Add two cheese" counts the cheese.
                    let is_added =
                        pieces.get(at + 1).is_some_and(|next| next.is_korean && next.cues.contains(Cues::ADDED));
                    let is_counted =
                        !is_closed && run.last().is_some_and(|&last| last + 1 == at && self.is_listed(&pieces[last]));
                    if is_added && is_counted || !manner.is_empty() {
                        pieces[at].role = Role::Unread;
                    }
                    run.clear();
                    continue;
                }
                _ => run.clear(),
            }
            if manner.is_empty() {
                continue;
            }
            is_closed = true;
            match run.last().filter(|&&last| !pieces[last].is_head()) {
                Some(&last) => {
                    pieces[last].cues |= Cues::TRAILING;
                    run.iter().for_each(|&own| manners[own] |= manner);
                }
                // "Add one more cup" only orders.
                None if manner == Cues::ADDED || manner == Cues::EXTRA && at > 0 && pieces[at - 1].is_count() => {}
                None => pieces[at].role = Role::Unread,
            }
        }
    }

    fn is_listed(&self, piece: &Piece) -> bool {
        let is_list =
            |fill: &Fill| fill.args.iter().any(|arg| self.model.groups[fill.group].fields[arg.param].param.list);
        piece.fills().iter().any(is_list)
    }

    /// The one of a group's fills that suits the manner, or failing that the case.
    fn choose(&self, fills: &[Fill], manner: Cues, piece: &Piece) -> Option<Fill> {
        let fields = &self.model.groups[fills[0].group].fields;
        if let [fill] = fills
            && let [arg] = &fill.args[..]
            && let (Given::Boolean(true), Cues::WITHOUT) = (&arg.given, manner)
        {
            return Some(
                self.fill(fill.group, vec![crate::draft::Arg { given: Given::Boolean(false), ..arg.clone() }]),
            );
        }
        let plain = Cues::empty();
        let accepted: &[Cues] = match manner {
            Cues::ADDED => &[Cues::ADDED, Cues::EXTRA, plain],
            Cues::EXTRA => &[Cues::EXTRA, Cues::ADDED],
            _ if manner == plain => &[plain, Cues::ADDED],
            _ => &[manner, manner - Cues::ADDED],
        };
        let suits = |fill: &Fill, manner: Cues| match &fill.args[..] {
            [arg] => fields[arg.param].manners.contains(&manner),
            _ => manner == plain,
        };
        let suiting = |manner: &Cues| fills.iter().filter(|fill| suits(fill, *manner)).collect::<Vec<_>>();
        let mut suiting = accepted.iter().map(suiting).find(|own| !own.is_empty())?;
        if suiting.len() > 1 {
            let case = lang::case(&self.words, piece.words.clone()) & Marks::ROLES;
            suiting.retain(|fill| fill.args.iter().all(|arg| fields[arg.param].cases.intersects(case)));
        }
        suiting.pop().filter(|_| suiting.is_empty()).cloned()
    }
}
