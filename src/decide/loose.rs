//! Judges the borders of a text that no quotation marks show.

use super::veto::Veto;
use crate::lang;
use crate::model::{CommandModel, Event, Side, Slot};
use crate::search::feature::Feature;
use crate::search::{Label, Offer, Proof, Reading, Scene, is_quotative};
use crate::spec::Param;
use crate::text::Span;
use crate::value;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

/// More syllables with no space among them are a sentence, whose borders cannot be seen.
const LONGEST_NAME: usize = 12;

pub(super) fn veto(scene: &Scene, reading: &Reading, text: &Offer) -> Option<Veto> {
    let model = &scene.model.commands[reading.command];
    match text.proof {
        _ if has_doubtful_end(scene, reading, text) => Some(Veto::LooseText),
        Proof::Announcer => (touches_correction(reading, text)
            || !model.is_well_shown && has_spare_neighbour(model, reading, text))
        .then_some(Veto::LooseText),
        _ => of_text(scene, reading, text),
    }
}

fn touches_correction(reading: &Reading, offer: &Offer) -> bool {
    let words = &reading.passage.words[offer.words.clone()];
    let span = words[0].span.join(words[words.len() - 1].span);
    let is_before_value = reading.offers.iter().any(|other| other.words.start == offer.words.end && !other.is_text());
    let touches = |gone: Span| {
        if offer.proof == Proof::Announcer {
            span.contains(gone)
        } else {
            gone.start <= span.end && span.start <= gone.end
        }
    };
    !is_before_value && reading.passage.message.withdrawn.iter().any(|gone| touches(gone.span))
}

/// Whether a text holds a second one, may go on into a remark, or has the case of a source and is a goal.
fn has_doubtful_end(scene: &Scene, reading: &Reading, text: &Offer) -> bool {
    let (model, words) = (&scene.model.commands[reading.command], &reading.passage.words);
    if model.is_well_shown {
        return false;
    }
    let (inside, before) = (&words[text.words.clone()], words[..text.words.start].last());
    let inner = &inside[..inside.len() - 1];
    let known = model.slots[text.param].cases;
    let is_source = lang::case(words, text.words.clone()).contains(Marks::FROM)
        && known.intersects(Marks::GOAL)
        && !known.contains(Marks::FROM);
    let holds_another = inner.iter().any(|word| is_quotative(word));
    let is_closed = words.get(text.words.end).is_some_and(|next| next.does(Function::STOP));
    let is_apart = before.map_or(is_closed, |before| before.does(Function::STOP));
    let is_stray = (words[text.words.end - 1].has(Marks::ONLY) || is_apart)
        && !scene.model.spec.commands[reading.command].params[text.param].is_required();
    // "On top of" the noun before it, in a language that says so after the noun.
    let opens_with_place = inside.len() > 1
        && inside[0].stem.len() == 1
        && inside[0].span != inside[0].stem
        && inside[0].has(Marks::AT)
        && before.is_some_and(|noun| noun.is_content() && noun.span == noun.stem);
    let is_opened = before.is_some_and(|before| before.does(Function::COLON));
    let is_one_long_run = !is_opened
        && text.span.len() > LONGEST_NAME
        && inside.len() > 2
        && inside[1..].iter().all(|word| word.form.is_glued);
    // A word inside it has the particle of a text that the call lacks.
    let params = &scene.model.spec.commands[reading.command].params;
    let holds_missing = (0..params.len()).filter(|&at| params[at].kind.is_text() && !reading.gives(at)).any(|at| {
        let cases = model.slots[at].cases & Marks::ROLES;
        inner.iter().any(|word| word.span != word.stem && word.has(cases))
    });
    is_source
        || is_stray
        || holds_another
        || holds_missing
        || opens_with_place
        || is_one_long_run
        || reading.features.has(Feature::AsideAfterText)
        || follows_inner_aside(reading, text)
}

/// Whether words that are passed over stand between a value and the text, with no sign to part them from it.
fn follows_inner_aside(reading: &Reading, text: &Offer) -> bool {
    let before = &reading.labels[..text.words.start];
    let words = &reading.passage.words;
    let is_passed = |at: &usize| {
        before[*at] == Label::Aside
            || before[*at] == Label::Grammar && words[*at].form.is_glued && !words[*at].is_sign()
    };
    let start = (0..before.len()).rev().take_while(is_passed).last();
    start
        .is_some_and(|start| start > 0 && before[start] == Label::Aside && matches!(before[start - 1], Label::Value(_)))
}

