//! Offers any run of words as a text, by the evidence for its two borders and for each word inside.

use std::ops::Range;

use smallvec::SmallVec;

use super::border::{CATEGORIES, log_odds};
use super::feature::{Feature, Tally};
use super::prospect::Prospects;
use super::{Aim, Attempt, Label, Offer, Proof};
use crate::analyse::{Border, Place};
use crate::arrange::Arrange;
use crate::lang;
use crate::model::{Closeness, Event, Side};
use crate::text::{Kind, Span};
use crate::words::{Class, Function, Key, Marks, Sort, Word};

/// The most starts and ends that are paired up, which keeps a long passage linear.
const MOST_BORDERS: usize = 12;
/// A span that loses this much against the best choice of spans is not worth a place in the beam.
const MOST_LOSS: f32 = 12.0;

/// About how many endings the texts of one parameter may have.
const SUFFIXES: f32 = 50.0;

impl Attempt<'_, '_> {
    /// Adds those that are worth a place beside `offers`.
    pub(super) fn offer_texts(&self, offers: &mut Vec<Offer>) -> Prospects {
        let texts: SmallVec<[_; 4]> = self.text_params().map(|param| (param, self.spans(param))).collect();
        let values =
            offers.iter().map(|offer| (offer.words.clone(), offer.gain + self.presence(offer.param, offer.is_text())));
        let mut all: Vec<_> = values.chain(texts.iter().flat_map(|(_, spans)| spans.iter().cloned())).collect();
        all.arrange_by_key(|(words, _)| words.start);
        let prospects = Prospects::new(self.passage.words.len(), &all);
        for (param, mut spans) in texts {
            spans.iter_mut().for_each(|(words, gain)| *gain = prospects.loss(words, *gain));
            spans.retain(|(_, loss)| *loss < MOST_LOSS || self.wants(param));
            spans.arrange_by(|a, b| a.1.total_cmp(&b.1));
            let most = self.scene.breadth * if self.command.params[param].list { 6 } else { 2 };
            let texts = spans.into_iter().take(most * 4).filter_map(|(words, _)| self.text_offer(param, words));
            offers.extend(texts.take(most).map(|offer| self.with_gain(offer)));
        }
        prospects
    }

    /// With about what each would gain, as far as that is a sum over its borders and its words.
    fn spans(&self, param: usize) -> Vec<(Range<usize>, f32)> {
        let count = self.passage.own;
        let best = |side, borders: &mut dyn Iterator<Item = usize>| {
            let scored =
                borders.map(|at| (at, self.scene.score(|tally| self.weigh_text_border(param, side, at, tally))));
            let mut scored: SmallVec<[(usize, f32); 16]> = scored.collect();
            if scored.len() > MOST_BORDERS {
                scored.arrange_by(|a, b| b.1.total_cmp(&a.1));
                scored.truncate(MOST_BORDERS);
            }
            scored
        };
        let starts = best(Side::Left, &mut (0..count).filter(|&at| self.may_start(at)));
        let ends = best(Side::Right, &mut (1..=count).filter(|&at| self.may_end(at)));
        let has_announcer = starts.iter().any(|own| self.is_announced(&(own.0..count)))
            || ends.iter().any(|own| self.is_announced(&(0..own.0)));
        let sums =
            [false, true].map(|is_announced| self.running_sum(param, is_announced, !is_announced || has_announcer));
        let present = self.presence(param, true) + self.scene.score(|tally| tally.add(Feature::Text, 1.0));
        let mut spans = Vec::new();
        for &(start, opening) in &starts {
            for &(end, closing) in ends.iter().filter(|(end, _)| *end > start) {
                let is_announced = self.is_announced(&(start..end));
                let sum = &sums[usize::from(is_announced)];
                let ending = self.scene.score(|tally| self.weigh_ending(param, end - 1, is_announced, -1.0, tally));
                let own = present + opening + closing + ending + sum[end] - sum[start];
                spans.push((start..end, own - self.outside_score(&(start..end))));
            }
        }
        spans
    }

