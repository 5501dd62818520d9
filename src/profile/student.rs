//! Studies the phrasing of one command.

use super::learn::Material;
use super::sentence::{PLACEHOLDER, Sentence};
use super::shape::{Shape, Template};
use super::terms::Synonyms;
use super::{Closeness, Habits, Profile, Trigger, case_of};
use crate::clause::Mood;
use crate::spec::{Command, Constant, Example, ParamKind, Pattern, Piece, Spec};
use crate::words::{Class, Function, Marks, Roles, Sort, Vocabulary, Word};

/// A word in this share of a command's sentences is part of every request for it.
const KEY_SUPPORT: f64 = 0.75;
/// Keeps the study of thousands of examples linear.
const MOST_COMPARED: usize = 64;
/// What a parameter's name says of its value, where two have the same type.
const CASES_OF_NAMES: [(&[&str], Marks); 2] = [
    (
        &["from", "source", "src", "origin", "start", "begin", "departure", "since", "checkin", "sender", "출발지"],
        Marks::FROM,
    ),
    (
        &["to", "dest", "destination", "end", "until", "arrival", "due", "deadline", "checkout", "recipient", "도착지"],
        Marks::TO.union(Marks::UNTIL).union(Marks::RECIPIENT),
    ),
];

pub(super) struct Student<'a> {
    spec: &'a Spec,
    vocabulary: &'a Vocabulary,
    synonyms: &'a Synonyms,
    profile: Profile,
}

/// The words of one sentence, as terms.
struct Outline {
    head: Option<usize>,
    things: Vec<usize>,
    params: Vec<usize>,
    mood: Mood,
    /// Every term that one of its words could stand for.
    covers: Vec<usize>,
}

/// Whether a request would be the same without this word.
fn is_idle(word: &Word) -> bool {
    let is_particle = word.does(Function::ADVERB_PARTICLE) && !word.does(Function::PREPOSITION);
    let names_the_question = word.does(Function::WH) && word.roles().contains(Roles::ATTRIBUTE);
    !word.is_content() && !is_particle && !names_the_question
}

/// Whether a word is too general to tell one command from another.
fn is_general(word: &Word) -> bool {
    word.is_light()
        || word.roles().contains(Roles::NEUTRAL)
        || word.meanings().next().is_some() && word.meanings().all(|meaning| meaning.sort == Sort::Counter)
}

impl<'a> Student<'a> {
    pub fn new(spec: &'a Spec, vocabulary: &'a Vocabulary, synonyms: &'a Synonyms) -> Self {
        Self { spec, vocabulary, synonyms, profile: Profile::default() }
    }