/// A text with nothing but its neighbours for borders.
fn of_text(scene: &Scene, reading: &Reading, offer: &Offer) -> Option<Veto> {
    let (command, model) = (&scene.model.spec.commands[reading.command], &scene.model.commands[reading.command]);
    let (slot, inside) = (&model.slots[offer.param], &reading.passage.words[offer.words.clone()]);
    if model.has_value(offer.param, reading.passage.language.order(), reading.passage.text().str(offer.span)) {
        // An example's whole value may be only the end of this one.
        let follows_story = offer.words.start > 0 && reading.labels[offer.words.start - 1] == Label::Aside;
        return (follows_story && !model.is_well_shown && has_spare_neighbour(model, reading, offer))
            .then_some(Veto::LooseText);
    }
    // With no example of the parameter, nothing shows where its text stands.
    if slot.sentences == 0.0 && model.phrasings == 0.0 {
        return Some(Veto::LooseText);
    }
    // Capitals show a title, which may hold any word.
    let is_title = inside.iter().filter(|word| word.form.is_capitalised).count() * 2 > inside.len();
    let has_time = reading.offers.iter().any(|other| command.params[other.param].kind.is_time());
    if !is_title && (0..inside.len()).any(|at| is_schedule(slot, inside, at, has_time)) {
        return Some(Veto::LooseText);
    }
    // The call stands without an option, so something has to show that the words are one.
    let is_stray_option = reading.features.has(Feature::OptionalTextUnanchored)
        && !command.params[offer.param].is_required()
        && command.params.iter().any(Param::is_required);
    let is_loose = touches_correction(reading, offer)
        || !model.is_well_shown
            && reading.passage.language.may_hide_particle(reading.passage.text(), inside[inside.len() - 1])
        || !is_title
            && (inside.iter().any(|word| changes_the_request(slot, word))
                || only_points(reading, inside) && !model.is_well_shown)
        || is_any_object(reading, slot, inside)
 // With no word of the command, nothing outweighs a "cancelled" or a "refund".
 || reading.nearest.gap.found() == 0 && !model.undoes() && !model.is_well_shown && inside.iter().any(|word| word.roles().contains(Roles::UNDOING))
        || !model.is_well_shown && is_stray_option
        || !model.is_well_shown
            && (may_start_earlier(scene, reading, offer) || has_spare_neighbour(model, reading, offer));
    is_loose.then_some(Veto::LooseText)
}

/// Whether a word beside a text is one that the request could do without, and that no example has there.
fn has_spare_neighbour(model: &CommandModel, reading: &Reading, text: &Offer) -> bool {
    let (words, slot) = (&reading.passage.words[..reading.passage.own], &model.slots[text.param]);
    let id = slot.id(reading.passage.language.order());
    let is_passed = |at: &usize| words[*at].does(Function::ARTICLE | Function::COMMA);
    let last = words[text.words.end - 1];
    let before = (0..text.words.start)
        .rev()
        .find(|at| !is_passed(at))
        .filter(|&at| !words[at].has(Marks::ROLES | Marks::OBJECT) || words[at].span == words[at].stem);
    let after = (text.words.end..words.len()).find(|at| !is_passed(at)).filter(|_| last.span.end == text.span.end);
    [(Side::Left, before), (Side::Right, after)].into_iter().any(|(side, at)| {
        let Some(at) = at.filter(|&at| reading.layout.head.is_none_or(|head| head.at != at)) else { return false };
        let word = words[at];
        let is_key = |word: &Word| {
            model.terms.matches(word, Marks::empty()).iter().any(|own| model.terms.all[own.term].is_weighty())
        };
        let is_second_verb = reading.layout.head.is_some()
            && word.is_a(Sort::Action)
            && !model.counts.has(Event::Outside(word.form.lemma));
        let is_shown = word.concepts().any(|concept| model.counts.has(Event::Near(id, side, concept)));
        let is_word = match reading.labels[at] {
            Label::Term(_) | Label::Scenery => word.is_content() && !word.is_finite(),
            // A noun before it, in a story that gives the text.
            Label::Aside => {
                side == Side::Left
                    && at + 1 == text.words.start
                    && word.span == word.stem
                    && (word.class != Class::Verb || at > 0 && words[at - 1].does(Function::ARTICLE))
                    && !word.is_finite()
                    && reading.passage.border_after(at).is_none()
            }
            Label::Grammar => {
                side == Side::Left
                    && (word.does(Function::DETERMINER) && word.is_a(Sort::Thing)
                        || at + 1 == text.words.start && word.does(Function::SOCIAL) && slot.text.holds_clauses)
            }
            _ => false,
        };
        let starts_clause =
            side == Side::Right && at > text.words.end && words[at - 1].does(Function::COMMA) && !slot.text.holds_lists;
        let names_param = model.slots.iter().any(|slot| slot.is_named_by(word));
        is_word && !names_param && (starts_clause || is_second_verb || !is_key(word) && !is_shown)
    })
}