    fn running_sum(&self, param: usize, is_announced: bool, is_needed: bool) -> SmallVec<[f32; 24]> {
        let mut sums: SmallVec<[f32; 24]> = smallvec::smallvec![0.0];
        for at in (0..self.passage.own).filter(|_| is_needed) {
            sums.push(sums[at] + self.scene.score(|tally| self.weigh_inside(param, at, is_announced, tally)));
        }
        sums
    }

    /// Whether the border before a word would cut a path or an identifier.
    fn is_inside_code(&self, at: usize) -> bool {
        let start = self.passage.words[..self.passage.own].get(at).map_or(0, |word| word.span.start);
        let [.., before, after] = &self.passage.text().tokens()[..=start] else { return false };
        let is_joint = |own: char| "/_-@&".contains(own);
        let is_part = |own: char| own.is_ascii_alphanumeric() || is_joint(own);
        !after.spaced
            && is_part(before.first)
            && is_part(after.first)
            && (is_joint(before.first) || is_joint(after.first))
    }

    /// The "that" of "say that we are closed".
    fn is_complementiser(&self, at: usize) -> bool {
        let (word, next) = (self.word(at), self.passage.words[..self.passage.own].get(at + 1));
        word.function.contains(Function::ARTICLE | Function::PRONOUN)
            && !word.form.is_capitalised
            && at > 0
            && !self.follows_announcer(at)
            && next.is_some_and(|next| next.does(Function::SUBJECT))
    }

    fn may_start(&self, at: usize) -> bool {
        !self.word(at).is_sign()
            && !self.is_complementiser(at)
            && !self.word(at).is_spent
            && !self.is_inside_code(at)
            && !self.passage.text().is_inside_mend(self.word(at).span.start)
    }

    fn may_end(&self, at: usize) -> bool {
        let (last, next) = (self.word(at - 1), self.passage.words[..self.passage.own].get(at));
        // "The screw keeps falling out".
        let parts_a_verb = last.has(Marks::GERUND | Marks::PAST)
            && next.is_some_and(|next| next.is_spent || next.function == Function::ADVERB_PARTICLE);
        !self.word(at - 1).is_sign()
            && !parts_a_verb
            && !self.is_inside_code(at)
            && !last.has(Marks::REPLACED)
            && !self.passage.text().is_inside_mend(last.span.end)
    }

    fn follows_announcer(&self, start: usize) -> bool {
        start > 0 && announces(self.word(start - 1))
    }

    fn is_announced(&self, words: &Range<usize>) -> bool {
        self.follows_announcer(words.start) || is_quotative(self.word(words.end - 1))
    }

    fn text_offer(&self, param: usize, words: Range<usize>) -> Option<Offer> {
        let (text, inside) = (self.passage.text(), &self.passage.words[words.clone()]);
        let (last, later) = (inside[inside.len() - 1], &self.passage.words[words.end..self.passage.own]);
        // All that follows a colon is the text, particles and all.
        let is_verbatim = words.start > 0
            && self.word(words.start - 1).does(Function::COLON)
            && later.iter().all(|word| !word.is_content());
        let ending = self.model.slots[param].text.ending;
        let end = if is_verbatim { last.span.end } else { lang::of_word(last).text_end(text, last, ending) };
        let span = Span::new(inside[0].span.start, end);
        let is_placed = self.is_announced(&words)
            || self.naming(param, words.clone())[0]
            || self.is_labelled(param, words.start)
            || self.awaited() == Some(param);
        let proof = match self.matches_regex(param, span) {
            Some(true) => Proof::Regex,
            Some(false)
                if is_placed
                    && inside.len() <= 2
                    && inside.iter().all(|word| word.is_content() && !word.is_finite()) =>
            {
                Proof::Malformed
            }
            Some(false) => return None,
            None if self.is_announced(&words) => Proof::Announcer,
            None => Proof::Neighbours,
        };
        let says_something =
            inside.iter().any(|word| word.is_content() || word.form.is_capitalised) || proof == Proof::Announcer;
        let is_unasked = matches!(self.aim, Aim::Answer(_)) && !is_placed;
        // A story is full of nouns, and an option needs none of them.
        let slot = &self.model.slots[param];
        let is_stray = proof == Proof::Neighbours
            && !is_placed
            && !self.wants(param)
            && !self.model.is_well_shown
            && !slot.in_background
            && !slot.text.holds_clauses
            && self.layout.places[..words.start].iter().all(|place| *place != Place::Request)
            && words.clone().all(|at| self.layout.places[at] != Place::Request);
        let is_quoted = inside.iter().all(|word| word.class == Class::Quoted);
        (says_something && !is_unasked && !is_stray && !is_quoted).then(|| Offer::text(param, words, span, proof))
    }

