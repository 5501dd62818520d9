//! What the examples of a command show about its objects: what an item is called, which words lead to which
//! field, and which words ask for the command.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::sentence::Sentence;
use super::wording::{Sentences, in_words};
use crate::lang::{self, Cues, Phrase};
use crate::spec::{Constant, Mark, Param, ParamKind, Spec};
use crate::text::Text;
use crate::words::{Class, Function, Key, Marks, Sort, Vocabulary, Word};

#[derive(Debug)]
pub(crate) struct ItemModel {
    pub command: usize,
    /// One for each list of objects, and last one for all the other parameters.
    pub groups: Vec<Group>,
    /// The words around its items that are no cues, with their endings and without.
    pub frame: FxHashSet<Key>,
    /// Those of them that say what is to be done.
    pub verbs: FxHashSet<Key>,
    /// Whether to ask for the items is to ask for it, with none of its own verbs.
    pub is_ordering: bool,
    /// Whether every example has an object.
    pub needs_items: bool,
}

/// The fields that are filled together.
#[derive(Debug, Default)]
pub(crate) struct Group {
    /// The list of objects. `None` for the rest of the command.
    pub param: Option<usize>,
    pub fields: Vec<Field>,
    /// The choice that says what an item is, and the number that says how many.
    pub head: Option<usize>,
    pub count: Option<usize>,
    /// What an item is called: the "room" of "two double rooms".
    pub nouns: FxHashSet<Key>,
}

/// A parameter that is no object.
#[derive(Debug)]
pub(crate) struct Field {
    /// The indexes that lead to it from its group, through any single objects.
    pub path: Vec<usize>,
    pub param: Param,
    /// The [manners](Cues::MANNER) in which its values are said.
    pub manners: Vec<Cues>,
    pub cases: Marks,
    /// The words of its names, and those that follow its numbers.
    pub names: FxHashSet<Key>,
    pub counters: FxHashSet<Key>,
    /// The words that examples mark with a value.
    pub implied: Vec<(String, Constant)>,
    /// How many marked items have it.
    shown: usize,
}

/// The same for a noun in the singular and in the plural.
pub(crate) fn noun_key(text: &Text, word: &Word) -> Key {
    Key::of(text.str(word.stem).trim_end_matches(['s', 'S']))
}

impl ItemModel {
    /// `None` for a command that has no object.
    pub(super) fn new(spec: &Spec, index: usize, sentences: &Sentences, vocabulary: &Vocabulary) -> Option<Self> {
        let command = &spec.commands[index];
        command.params.iter().find_map(Param::object)?;
        let names = |param: &Param| {
            let keys = |name: &String| {
                let message = Sentence::plain(name, spec.locale, vocabulary).message;
                let words = message.words.iter().filter(|word| word.is_content());
                words.map(|word| noun_key(&message.text, word)).collect::<Vec<_>>()
            };
            param.names.iter().chain([&in_words(&param.name)]).flat_map(keys).collect()
        };
        let lists = command.params.iter().enumerate().filter(|(_, param)| param.list);
        let list = |(at, param): (usize, &Param)| {
            let fields = fields(&param.object()?.fields.params, &[], &names);
            Some(Group { param: Some(at), fields, nouns: names(param), ..Group::default() })
        };
        let rest = Group { fields: fields(&command.params, &[], &names), ..Group::default() };
        let has_object = |marks: &[Mark]| marks.iter().any(|mark| command.params[mark.param].object().is_some());
        let mut model = Self {
            command: index,
            groups: lists.filter_map(list).chain([rest]).collect(),
            frame: FxHashSet::default(),
            verbs: FxHashSet::default(),
            is_ordering: false,
            needs_items: !command.examples.is_empty() && command.examples.iter().all(|own| has_object(&own.marks)),
        };
        let mut seen = vec![Seen::default(); model.groups.len()];
        let phrasings = sentences.examples.iter().chain(sentences.samples.iter().flatten());
        let title = phrasings.clone().next().is_none().then_some(&sentences.title);
        for sentence in phrasings.chain(title) {
            let example = Example::new(sentence);
            model.note_frame(&example);
            for (group, seen) in model.groups.iter_mut().zip(&mut seen) {
                group.observe(&example, seen);
            }
        }
        model.groups.iter_mut().zip(seen).for_each(|(group, seen)| group.sum_up(seen));
        Some(model)
    }

