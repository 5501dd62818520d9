//! Text values without quotes: the words that nothing else explains, as far as the borders that the
//! spec's own sentences show.

use std::ops::Range;

use super::{Filler, Use};
use crate::profile::{Edge, TextHabits};
use crate::text::{Kind, Span};
use crate::value::Reading;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

/// What a word is to the command, before it is known where the text lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// A value, or a word that a request cannot do without.
    Anchor,
    /// A word that the command has, and could spare.
    Known,
    Idle,
    Strange,
}

/// How sure a border is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Support {
    /// Grammar allows it.
    Possible,
    /// The spec shows it.
    Shown,
    /// A colon, 라고 or "called" announces it.
    Announced,
}

struct Cut {
    param: usize,
    words: Range<usize>,
    left: Support,
    right: Support,
}

/// The most words of the command that a text may turn out to start or end with.
const MOST_ABSORBED: usize = 3;
/// What is taken off the end of a text, longest first.
const PARTICLES: [(Marks, &[&str]); 11] = [
    (Marks::NAMED, &["이라고", "이라는", "이라구", "라고", "라는", "라구", "이란", "란"]),
    (Marks::OF, &["에 대해서", "에 대한", "에 대해", "에 관한", "에 관해", "관련해서", "관련된", "관련", "의"]),
    (Marks::TO, &["으로", "로", "으루", "루"]),
    (Marks::OBJECT, &["을", "를"]),
    (Marks::JOINED, &["이랑", "하고", "랑", "와", "과"]),
    (Marks::ALSO, &["도", "두"]),
    (Marks::RECIPIENT, &["이한테", "한테", "에게", "께", "앞으로"]),
    (Marks::FROM.union(Marks::UNTIL), &["에서", "부터", "까지"]),
    (Marks::AT, &["에서", "에다가", "에다", "에"]),
    (Marks::TOPIC, &["은", "는"]),
    (Marks::SUBJECT, &["이", "가"]),
];
const CLOSED_PHRASE: Marks =
    Marks::OBJECT.union(Marks::TOPIC).union(Marks::AT).union(Marks::TO).union(Marks::RECIPIENT);