    fn weigh_text_border(&self, param: usize, side: Side, border: usize, tally: &mut impl Tally) {
        self.weigh_border(param, side, border, true, tally);
        if let Some(tagging) = &self.tagging {
            tally.add(Feature::TagBorder, tagging.border(border, param));
        }
        match side {
            Side::Left => {
                let is_colon = border > 0 && self.word(border - 1).does(Function::COLON);
                tally.note(
                    if is_colon { Feature::TextAfterColon } else { Feature::TextAfterNaming },
                    self.follows_announcer(border),
                );
                tally.note(Feature::TextNamed, self.naming(param, border..border + 1)[0]);
                tally.note(Feature::Labelled, self.is_labelled(param, border));
            }
            Side::Right => tally.note(Feature::TextBeforeQuotative, is_quotative(self.word(border - 1))),
        }
    }

    pub(super) fn weigh_text(&self, offer: &Offer, tally: &mut impl Tally) {
        let (param, words) = (offer.param, offer.words.clone());
        let (slot, said) = (&self.model.slots[param], self.passage.text().str(offer.span));
        tally.add(if self.command.free_text && !self.wants(param) { Feature::FreeText } else { Feature::Text }, 1.0);
        tally.note(Feature::TextQuoted, offer.proof == Proof::Quotes);
        if let Some(matches) = self.matches_regex(param, offer.span) {
            tally.add(if matches { Feature::TextMatchesRegex } else { Feature::TextMissesRegex }, 1.0);
        }
        self.weigh_case(param, words.clone(), true, tally);
        if !matches!(offer.proof, Proof::Announcer | Proof::Neighbours) {
            // Its borders are sure, so its neighbours only say which parameter it is for.
            tally.note(Feature::NamedBefore, self.naming(param, words.clone())[0]);
            tally.note(Feature::Labelled, self.is_labelled(param, words.start));
            self.weigh_border(param, Side::Left, words.start, false, tally);
            return self.weigh_border(param, Side::Right, words.end, false, tally);
        }
        self.weigh_text_border(param, Side::Left, words.start, tally);
        self.weigh_text_border(param, Side::Right, words.end, tally);
        words.clone().for_each(|at| self.weigh_inside(param, at, offer.proof == Proof::Announcer, tally));
        let inside = &self.passage.words[words.clone()];
        // A particle or a verb's ending on the last word belongs to the sentence.
        self.weigh_ending(param, words.end - 1, offer.proof == Proof::Announcer, -1.0, tally);
        let (value, usage) = (Event::Value(slot.id(self.order), Key::of(said)), slot.usage(self.order));
        match (self.model.counts.has(value), self.scene.model.pooled.has(value)) {
            (true, _) => tally.add(Feature::TextSeen, 1.0),
            (_, true) => tally.add(Feature::TextSeenElsewhere, 1.0),
            _ => tally.add(Feature::TextUnseenOfClosedSet, (usage.spelled - usage.distinct) / (usage.spelled + 1.0)),
        }
        if slot.text.count > 0.0 {
            let deviation = (said.chars().count() as f32).ln() - slot.text.log_length_sum / slot.text.count;
            tally.add(if deviation > 0.0 { Feature::TextLonger } else { Feature::TextShorter }, deviation.abs());
            tally.note(
                Feature::TextLacksDigits,
                slot.text.with_digits == slot.text.count && !said.contains(|c: char| c.is_ascii_digit()),
            );
        }
        let content = || inside.iter().filter(|word| word.is_content());
        tally.add(
            Feature::TextSuffix,
            log_odds(
                self.model.counts.of(Event::Suffix(slot.id(self.order), Key::of_suffix(said))),
                usage.spelled,
                SUFFIXES,
            ),
        );
        let capitals = usage.capitalised / (usage.spelled + 0.5);
        match content().any(|word| word.form.is_capitalised) {
            true => tally.add(Feature::TextCapitalsUnshown, usage.spelled / (usage.spelled + 0.5) - capitals),
            false => tally.add(Feature::TextCapitalsLacking, capitals * f32::from(self.passage.has_capitals)),
        }
        tally.note(Feature::TextOneLetter, said.chars().count() == 1);
        tally.note(
            Feature::TextAllCommon,
            content().all(|word| word.class != Class::Unknown && !word.form.is_capitalised),
        );
        tally.note(Feature::TextForeignThing, content().all(|word| slot.text.is_foreign(word)));
        tally.note(Feature::TextAllCapitalised, content().all(|word| word.form.is_capitalised));
        tally.note(
            Feature::TextInBackground,
            words.clone().all(|at| self.layout.places[at] != Place::Request) && !slot.in_background,
        );
        let is_anchored = offer.proof == Proof::Announcer || self.is_anchored(param, &words);
        tally.note(
            if self.wants(param) { Feature::TextUnanchored } else { Feature::OptionalTextUnanchored },
            !is_anchored,
        );
        tally.add(Feature::TextRivals, (self.text_params().count() as f32).ln());
    }