    fn note_frame(&mut self, example: &Example) {
        let is_outside = |at: usize| example.marks.iter().all(|mark| !example.covered(mark).contains(&at));
        let is_general = |phrase: &Phrase| phrase.cues.intersects(Cues::ORDER | Cues::LINK | Cues::WITH);
        let own = example.phrases.iter().filter(|phrase| is_outside(phrase.words.start) && !is_general(phrase));
        let mut has_verb = false;
        for word in own.map(|phrase| example.words[phrase.words.start]) {
            if word.is_content() || word.does(Function::WH | Function::AUXILIARY) {
                let key = Key::of(example.text.str(word.stem));
                let is_verb = word.class == Class::Verb || word.is_a(Sort::Action) || word.does(Function::WH);
                self.frame.extend([key, Key::of(example.text.str(word.span))]);
                self.verbs.extend(is_verb.then_some(key));
                has_verb |= word.is_content() || is_verb;
            }
        }
        self.is_ordering |= !has_verb;
    }
}

fn fields(params: &[Param], path: &[usize], names: &dyn Fn(&Param) -> FxHashSet<Key>) -> Vec<Field> {
    let own = |(at, param): (usize, &Param)| {
        let path = [path, &[at]].concat();
        match param.object() {
            Some(_) if param.list => Vec::new(),
            Some(object) => fields(&object.fields.params, &path, names),
            None => vec![Field {
                path,
                param: param.clone(),
                manners: Vec::new(),
                cases: Marks::empty(),
                names: names(param),
                counters: FxHashSet::default(),
                implied: Vec::new(),
                shown: 0,
            }],
        }
    };
    params.iter().enumerate().flat_map(own).collect()
}

/// The marks that hold no others, each with the indexes that lead to it.
fn leaves<'m>(marks: &'m [Mark], path: &[usize]) -> Vec<(Vec<usize>, &'m Mark)> {
    let own = |mark: &'m Mark| {
        let path = [path, &[mark.param]].concat();
        if mark.fields.is_empty() { vec![(path, mark)] } else { leaves(&mark.fields, &path) }
    };
    marks.iter().flat_map(own).collect()
}

/// A sentence with every word that its author wrote: "no onions" is no correction.
struct Example<'a> {
    text: &'a Text<'a>,
    words: Vec<&'a Word>,
    phrases: Vec<Phrase>,
    marks: &'a [Mark],
}

impl<'a> Example<'a> {
    fn new(sentence: &'a Sentence<'a>) -> Self {
        let (text, words) = (&*sentence.message.text, sentence.message.uncorrected());
        let mut example = Self { text, words, phrases: Vec::new(), marks: sentence.marks };
        let values: Vec<_> = leaves(example.marks, &[]).iter().map(|(_, mark)| example.covered(mark)).collect();
        example.phrases = lang::phrases(text, &example.words, |at| values.iter().any(|own| own.contains(&at)));
        example
    }

    fn covered(&self, mark: &Mark) -> Range<usize> {
        let bytes = |word: &Word| self.text.original_bytes(word.span);
        self.words.partition_point(|word| bytes(word).end <= mark.bytes.start)
            ..self.words.partition_point(|word| bytes(word).start < mark.bytes.end)
    }

    fn phrases_in(&self, words: Range<usize>) -> impl Iterator<Item = &Phrase> {
        self.phrases.iter().filter(move |phrase| words.contains(&phrase.words.start))
    }
}

/// How many items of a group are marked, and how many of them are called by a noun.
#[derive(Clone, Copy, Default)]
struct Seen {
    items: usize,
    with_noun: usize,
}

impl Group {
    fn observe(&mut self, example: &Example, seen: &mut Seen) {
        let Some(param) = self.param else {
            return self.observe_fields(example, example.marks, 0..example.words.len());
        };
        for item in example.marks.iter().filter(|mark| mark.param == param && !mark.fields.is_empty()) {
            self.observe_fields(example, &item.fields, example.covered(item));
            let is_value = |at: usize| item.fields.iter().any(|mark| example.covered(mark).contains(&at));
            let plain = example
                .phrases_in(example.covered(item))
                .filter(|own| own.cues.is_empty() && !is_value(own.words.start));
            let is_noun = |word: &&Word| {
                let is_counter = word.is_korean && word.is_a(Sort::Counter);
                word.is_content() && !word.is_predicate() && !is_counter && !self.is_named_by(example.text, word)
            };
            let nouns = plain.map(|own| example.words[own.words.start]).filter(is_noun);
            let nouns: Vec<Key> = nouns.map(|word| noun_key(example.text, word)).collect();
            seen.items += 1;
            seen.with_noun += usize::from(!nouns.is_empty());
            self.nouns.extend(nouns);
        }
    }