/// Whether the value before a text may as well be its first word: "family" in "family photos".
fn may_start_earlier(scene: &Scene, reading: &Reading, text: &Offer) -> bool {
    let (command, model) = (&scene.model.spec.commands[reading.command], &scene.model.commands[reading.command]);
    reading.offers.iter().filter(|own| own.words.end == text.words.start && !own.is_text()).any(|own| {
        let word = reading.passage.words[own.words.end - 1];
        let is_shown = model.counts.has(Event::Pair(model.slots[own.param].key, model.slots[text.param].key));
        let is_bare_name = word.span == word.stem && !word.names.is_empty() && !word.has(Marks::CASES) && !is_shown;
        !command.params[own.param].is_required() && (is_bare_name || word.span != word.stem && word.has(Marks::OF))
    })
}

/// Whether a time among the words says when, and is no part of a name.
fn is_schedule(slot: &Slot, inside: &[&Word], at: usize, has_time: bool) -> bool {
    let word = inside[at];
    let is_outermost = at == 0 || at + 1 == inside.len();
    let is_adverbial = word.has(Marks::ROLES - Marks::OF) || is_outermost && !word.has(Marks::OF) && !has_time;
    let says_when = |own: &value::Reading| match own {
        value::Reading::Time(time) if time.has_clock() || time.has_length() => has_time || !slot.text.holds_times,
        value::Reading::Time(time) => time.names_a_day() && is_adverbial && !slot.text.holds_times,
        value::Reading::Recurrence(_) => is_adverbial && !slot.text.holds_times,
        _ => false,
    };
    word.is_sure_value && word.is_content() && word.readings.first().is_some_and(says_when)
        || word.is_part_of_value && !slot.text.holds_times
}

/// A condition, an exception or a correction, where no example has a text that is a clause.
fn changes_the_request(slot: &Slot, word: &Word) -> bool {
    let corrects = word.has(Marks::REPLACED)
        || word.does(Function::CORRECTION | Function::RETRACTION) && !word.does(Function::NOT);
    let reserves = word.has(Marks::IF | Marks::HEDGED) || word.does(Function::IF | Function::MAYBE);
    let negates = word.has(Marks::NEGATED) || word.does(Function::NOT);
    let is_clause = word.class == Class::Verb && word.is_finite();
    corrects || !slot.text.holds_clauses && (reserves || is_clause || negates && !slot.text.holds_actions)
}

/// "The last one" and "the one I made" say which is meant, and are not its name.
fn only_points(reading: &Reading, inside: &[&Word]) -> bool {
    let first = inside.iter().find(|word| word.is_content());
    let describes = reading.passage.language.is_relative_verb(reading.passage.text(), inside, inside.len() - 1);
    describes || inside.len() <= 2 && first.is_some_and(|word| word.loose_roles().contains(Roles::POINTING))
}

/// A verb that many things share does not make any noun its value: the same one plays a song and runs a fan.
fn is_any_object(reading: &Reading, slot: &Slot, inside: &[&Word]) -> bool {
    let verb = reading.layout.head.map(|head| reading.passage.words[head.at]);
    let is_shared = verb.is_none_or(|verb| verb.is_light() || verb.loose_roles().contains(Roles::VERSATILE));
    let has_other_sign = reading.nearest.gap.found_keys > 0 || reading.offers.iter().any(Offer::is_distinct);
    let is_unlike = |word: &&Word| {
        !word.form.is_capitalised && (slot.text.is_foreign(word) && !word.is_a(Sort::Quality) || word.is_predicate())
    };
    is_shared
        && !has_other_sign
        && (inside.iter().filter(|word| word.is_content()).all(is_unlike)
            || reading.features.has(Feature::TextLacksDigits))
}