    fn weigh_inside(&self, param: usize, at: usize, is_announced: bool, tally: &mut impl Tally) {
        let (word, slot, counts) = (self.word(at), &self.model.slots[param], &self.model.counts);
        let (id, lemma) = (slot.id(self.order), word.form.lemma);
        let own = Event::Inside(id, lemma);
        let count = counts.of(own);
        let lift = counts.lift(Some(id), count, self.chances[at]);
        tally.add(if count > 0.0 { Feature::TextWordLift } else { Feature::TextWordNovelty }, lift);
        if let Some(tagging) = &self.tagging {
            tally.add(
                if is_announced { Feature::TagAnnounced } else { Feature::TagText },
                tagging.regret(at, Some(param)),
            );
        }
        let is_word = self.passage.text().tokens()[word.stem.start].kind != Kind::Symbol;
        if word.is_content() {
            let (is_own, in_texts) = (count > 0.0, counts.of(Event::InText(lemma)));
            tally.note(Feature::TextWordSeen, is_own);
            tally.note(Feature::TextWordSeenElsewhere, !is_own && self.scene.model.pooled.has(own));
            tally.note(Feature::TextWordOfOtherSlot, !is_own && in_texts > 0.0);
            tally.note(Feature::TextWordUnknown, word.class == Class::Unknown);
            tally.note(
                Feature::TextWordUncapitalised,
                !word.form.is_capitalised && at > 0 && is_word && self.passage.has_capitals,
            );
        }
        let pooled = &self.scene.model.pooled;
        tally.add(
            Feature::TextWordOverOutside,
            ((pooled.of(Event::InText(lemma)) + 1.0) / (pooled.of(Event::Outside(lemma)) + 1.0)).ln(),
        );
        let category = counts.of(Event::InsideCategory(id, word.form.category));
        tally.add(Feature::TextWordCategory, log_odds(category, slot.usage(self.order).words, CATEGORIES));
        tally.note(Feature::MendedInVain, self.passage.text().is_mended(word.stem));
        tally.note(Feature::TextWordCapitalised, word.form.is_capitalised);
        let is_term =
            matches!(self.labels[at], Label::Term(closeness) if closeness > Closeness::Loose) && word.is_content();
        let is_polite = word.does(Function::PLEASE | Function::SOCIAL) && !word.form.is_capitalised;
        if is_announced {
            tally.add(Feature::AnnouncedWord, 1.0);
            tally.note(Feature::AnnouncedValue, word.is_value());
            tally.note(Feature::AnnouncedTerm, is_term);
            tally.note(Feature::AnnouncedPolite, is_polite);
        } else {
            let is_weighty = is_term && self.matches[at].iter().any(|own| self.model.terms.all[own.term].is_weighty());
            let is_reserved =
                word.does(Function::NOT | Function::IF | Function::BECAUSE | Function::CORRECTION | Function::MAYBE);
            tally.add(Feature::TextWord, 1.0);
            tally.note(Feature::TextWordGrammar, !word.is_content());
            tally.note(Feature::TextWordPreposition, word.does(Function::PREPOSITION));
            tally.note(if is_weighty { Feature::TextWordWeightyTerm } else { Feature::TextWordTerm }, is_term);
            tally.note(Feature::TextWordValue, word.is_sure_value && word.is_content());
            tally.note(Feature::TextWordName, !word.names.is_empty() && !word.is_named_by_meaning);
            tally.note(
                Feature::TextWordAction,
                word.is_a(Sort::Action) && !word.is_a(Sort::Thing) && !slot.text.holds_actions,
            );
            tally.note(Feature::TextWordReserved, is_reserved && !word.form.is_capitalised);
            tally.note(Feature::TextWordPolite, is_polite);
            let finite = if slot.text.holds_clauses { Feature::TextWordFiniteAsShown } else { Feature::TextWordFinite };
            let has_own_verb = word.class == Class::Verb && word.is_finite();
            tally.note(finite, has_own_verb || word.does(Function::AUXILIARY | Function::CONTRACTED));
        }
        self.weigh_ending(param, at, is_announced, 1.0, tally);
    }