impl Filler<'_> {
    pub fn wants_text(&self) -> bool {
        !self.open_texts().is_empty()
    }

    /// `standings` has one item for each word.
    pub fn take_texts(&mut self, standings: &[Standing]) {
        let is_strange = |at: &usize| standings[*at] == Standing::Strange;
        let strange: Vec<usize> = (0..standings.len()).filter(is_strange).collect();
        let mut open = self.open_texts();
        if open.len() > 1 {
            open.retain(|&param| !self.has_regex(param));
        }
        let is_one_run = |a: &usize, b: &usize| {
            let parts = |at: usize| {
                standings[at] == Standing::Anchor
                    || self.word(at).does(Function::COLON)
                    || self.word(at).has(Marks::NAMED)
            };
            open.len() == 1 || !(*a..*b).any(parts)
        };
        let mut runs: Vec<Range<usize>> =
            strange.chunk_by(is_one_run).map(|run| run[0]..run[run.len() - 1] + 1).collect();
        if runs.is_empty() {
            runs.extend(self.announced_word());
        }
        for run in runs.into_iter().take(open.len()) {
            let mut cuts: Vec<Cut> =
                self.open_texts().into_iter().filter_map(|param| self.cut(param, run.clone(), standings)).collect();
            let rank = |cut: &Cut| (cut.left as u8 + cut.right as u8, self.command.params[cut.param].is_required());
            cuts.sort_by_key(rank);
            if let Some(best) = cuts.pop().filter(|best| cuts.last().is_none_or(|next| rank(next) < rank(best))) {
                self.take_cut(&best);
            }
        }
    }

    /// A text may consist of the command's own words, if it is announced: 시나리오: 탐지 중지.
    fn announced_word(&self) -> Option<Range<usize>> {
        let is_after_announcer = |at: usize| at > 0 && announces(self.word(at - 1));
        let (at, _) =
            self.free_words().find(|(at, word)| is_after_announcer(*at) || word.is_korean && word.has(Marks::NAMED))?;
        Some(at..at + 1)
    }

    fn cut(&self, param: usize, run: Range<usize>, standings: &[Standing]) -> Option<Cut> {
        let (start, left) = self.left_border(param, run.start, standings)?;
        let (end, right) = self.right_border(param, start..run.end, left, standings)?;
        // The 자 of 채식주의자 is no interjection.
        let is_scrap = |at: usize| {
            standings[at] == Standing::Idle
                && self.word(at).is_korean
                && self.word(at).stem.len() == 1
                && self.clause.text.tokens()[self.word(at).stem.start].kind == Kind::Syllable
                && !self.word(at).is_predicate()
        };
        let touches = |at: usize| {
            self.word(at).is_korean && self.is_glued(self.word(at)) && self.word(at).span == self.word(at).stem
        };
        let start = start - (0..start).rev().take_while(|&at| is_scrap(at) && touches(at)).count();
        // 못 has given its meaning to the verb after it, and still belongs to the text.
        let is_negation = |at: usize| {
            self.word(start).has(Marks::NEGATED) && matches!(self.clause.text.str(self.word(at).span), "안" | "못")
        };
        let start = start.checked_sub(1).filter(|&at| is_negation(at)).unwrap_or(start);
        let end = end
            + (end..standings.len())
                .take_while(|&at| is_scrap(at) && touches(at - 1) && self.clause.text.str(self.word(at).stem) != "좀")
                .count();
        let cut = Cut { param, words: start..end, left, right };
        let is_announced = left.max(right) == Support::Announced;
        let is_supported = match self.command.params[param].is_required() {
            true => {
                left.max(right) >= Support::Shown
                    || self.word(start).is_korean
                        && end - start <= 2
                        && !self.word(end - 1).has(Marks::CASES - Marks::OBJECT)
            }
            // One syllable is too easily a scrap of something else.
            false
                if !is_announced
                    && end - start == 1
                    && self.word(start).is_korean
                    && self.word(start).stem.len() == 1 =>
            {
                false
            }
            // 남학생들만 restricts the request.
            false if !is_announced && self.word(end - 1).has(Marks::ONLY) => false,
            false => is_announced || right == Support::Shown && (left == Support::Shown || self.word(start).is_korean),
        };
        let span = self.word(start).span.join(self.word(end - 1).span);
        let is_before_value = self.uses.get(end).is_some_and(|used| matches!(used, Use::Value(_)));
        let touches_correction = !is_before_value
            && self.clause.withdrawn.iter().any(|gone| gone.start <= span.end && span.start <= gone.end);
        let stems = self.word(start).span.join(self.word(end - 1).stem);
        // What does not match is the value only if it stands alone, or where the value surely is.
        let has_form = !self.has_regex(param)
            || self.matches_regex(param, stems)
            || is_announced
            || self.is_named_here(param, start..end)
            || !self.clause.text.str(stems).contains(' ')
                && self.clause.text.str(stems).contains(|c: char| !c.is_alphabetic());
        let holds_value = self.uses[start..end].iter().any(|used| *used != Use::Free);
        let holds_another = self.clause.words[start..end - 1]
            .iter()
            .any(|word| word.is_korean && word.has(Marks::NAMED) && word.has(Marks::REPORTED));
        let is_sound = left == Support::Announced
            || !holds_value
                && !holds_another
                && (is_announced || self.is_usual(&cut, standings) && !self.is_more_than_a_text(&cut));
        let cuts_mend = self.clause.text.is_inside_mend(span.start) || self.clause.text.is_inside_mend(span.end);
        (is_supported && has_form && !cuts_mend && is_sound && !touches_correction && !self.starts_with_schedule(&cut))
            .then_some(cut)
    }

    /// Whether the words look like the texts of the examples, and not like a text and something more.
    fn is_usual(&self, cut: &Cut, standings: &[Standing]) -> bool {
        let habits = &self.profile.habits[cut.param].text;
        let words = &self.clause.words[cut.words.clone()];
        let (inner, last) = (&words[..words.len() - 1], words[words.len() - 1]);
        let is_short =
            (1..=2).contains(&habits.longest) || habits.longest == 0 && !self.command.params[cut.param].is_required();
        let is_list = self.command.params[cut.param].list;
        let is_clause = |word: &&Word| {
            word.is_finite()
                || word.does(Function::STOP | Function::IF | Function::BECAUSE | Function::THEN)
                    && word.is_korean | !self.is_glued(word)
        };
        // What is looked for may well be called 노인과 바다.
        let may_be_title =
            |word: &Word| self.profile.is_query && !self.clause.text.str(word.span).ends_with(['랑', '고', ',']);
        let is_phrase_end = |word: &&Word| {
            word.has(Marks::ROLES | Marks::OBJECT | Marks::TOPIC) && word.is_korean
                || word.does(Function::PREPOSITION)
                || !is_list
                    && !may_be_title(word)
                    && (word.has(Marks::JOINED) || word.does(Function::AND | Function::COMMA))
        };
        let opens_request = words.windows(2).any(|pair| {
            pair[0].does(Function::AND | Function::COMMA) && pair[1].is_a(Sort::Action) && !pair[1].is_a(Sort::Thing)
        });
        let is_reserved = |word: &Word| {
            word.has(Marks::REPLACED | Marks::HEDGED) || word.does(Function::CORRECTION | Function::NOT) && is_short
        };
        let is_verb = words[0].class == Class::Verb
            && !words[0].is_korean
            && words[0].is_a(Sort::Action)
            && !words[0].is_a(Sort::Thing);
        let opens_request =
            opens_request || is_verb && self.clause.words[..cut.words.start].iter().all(|word| !word.is_content());
        let ends_request = last.is_finite() && !self.clause.words[cut.words.end..].iter().any(|word| word.is_finite());
        let says_something =
            |word: &&Word| word.is_content() && !word.is_light() || word.does(Function::ADVERB_PARTICLE);
        // In 시나리오 초기화, the last noun is what to do.
        let is_verb_noun = last.is_korean
            && last.span == last.stem
            && last.is_a(Sort::Action)
            && !last.is_a(Sort::Thing)
            && !self.clause.words.iter().any(|word| word.is_finite())
            && !standings[cut.words.end..].contains(&Standing::Anchor);
        words.iter().any(says_something)
            && !is_verb_noun
            && !ends_request
            && !standings[cut.words.clone()].contains(&Standing::Anchor)
            && (habits.holds_clauses || !words.iter().any(is_clause))
            && (habits.starts_with_verb || !opens_request)
            && !is_reserved(last)
            && (!is_short
                || !inner.iter().any(is_phrase_end)
                    && !words.iter().any(|word| is_reserved(word))
                    && (is_list || words.len() <= 6))
    }

    /// Whether a time, a correction or a description of the thing has got in among the words.
    fn is_more_than_a_text(&self, cut: &Cut) -> bool {
        let (words, param) = (&self.clause.words[cut.words.clone()], &self.command.params[cut.param]);
        let holds_times = self.profile.habits[cut.param].text.holds_times;
        let has_own_time = self.command.params.iter().any(|other| other.kind.is_time());
        let is_schedule = |word: &&Word| {
            word.is_sure_value
                && word.is_content()
                && word.readings.iter().any(|reading| match reading {
                    Reading::Time(time) if time.has_clock() => !holds_times || has_own_time,
                    Reading::Time(time) => !holds_times && time.names_a_day(),
                    _ => false,
                })
        };
        let is_correction =
            |word: &&Word| word.is_korean && (word.does(Function::CORRECTION) || word.has(Marks::REPLACED));
        // 읽은, 보낸 and 만든 say which one is meant.
        let describes = |word: &&Word| {
            word.class == Class::Verb
                && word.has(Marks::MODIFIER)
                && !word.has(Marks::CASES)
                && !self.clause.text.str(word.span).ends_with(['기', '게'])
        };
        let is_description = !param.is_required() && words.iter().any(describes) && self.profile.is_query
            || words.len() == 1 && describes(&words[0]);
        // 높은 CPU 사용률 may as well be a whole title.
        let is_qualified = cut.words.start.checked_sub(1).is_some_and(|at| {
            let word = self.word(at);
            let is_choice = matches!(self.uses[at], Use::Value(_)) && word.readings.is_empty();
            is_choice
                && word.is_korean
                && (describes(&word) || self.clause.text.str(word.span).ends_with('의') && word.has(Marks::OF))
        });
        words.iter().any(|word| {
            is_schedule(word) || is_correction(word) || word.is_part_of_value && (!holds_times || has_own_time)
        }) || is_description
            || is_qualified
            || words.iter().all(|word| word.roles().contains(Roles::POINTING))
    }

    fn is_glued(&self, word: &Word) -> bool {
        self.clause.text.tokens().get(word.span.end).is_some_and(|next| !next.spaced)
    }

    /// The 10분 뒤에 of 10분 뒤에 아이유 노래 틀어줘 is a condition, and no part of the title.
    fn starts_with_schedule(&self, cut: &Cut) -> bool {
        let is_time = |at: usize| {
            let word = self.word(at);
            word.is_sure_value
                && word.readings.iter().any(|reading| matches!(reading, Reading::Time(_) | Reading::Recurrence(_)))
        };
        let (first, last) = (cut.words.start, cut.words.end - 1);
        let is_outermost = if self.word(first).is_korean { is_time(first) } else { is_time(last) || is_time(first) };
        is_outermost && cut.left.max(cut.right) < Support::Announced && !self.profile.habits[cut.param].text.holds_times
    }

    fn edges(&self, at: Option<usize>) -> Vec<Edge> {
        match at {
            None => vec![Edge::Open],
            Some(at) if self.uses[at] != Use::Free => vec![Edge::Value],
            Some(at) => self.word(at).concepts().map(Edge::Word).collect(),
        }
    }

    fn left_border(&self, param: usize, run_start: usize, standings: &[Standing]) -> Option<(usize, Support)> {
        let habits = &self.profile.habits[param];
        let last_text = (0..run_start).rfind(|&at| matches!(self.uses[at], Use::Text(_))).map_or(0, |at| at + 1);
        // The "low" of "issue: low disk space" is no priority.
        let opens_text = |at: usize| {
            self.uses[at] == Use::Free
                || at + 1 == run_start
                    && !self.word(at).has(Marks::CASES - Marks::NAMED)
                    && self.word(at).readings.is_empty()
        };
        if let Some(announcer) =
            (last_text.max(1)..run_start).find(|&at| announces(self.word(at)) && opens_text(at + 1))
        {
            return Some((announcer + 1, Support::Announced));
        }
        let mut start = run_start;
        for _ in 0..=MOST_ABSORBED {
            let anchor = (0..start).rfind(|&at| standings[at] != Standing::Idle);
            let gap = anchor.map_or(0, |at| at + 1)..start;
            let word = anchor.map(|at| self.word(at));
            let is_first = anchor.is_some_and(|at| standings[..at].iter().all(|earlier| *earlier == Standing::Idle));
            let preposition = gap.clone().find(|&at| self.word(at).does(Function::PREPOSITION));
            let is_shown = self.edges(anchor).iter().any(|edge| habits.text.left.contains(edge))
                || word.is_some_and(|word| self.is_name_of(param, word))
                || preposition.is_some_and(|at| self.word(at).has(habits.cases))
                    && anchor.is_none_or(|at| standings[at] == Standing::Anchor);
            let is_possible = match (anchor, word) {
                (Some(at), Some(word)) if !word.is_korean => {
                    is_first && word.class == Class::Verb || self.uses[at] != Use::Free
                }
                (Some(at), Some(word)) => {
                    word.has(CLOSED_PHRASE) || word.is_finite() || standings[at] == Standing::Anchor
                }
                _ => self.word(start).is_korean,
            };
            let expects_preposition = !self.word(start).is_korean
                && word.is_some_and(|word| !word.is_korean)
                && match preposition {
                    Some(at) => !self.word(at).has(habits.cases),
                    None => {
                        habits.text.follows_preposition
                            && !habits.text.stands_bare
                            && !word.is_some_and(|word| self.is_name_of(param, word))
                    }
                };
            if (is_shown || is_possible) && !expects_preposition {
                let start = self.trim_left(
                    preposition.map_or(gap.start, |at| at + 1)..start,
                    &habits.text,
                    preposition.is_some(),
                );
                return Some((start, if is_shown { Support::Shown } else { Support::Possible }));
            }
            start = anchor.filter(|&at| standings[at] == Standing::Known)?;
        }
        None
    }

    /// Where in the idle words before it the text starts.
    fn trim_left(&self, gap: Range<usize>, habits: &TextHabits, is_after_preposition: bool) -> usize {
        let is_article = |at: usize| self.word(at).does(Function::ARTICLE);
        let belongs = |at: &usize| {
            let word = self.word(*at);
            let is_conjunction = self.clause.text.str(word.stem).eq_ignore_ascii_case("that");
            match () {
                () if is_conjunction => false,
                () if is_article(*at) => habits.keeps_article || habits.holds_clauses,
                () if word.is_korean && word.span != word.stem && word.has(Marks::ROLES) => true,
                () if word.is_content() || word.does(Function::SUBJECT | Function::AUXILIARY) && !word.is_korean => {
                    true
                }
                () => {
                    is_after_preposition
                        || word.does(Function::DETERMINER) && (*at == 0 || habits.keeps_article || !is_article(at - 1))
                }
            }
        };
        let first_content = gap.clone().find(|&at| self.word(at).is_content()).unwrap_or(gap.end);
        let is_conjunction = |at: &usize| self.clause.text.str(self.word(*at).stem).eq_ignore_ascii_case("that");
        if let Some(that) = (gap.start..first_content).find(is_conjunction).filter(|_| habits.holds_clauses) {
            return that + 1;
        }
        if is_after_preposition {
            return gap.clone().find(belongs).unwrap_or(gap.end);
        }
        (gap.start..first_content).rev().take_while(belongs).last().unwrap_or(first_content)
    }

    fn right_border(
        &self,
        param: usize,
        words: Range<usize>,
        left: Support,
        standings: &[Standing],
    ) -> Option<(usize, Support)> {
        let habits = &self.profile.habits[param];
        let count = standings.len();
        let quoting = (words.end - 1..count).take_while(|&at| self.uses[at] == Use::Free).take(MOST_ABSORBED + 1);
        if let Some(last) = quoting.into_iter().find(|&at| {
            self.word(at).is_korean
                && self.word(at).has(Marks::NAMED)
                && (at < words.end || standings[at] == Standing::Idle || self.word(at).class != Class::Verb)
        }) {
            return Some((last + 1, Support::Announced));
        }
        let mut end = words.end;
        for _ in 0..=MOST_ABSORBED {
            let anchor = (end..count).find(|&at| standings[at] != Standing::Idle);
            let gap = end..anchor.unwrap_or(count);
            // A noun that the command could do without still ends the text if it carries the text's case.
            let last_noun = gap.clone().rfind(|&at| self.word(at).is_content() && !self.word(at).is_finite());
            let last = self.word(last_noun.unwrap_or(end - 1));
            let has_preposition = gap.clone().any(|at| self.word(at).does(Function::PREPOSITION));
            let is_shown = self.edges(anchor).iter().any(|edge| habits.text.right.contains(edge))
                || last.is_korean && last.has(habits.cases & CLOSED_PHRASE);
            let is_possible = anchor.is_none_or(|at| {
                standings[at] == Standing::Anchor
                    && (self.word(at).is_korean || has_preposition || self.uses[at] != Use::Free)
            });
            // In /a/b=50 추가 부탁드립니다, the noun is the request's verb.
            let is_verb_noun = |at: usize| {
                let mut later = self.clause.words[at + 1..].iter();
                self.word(at).is_korean
                    && later.clone().all(|word| !word.is_content() || word.is_light())
                    && later.any(|word| word.does(Function::PLEASE) || word.is_light())
            };
            let goes_on = left == Support::Announced
                && anchor.is_some_and(|at| !is_verb_noun(at))
                && anchor
                    .is_some_and(|at| self.uses[at] == Use::Free && !self.word(at).is_finite() && !has_preposition);
            if (is_shown || is_possible) && !goes_on {
                let end = self.trim_right(
                    last_noun.map_or(end, |at| at + 1)..gap.end,
                    words.start,
                    anchor.is_none() && left == Support::Announced,
                );
                return Some((end, if is_shown { Support::Shown } else { Support::Possible }));
            }
            end = anchor.filter(|&at| standings[at] == Standing::Known || goes_on)? + 1;
        }
        None
    }

    /// Where in the idle words after it the text ends: "pick it up" keeps its last two.
    fn trim_right(&self, gap: Range<usize>, start: usize, keeps_all: bool) -> usize {
        let is_clause = self.word(start).class == Class::Verb || self.word(start).does(Function::SUBJECT);
        let belongs = |at: &usize| {
            let word = self.word(*at);
            let is_closing =
                word.does(Function::STOP | Function::COMMA | Function::PLEASE | Function::SOCIAL | Function::AND);
            let is_bracket = self.clause.text.str(word.stem) == ")"
                && self.clause.text.str(self.word(start).span.join(word.span)).contains('(');
            let is_object =
                is_clause && word.does(Function::PRONOUN | Function::SUBJECT) && !word.does(Function::ARTICLE);
            let is_particle = word.does(Function::ADVERB_PARTICLE) && !self.is_preposition(*at)
                || word.function == Function::FILLER
                    && word.senses.is_empty()
                    && is_clause
                    && self.clause.text.tokens()[word.stem.start].is_alphanumeric();
            !is_closing && (keeps_all || is_bracket || !word.is_korean && (is_object || is_particle))
        };
        gap.start + gap.take_while(belongs).count()
    }

    fn take_cut(&mut self, cut: &Cut) {
        let whole = self.word(cut.words.start).span.join(self.word(cut.words.end - 1).span);
        self.args.retain(|arg| arg.span.is_none_or(|span| !whole.contains(span)));
        let is_list = self.command.params[cut.param].list;
        let mut start = cut.words.start;
        for at in cut.words.clone() {
            let is_link = |at: usize| self.word(at).does(Function::AND | Function::COMMA);
            let is_last = at + 1 == cut.words.end;
            if is_list && is_link(at) {
                self.uses[at] = Use::Text(cut.param);
                start = at + 1;
            } else if is_last || is_list && (self.word(at).has(Marks::JOINED) || is_link(at + 1)) {
                let is_verbatim =
                    cut.left == Support::Announced && self.clause.words[at + 1..].iter().all(|word| !word.is_content());
                let end = if is_verbatim && is_last {
                    self.word(at).span.end
                } else {
                    self.end_less_particle(cut.param, self.word(at))
                };
                self.take_text(cut.param, start..at + 1, Span::new(self.word(start).span.start, end));
                start = at + 1;
            }
        }
    }

    /// The 이 of 떡볶이 looks like a particle too, so only those that the text can have are taken off.
    fn end_less_particle(&self, param: usize, last: &Word) -> usize {
        let habits = &self.profile.habits[param];
        let typed = self.clause.text.str(last.span);
        let without = |ending: &str| {
            let end = last.span.end.checked_sub(ending.chars().filter(|c| *c != ' ').count())?;
            (typed.ends_with(ending) && end >= last.stem.end).then_some(end)
        };
        if !last.is_korean || last.span == last.stem {
            return last.span.end;
        }
        if last.has(Marks::NAMED) && last.has(Marks::REPORTED) {
            // 늦는다고 is 늦는다, and 먹으라고 is 먹으라.
            return last.span.end - usize::from(!habits.text.keeps_ending);
        }
        if last.has(Marks::FAVOUR) && last.class != Class::Verb && !last.has(Marks::NAMED) {
            return last.bare_end;
        }
        let usual = Marks::OBJECT | Marks::TO | Marks::NAMED | Marks::JOINED | Marks::ALSO | Marks::OF | Marks::TOPIC;
        let mut possible = PARTICLES.iter().filter(|(case, _)| last.has(*case & (habits.cases | usual)));
        let particle = possible.find_map(|(_, particles)| particles.iter().find_map(|particle| without(particle)));
        particle
            .or_else(|| ["좀", "만", "입니다", "이에요", "예요", "이요", "이야"].into_iter().find_map(without))
            .unwrap_or(last.span.end)
    }
}

fn announces(word: &Word) -> bool {
    word.does(Function::COLON) || word.does(Function::PREPOSITION) && word.has(Marks::NAMED)
}