    fn read<'t>(&self, words: &'t str) -> Sentence<'t> {
        Sentence::new(words, &[], self.spec.locale, self.vocabulary)
    }

    fn read_all<'t>(&self, examples: &'t [Example]) -> Vec<Sentence<'t>> {
        examples.iter().map(|example| Sentence::of_example(example, self.spec.locale, self.vocabulary)).collect()
    }

    pub fn study(mut self, material: &Material) -> Profile {
        let command = material.command;
        self.profile.habits = material.param_names.iter().map(|names| self.study_names(command, names)).collect();
        let examples = self.read_all(material.examples);
        let samples: Vec<_> = material.samples.iter().map(|samples| self.read_all(samples)).collect();
        let mut outlines: Vec<_> = examples.iter().map(|sentence| self.outline(command, sentence, false)).collect();
        let mut sampled: Vec<Vec<_>> = samples
            .iter()
            .map(|own| own.iter().map(|sentence| self.outline(command, sentence, true)).collect())
            .collect();
        for (pattern, sampled) in command.patterns.iter().zip(&sampled) {
            self.add_pattern(command, pattern, sampled);
        }
        self.study_title(material, outlines.is_empty() && sampled.is_empty());

        let pairs =
            outlines.iter_mut().zip(&examples).chain(sampled.iter_mut().flatten().zip(samples.iter().flatten()));
        for (outline, sentence) in pairs {
            let matches = sentence.words.iter().flat_map(|word| self.profile.terms.matches(word, word.reservations()));
            outline.covers = matches.filter(|own| own.closeness > Closeness::Loose).map(|own| own.term).collect();
        }
        let support = self.support(&outlines, &sampled);
        for (outline, example) in outlines.iter().zip(material.examples) {
            let shape = self.example_shape(outline, &support);
            self.add_template(Template { shape, mood: outline.mood, is_pattern: false, source: example.text.clone() });
        }
        self.sum_up(material, &outlines, &sampled);
        self.drop_repeated_templates();
        self.profile
    }

    /// Many sentences come to the same shape.
    fn drop_repeated_templates(&mut self) {
        let mut kept: Vec<Template> = Vec::new();
        for mut template in std::mem::take(&mut self.profile.templates) {
            template.shape = template.shape.simplified();
            let mut latest = kept.iter().rev().take(MOST_COMPARED);
            if !latest.any(|known| (known.mood, &known.shape) == (template.mood, &template.shape)) {
                kept.push(template);
            }
        }
        self.profile.templates = kept;
    }

    fn study_names(&mut self, command: &Command, names: &[String]) -> Habits {
        let mut habits = Habits { precedence: vec![0; command.params.len()], ..Habits::default() };
        for name in names {
            let sentence = self.read(name);
            for word in sentence.words.iter().filter(|word| word.is_content()) {
                let grouped = word.concepts().filter_map(|concept| self.synonyms.get(&concept)).flatten();
                habits.names.extend(word.concepts().chain(grouped.map(|sense| sense.concept)));
            }
            let implied = CASES_OF_NAMES.iter().filter(|(signs, _)| name.split(' ').any(|word| signs.contains(&word)));
            habits.cases |= implied.map(|(_, cases)| *cases).collect();
        }
        habits.is_source = habits.cases == Marks::FROM;
        habits
    }

    /// Learns a sentence's words and the places of its values.
    fn outline(&mut self, command: &Command, sentence: &Sentence, is_pattern: bool) -> Outline {
        let is_text = |param: usize| matches!(command.params[param].kind, ParamKind::Text { .. });
        let is_quoted = |at| {
            sentence.mark_at(at).is_some_and(|mark| {
                is_text(mark.param) || mark.value.is_some() && sentence.words[at].does(Function::NOT)
            })
        };
        let (head, mood) = sentence.head_and_mood(is_quoted);
        let mut head = head.map(|head| head.at);
        for (mark, range) in &sentence.marked {
            let Some(value) = &mark.value else {
                self.profile.habits[mark.param].observe(sentence, mark, range.clone(), is_text(mark.param));
                continue;
            };
            // The "off" of "turn the light off" has given its meaning to the verb.
            let is_spent = sentence.words[range.clone()]
                .iter()
                .all(|word| word.senses.is_empty() && !word.is_korean && word.function == Function::FILLER);
            let range = head.take_if(|_| is_spent).map_or(range.clone(), |verb| verb..verb + 1);
            self.profile.triggers.extend(Trigger::new(mark.param, value, &sentence.text, &sentence.words[range]));
        }
        let head = head.filter(|&at| sentence.mark_at(at).is_none());
        self.note_amounts(command, sentence, head, is_pattern);
        let mut outline = Outline {
            head: None,
            things: Vec::new(),
            params: sentence.marked.iter().map(|(mark, _)| mark.param).collect(),
            // A pattern gives its verb in the dictionary form, which reads as a statement.
            mood: match mood {
                Mood::Statement | Mood::Intent | Mood::Being | Mood::Empty if is_pattern => Mood::Request,
                Mood::Empty => Mood::Bare,
                mood => mood,
            },
            covers: Vec::new(),
        };
        let is_verb = |word: &Word| {
            word.is_a(Sort::Action) && !word.is_a(Sort::Thing) && !word.is_light() && word.is_content()
                || !word.reservations().is_empty()
        };
        let has_second_verb = sentence
            .words
            .iter()
            .enumerate()
            .any(|(at, word)| Some(at) != head && sentence.mark_at(at).is_none() && is_verb(word));
        for (at, word) in sentence.words.iter().enumerate().filter(|(at, _)| sentence.mark_at(*at).is_none()) {
            let is_head = head == Some(at);
            let reservations = if is_head { Marks::empty() } else { word.reservations() };
            let is_spent = self.profile.triggers.iter().any(|trigger| {
                trigger.match_at(&sentence.text, &[word]).is_some_and(|(_, closeness)| closeness > Closeness::Loose)
            });
            let term = (!is_spent && (is_head || !is_idle(word)))
                .then(|| self.profile.terms.add(word, reservations, self.synonyms));
            let Some(term) = term.flatten() else { continue };
            let own = &mut self.profile.terms.all[term];
            own.is_head |= is_head;
            own.leads_alone |=
                is_head && !has_second_verb && matches!(outline.mood, Mood::Request | Mood::Bare | Mood::Intent);
            own.is_in_pattern |= is_pattern;
            self.add_parts(sentence.text.str(word.stem), word);
            match () {
                () if is_head && word.is_light() => {}
                () if is_head => outline.head = Some(term),
                () if is_general(word) => {}
                () => outline.things.push(term),
            }
        }
        outline
    }

    /// Whoever writes "shipping cost" also knows "shipping".
    fn add_parts(&mut self, phrase: &str, word: &Word) {
        for part in
            phrase.split(' ').filter(|_| phrase.contains(' ') && word.is_a(Sort::Thing) && !word.is_a(Sort::Action))
        {
            for word in self.read(part).words.iter().filter(|word| word.is_content() && !word.is_value()) {
                self.profile.terms.add(word, Marks::empty(), self.synonyms);
            }
        }
    }

    /// Notes whether raising and lowering are to a value or by one.
    fn note_amounts(&mut self, command: &Command, sentence: &Sentence, head: Option<usize>, is_pattern: bool) {
        let words: Vec<&Word> = sentence.words.iter().collect();
        let adjusts = words.iter().any(|word| word.roles().contains(Roles::ADJUSTING) || word.does(Function::MORE));
        let is_korean = head.is_none_or(|at| words[at].is_korean);
        for (mark, range) in sentence.marked.iter().filter(|(mark, _)| command.params[mark.param].kind.is_amount()) {
            let case = case_of(&words, range.end - 1);
            if case.intersects(Marks::TO | Marks::UNTIL) {
                self.profile.takes_target = true;
            } else if mark.value.is_none() && (case.contains(Marks::BY) || adjusts && !(is_pattern && is_korean)) {
                self.profile.takes_amount = true;
            }
        }
    }

    fn add_template(&mut self, template: Template) {
        let terms = &mut self.profile.terms.all;
        template.shape.demands(&mut |term, is_head| terms[term].is_key |= !is_head);
        self.profile.templates.push(template);
    }

    /// A pattern counts as its tree, and as its samples, in which "turn" and "on" have become one word.
    fn add_pattern(&mut self, command: &Command, pattern: &Pattern, sampled: &[Outline]) {
        let mood = sampled.first().map(|first| first.mood).filter(|&mood| sampled.iter().all(|own| own.mood == mood));
        let shape = self.pattern_shape(&pattern.root, true);
        let source = &pattern.source;
        self.add_template(Template {
            shape,
            mood: mood.unwrap_or(Mood::Request),
            is_pattern: true,
            source: source.clone(),
        });
        let is_plain = !pattern.root.sets_a_value() && !command.free_text && source.is_ascii();
        for outline in sampled.iter().filter(|_| is_plain) {
            let words = outline.head.map(Shape::Head).into_iter().chain(outline.things.iter().copied().map(Shape::Key));
            let shape = Shape::All(words.chain(outline.params.iter().copied().map(Shape::Param)).collect());
            self.profile.templates.push(Template {
                shape,
                mood: outline.mood,
                is_pattern: true,
                source: source.clone(),
            });
        }
    }

    fn pattern_shape(&mut self, piece: &Piece, is_whole: bool) -> Shape {
        match piece {
            Piece::Word(word) => self.phrase_shape(word),
            Piece::Param(param) => Shape::Param(*param),
            Piece::Set { param, value } => Shape::Set(*param, value.clone()),
            Piece::Sequence(parts) => {
                if let Some(shape) = (!is_whole).then(|| self.implied_value(parts)).flatten() {
                    return shape;
                }
                let mut shapes = Vec::new();
                let runs = parts.chunk_by(|a, b| matches!((a, b), (Piece::Word(_) | Piece::Param(_), Piece::Word(_))));
                for run in runs {
                    shapes.extend(
                        run.iter()
                            .filter(|part| !matches!(part, Piece::Word(_)))
                            .map(|part| self.pattern_shape(part, false)),
                    );
                    let spelled = run.iter().filter_map(|part| match part {
                        Piece::Word(word) => Some(word.as_str()),
                        Piece::Param(_) => Some(PLACEHOLDER),
                        _ => None,
                    });
                    shapes.push(self.phrase_shape(&spelled.collect::<Vec<_>>().join(" ")));
                }
                Shape::All(shapes)
            }
            Piece::AnyOrder(parts) => Shape::All(parts.iter().map(|part| self.pattern_shape(part, false)).collect()),
            Piece::OneOf(parts) => Shape::Any(parts.iter().map(|part| self.pattern_shape(part, false)).collect()),
            Piece::Optional(part) => Shape::Optional(Box::new(self.pattern_shape(part, false))),
            Piece::Rule(part) => self.pattern_shape(part, is_whole),
        }
    }

    /// `(켜다 {power=true})`: words that imply a value, wherever they stand.
    fn implied_value(&mut self, parts: &[Piece]) -> Option<Shape> {
        let (sets, words): (Vec<&Piece>, Vec<&Piece>) =
            parts.iter().partition(|part| matches!(part, Piece::Set { .. }));
        let phrases = super::sentence::samples(&Piece::Sequence(words.into_iter().cloned().collect()));
        if sets.is_empty() || phrases.iter().any(|phrase| !phrase.marks.is_empty()) {
            return None;
        }
        let mut shapes = Vec::new();
        for set in sets {
            let Piece::Set { param, value } = set else { continue };
            self.add_triggers(*param, value, &phrases);
            shapes.push(Shape::Param(*param));
        }
        Some(Shape::All(shapes))
    }

    fn add_triggers(&mut self, param: usize, value: &Constant, phrases: &[Example]) {
        for sentence in self.read_all(phrases) {
            self.profile.triggers.extend(Trigger::new(param, value, &sentence.text, &sentence.words));
        }
    }

    fn phrase_shape(&mut self, phrase: &str) -> Shape {
        let sentence = self.read(phrase);
        let is_alone = sentence.words.len() == 1;
        let words = sentence
            .words
            .iter()
            .filter(|word| !is_idle(word) || is_alone && word.does(Function::WH | Function::ADVERB_PARTICLE));
        let shapes = words.filter_map(|word| {
            let term = self.profile.terms.add(word, word.reservations(), self.synonyms)?;
            let own = &mut self.profile.terms.all[term];
            own.is_in_pattern = true;
            let is_verb = word.is_predicate() || !word.is_korean && word.class == Class::Verb && own.is_head;
            own.is_head |= is_verb;
            let is_preposition = word.does(Function::PREPOSITION);
            (!is_general(word) && !is_preposition).then_some(if is_verb { Shape::Head(term) } else { Shape::Key(term) })
        });
        Shape::All(shapes.collect())
    }

    /// The command's name is one more way to ask for it, and its description one more stock of words.
    fn study_title(&mut self, material: &Material, is_all_there_is: bool) {
        let command = material.command;
        let title = self.outline(command, &self.read(&material.title), true);
        if is_all_there_is || title.things.len() + usize::from(title.head.is_some()) > 1 {
            let words = title.head.map(Shape::Head).into_iter().chain(title.things.iter().copied().map(Shape::Key));
            let source = command.name.clone();
            self.add_template(Template {
                shape: Shape::All(words.collect()),
                mood: Mood::Request,
                is_pattern: false,
                source,
            });
        }
        let Some(description) = command.description.as_deref().and_then(|text| text.split(['.', '\n']).next()) else {
            return;
        };
        let sentence = self.read(description);
        let head = sentence.head_and_mood(|_| false).0.filter(|head| head.is_verb);
        for (at, word) in sentence.words.iter().enumerate().filter(|(_, word)| word.is_content() && !word.is_value()) {
            let is_head = head.is_some_and(|head| head.at == at);
            if let Some(term) = self.profile.terms.add(word, word.reservations(), self.synonyms) {
                self.profile.terms.all[term].is_head |= is_head;
            }
        }
    }

    /// For each term, the share of the command's examples and patterns that have it or its like.
    fn support(&self, examples: &[Outline], sampled: &[Vec<Outline>]) -> Vec<f64> {
        let mut support = vec![0.0; self.profile.terms.all.len()];
        let total = (examples.len() + sampled.len()) as f64;
        let weighted = examples.iter().map(|outline| (outline, 1.0));
        let samples = sampled.iter().flat_map(|own| own.iter().map(|outline| (outline, 1.0 / own.len() as f64)));
        for (outline, weight) in weighted.chain(samples) {
            let mut covers = outline.covers.clone();
            covers.sort_unstable();
            covers.dedup();
            covers.into_iter().for_each(|term| support[term] += weight / total);
        }
        support
    }

    /// An example needs its head, and those of its other words that the command has most often.
    fn example_shape(&self, outline: &Outline, support: &[f64]) -> Shape {
        let is_summary = |term: usize| self.profile.terms.all[term].roles.contains(Roles::SUMMARY);
        let has_subject = outline.things.iter().any(|&term| !is_summary(term));
        let weight = |term: usize| if has_subject && is_summary(term) { 0.0 } else { support[term] };
        let highest = outline.things.iter().map(|&term| weight(term)).fold(0.0, f64::max);
        let thing = |&term: &usize| match weight(term) >= highest.min(KEY_SUPPORT) - f64::EPSILON {
            true => Shape::Key(term),
            false => Shape::Incidental(term),
        };
        let words = outline.head.map(Shape::Head).into_iter().chain(outline.things.iter().map(thing));
        Shape::All(words.chain(outline.params.iter().copied().map(Shape::Param)).collect())
    }

    fn sum_up(&mut self, material: &Material, examples: &[Outline], sampled: &[Vec<Outline>]) {
        let title = self.read(&material.title);
        let profile = &mut self.profile;
        let heads = profile.terms.all.iter().filter(|term| term.is_head).map(|term| term.roles);
        profile.head_roles = heads.chain(profile.triggers.iter().map(|trigger| trigger.roles)).collect();
        let roles_of = |outline: &Outline| outline.head.map(|term| profile.terms.all[term].roles);
        let (mut asking, mut acting) = (0, 0);
        for outline in examples.iter().chain(sampled.iter().filter_map(|own| own.first())) {
            match roles_of(outline) {
                _ if outline.mood == Mood::Question => asking += 1,
                Some(roles) if roles.contains(Roles::ASKING) => asking += 1,
                Some(_) => acting += 1,
                None => {}
            }
        }
        let title_roles: Roles = title.words.iter().map(Word::roles).collect();
        let is_titled_so = title_roles.intersects(Roles::ASKING | Roles::SUMMARY) || material.title.starts_with("get ");
        profile.is_query = asking + usize::from(is_titled_so) > acting;
        profile.takes_intent = examples.iter().any(|outline| outline.mood == Mood::Intent);
        profile.sets_values = material.command.patterns.iter().any(|pattern| pattern.root.sets_a_value());
        let of_params = profile.habits.iter().flat_map(|habits| habits.names.iter().chain(&habits.counters)).copied();
        let of_terms = profile.terms.concepts().map(|(concept, _)| concept);
        profile.concepts =
            of_terms.chain(of_params).chain(profile.triggers.iter().flat_map(Trigger::concepts)).collect();
        let mut kinds = material.command.params.iter().map(|param| &param.kind);
        profile.takes_any_word = kinds.any(|kind| matches!(kind, ParamKind::Text { .. } | ParamKind::Boolean));
        profile.is_search = title_roles.contains(Roles::SEARCHING);
        profile.takes_amount |= title_roles.contains(Roles::ADJUSTING) && !profile.takes_target;
        profile.takes_target |= !profile.takes_amount;
    }
}