    /// What follows a word that is not the last of its text: a particle, the border of a clause.
    fn weigh_ending(&self, param: usize, at: usize, is_announced: bool, amount: f32, tally: &mut impl Tally) {
        let (word, shape) = (self.word(at), &self.model.slots[param].text);
        let feature = match self.passage.border_after(at) {
            _ if is_announced && (announces(word) || is_quotative(word)) => Feature::AnnouncedOverAnnouncer,
            Some(Border::Clause | Border::Sentence) if is_announced => Feature::AnnouncedOverClause,
            _ if is_announced => return,
            Some(Border::Sentence) => Feature::TextOverSentence,
            Some(Border::Clause) => Feature::TextOverClause,
            Some(Border::Comma | Border::Joined) if self.command.params[param].list => Feature::TextOverListItem,
            Some(Border::Comma | Border::Joined) if shape.holds_lists => Feature::TextOverAndAsShown,
            Some(Border::Comma) => Feature::TextOverComma,
            Some(Border::Joined) => Feature::TextOverAnd,
            _ if announces(word) => Feature::AnnouncedOverAnnouncer,
            _ if word.span != word.stem && word.has(Marks::CASES) => Feature::TextWordCased,
            _ => return,
        };
        tally.add(feature, amount);
    }
}

pub(super) fn announces(word: &Word) -> bool {
    word.does(Function::COLON) || word.does(Function::PREPOSITION) && word.has(Marks::NAMED)
}

pub(crate) fn is_quotative(word: &Word) -> bool {
    word.has(Marks::NAMED) && word.span != word.stem
}