    fn observe_fields(&mut self, example: &Example, marks: &[Mark], within: Range<usize>) {
        let marks = leaves(marks, &[]);
        for (nth, (path, mark)) in marks.iter().enumerate() {
            let words = example.covered(mark);
            let field = self.fields.iter_mut().find(|field| field.path == *path);
            let Some(field) = field.filter(|_| !words.is_empty()) else { continue };
            let last = example.words[words.end - 1];
            // A Korean cue follows its value, and any other comes before it.
            let (neighbour, reach) = match (last.is_korean, marks[..nth].last(), marks.get(nth + 1)) {
                (true, _, next) => (next, words.end..next.map_or(within.end, |(_, own)| example.covered(own).start)),
                (false, before, _) => {
                    (before, before.map_or(within.start, |(_, own)| example.covered(own).end)..words.start)
                }
            };
            let cues: Cues = example.phrases_in(reach).map(|phrase| phrase.cues).collect();
            let manner = (cues | Cues::of_tail(example.text, last)) & Cues::MANNER;
            let goes_on = manner.is_empty() && neighbour.is_some_and(|(own, _)| own == path);
            if let Some(value) = &mark.value {
                field.implied.push((
                    example.text.str(example.words[words.start].span.join(last.stem)).to_owned(),
                    value.clone(),
                ));
            } else if !goes_on && !field.manners.contains(&manner) {
                field.manners.push(manner);
            }
            field.cases |= lang::case(&example.words, words.clone()) & Marks::ROLES;
            let counter = example.words.get(words.end).filter(|next| last.is_number() && next.is_a(Sort::Counter));
            field.counters.extend(counter.map(|word| noun_key(example.text, word)));
            field.shown += usize::from(marks[..nth].iter().all(|(own, _)| own != path));
        }
    }

    fn sum_up(&mut self, seen: Seen) {
        for field in self.fields.iter_mut().filter(|field| field.manners.is_empty()) {
            let name = in_words(&field.param.name);
            let words = field.param.names.iter().map(String::as_str).chain(name.split(' '));
            let named: Cues = words.map(|word| Cues::spelled(word) & Cues::MANNER).collect();
            field.manners.push(if matches!(field.param.kind, ParamKind::Choice(_)) { named } else { Cues::empty() });
        }
        if self.param.is_none() {
            return;
        }
        let find = |is_wanted: &dyn Fn(&Field) -> bool| self.fields.iter().position(is_wanted);
        let is_choice = |field: &Field| matches!(field.param.kind, ParamKind::Choice(_)) && !field.param.list;
        let is_count =
            |field: &Field| field.param.is_count() && !field.param.list && field.param.counted_time().is_none();
        let is_called_by_noun = seen.with_noun * 2 > seen.items;
        let is_always_there = |field: &Field| seen.items > 0 && field.shown == seen.items;
        self.head = find(&|field| is_choice(field) && field.param.is_required())
            .or_else(|| find(&|field| is_choice(field) && is_always_there(field) && !is_called_by_noun));
        // Of several numbers, it is the one that the examples give most often.
        let counts = self.fields.iter().enumerate().filter(|(_, field)| is_count(field));
        let is_named_so = |field: &Field| {
            in_words(&field.param.name).split(' ').any(|word| Cues::spelled(word).contains(Cues::COUNT))
        };
        let counts = counts.filter(|(_, field)| field.shown > 0 || is_named_so(field));
        self.count = counts.rev().max_by_key(|(_, field)| (is_named_so(field), field.shown)).map(|(at, _)| at);
    }

    /// Whether the word is a name of one of its fields: the "size" and "sized" of `size`.
    pub fn is_named_by(&self, text: &Text, word: &Word) -> bool {
        let as_noun = Key::of(text.str(word.stem).trim_end_matches('d'));
        self.fields.iter().any(|field| field.names.contains(&noun_key(text, word)) || field.names.contains(&as_noun))
    }
}
