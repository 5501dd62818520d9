//! Finds the cheapest way to cover a text with words, each a stem and its particles or endings.

use super::edges::{Edge, FREE, Piece};
use super::grammar::Morpheme;
use super::meaning::unpack;
use super::stem::Forms;

use super::{Class, Function, Marks, Sense, Sort, Source, Tie, Word};
use crate::text::{Span, Token, hangul::Syllable};
use crate::value::Found;

const TAIL: u32 = 4;
/// For a word that starts with no space before it, and again if either neighbour is one syllable.
const UNSPACED: u32 = 5;
const GLUED_NOTE: u32 = 20;
const NONE: u32 = u32::MAX;

/// The end of one piece on some path.
#[derive(Clone, Copy)]
struct Node {
    start: usize,
    edge: usize,
    is_tail: bool,
    leaves: Forms,
    cost: u32,
    previous: u32,
    /// The next node that ends at the same token.
    sibling: u32,
}

struct Lattice<'a> {
    source: &'a Source<'a>,
    edges: Vec<Edge<'a>>,
    /// Where the edges of each token begin.
    first_edge: Vec<usize>,
    nodes: Vec<Node>,
    ending_at: Vec<u32>,
}

pub(super) fn cover<'a>(source: &'a Source<'a>, mut values: &'a [Found]) -> Vec<Word> {
    let count = source.text.tokens().len();
    let mut lattice = Lattice {
        source,
        edges: Vec::with_capacity(count * 8),
        first_edge: Vec::with_capacity(count + 1),
        nodes: Vec::with_capacity(count * 6),
        ending_at: vec![NONE; count + 1],
    };
    for at in 0..count {
        lattice.first_edge.push(lattice.edges.len());
        let (here, later) = values.split_at(values.iter().take_while(|found| found.span.start == at).count());
        values = later;
        if at == 0 || lattice.ending_at[at] != NONE {
            source.edges(at, here, &mut lattice.edges);
            lattice.extend(at);
        }
    }
    lattice.first_edge.push(lattice.edges.len());
    lattice.words()
}

/// What it costs to end a word in one of these forms, with the form and the ending that it amounts to.
fn closing(leaves: Forms) -> Option<(u32, Forms, Marks)> {
    let options = [
        (0, Forms::NOUN | Forms::PARTICLE | Forms::FINAL | Forms::CLOSING, Marks::empty()),
        (1, Forms::EO, Marks::PLAIN),
        (3, Forms::RIEUL | Forms::NIEUN, Marks::MODIFIER),
        (4, Forms::MIEUM, Marks::TELL | Marks::STATE),
    ];
    options.into_iter().find(|(_, forms, _)| leaves.intersects(*forms))
}

/// Whether a particle has the shape that belongs after this syllable: 을 after 문, 를 after 차.
fn agrees(before: &Token, particle: &Token) -> bool {
    let Some(Syllable { coda, .. }) = Syllable::of(before.first) else { return true };
    match particle.first {
        '은' | '을' | '과' | '으' | '이' => coda.is_some(),
        '는' | '를' | '와' | '가' | '랑' | '나' | '라' | '야' | '래' | '면' | '니' | '냐' | '지' => {
            coda.is_none()
        }
        '로' => matches!(coda, None | Some('ㄹ')),
        _ => true,
    }
}

impl<'a> Lattice<'a> {
    fn tokens(&self) -> &'a [Token] {
        self.source.text.tokens()
    }

    fn nodes_at(&self, at: usize) -> impl Iterator<Item = (u32, &Node)> {
        let node = |index: u32| Some((index, self.nodes.get(index as usize)?));
        std::iter::successors(node(self.ending_at[at]), move |(_, last)| node(last.sibling))
    }

    /// The cheapest path that ends a word at `at`.
    fn best_word_end(&self, at: usize) -> Option<(u32, u32)> {
        let is_glued = self.tokens().get(at).is_some_and(|next| !next.spaced && next.is_hangul());
        let closed = self.nodes_at(at).filter_map(|(index, node)| {
            let is_lone_syllable = !node.is_tail && node.start + 1 == at && self.tokens()[node.start].is_hangul();
            let is_vouched =
                matches!(self.edges[node.edge].piece, Piece::OfSpec(_) | Piece::OfLexicon(_) | Piece::Value(_));
            let glue = if is_glued && is_lone_syllable && !is_vouched { UNSPACED } else { 0 };
            let (cost, form, _) = closing(node.leaves)?;
            // The 남 of 남학생 does not say that something remains.
            let glue = glue + if is_glued && form == Forms::MIEUM { GLUED_NOTE } else { 0 };
            Some((node.cost + cost + glue, index))
        });
        closed.min().or((at == 0).then_some((0, NONE)))
    }

    fn extend(&mut self, at: usize) {
        let token = &self.tokens()[at];
        let is_glued = !token.spaced && token.is_hangul() && self.tokens()[at - 1].is_hangul();
        let word_end = self.best_word_end(at);
        for index in self.first_edge[at]..self.edges.len() {
            let edge = self.edges[index];
            let (way, is_tail) = match edge.piece {
                Piece::Grammar(morpheme) if !morpheme.after.is_empty() => (self.best_host(at, &edge, morpheme), true),
                piece => {
                    let is_lone = edge.end == at + 1 && !matches!(piece, Piece::OfSpec(_) | Piece::OfLexicon(_));
                    let glue = if is_glued && edge.cost != FREE { UNSPACED * (1 + u32::from(is_lone)) } else { 0 };
                    (word_end.map(|(cost, previous)| (cost + glue, previous)), false)
                }
            };
            if let Some((cost, previous)) = way {
                let (leaves, cost) = (edge.leaves, cost + edge.cost);
                self.insert(edge.end, Node { start: at, edge: index, is_tail, leaves, cost, previous, sibling: NONE });
            }
        }
    }

    /// The cheapest path that a particle or ending can attach to.
    fn best_host(&self, at: usize, edge: &Edge, morpheme: Morpheme) -> Option<(u32, u32)> {
        let tokens = self.tokens();
        let is_short = edge.end == at + 1;
        let stands_alone = tokens.get(edge.end).is_none_or(|next| next.spaced || !next.is_hangul());
        let hosts = self.nodes_at(at).filter(|(_, host)| host.leaves.intersects(morpheme.after));
        let costs = hosts.map(|(index, host)| {
            let on_noun = (host.leaves & morpheme.after).intersects(Forms::NOUN | Forms::PARTICLE);
            let makes_verb = !edge.leaves.intersects(Forms::NOUN | Forms::PARTICLE | Forms::FINAL);
            let mut cost = host.cost + TAIL + u32::from(makes_verb && morpheme.marks.contains(Marks::COPULA)) * 2;
            if tokens[at].spaced {
                cost += match (on_noun, makes_verb) {
                    (true, _) if morpheme.marks.contains(Marks::COPULA) => 12,

                    (_, true) => 2,
                    _ if stands_alone => 4,
                    _ if is_short => 14,
                    _ => 7,
                };
            }
            // The 에 서 of 위에 서류 is no 에서.
            if on_noun
                && !makes_verb
                && !is_short
                && !stands_alone
                && tokens[edge.end - 1].spaced
                && edge.leaves != Forms::NOUN
            {
                cost += 16;
            }
            if on_noun && !agrees(&tokens[at - 1], &tokens[at]) {
                cost += if morpheme.marks.contains(Marks::COPULA) && makes_verb { 3 } else { 14 };
            }
            cost += self.unlikeliness(host, at, edge, morpheme) * u32::from(on_noun);
            (cost, index)
        });
        costs.min()
    }

    /// What speaks against a particle or a verb on this very noun.
    fn unlikeliness(&self, host: &Node, at: usize, edge: &Edge, morpheme: Morpheme) -> u32 {
        let (token, stem) = (&self.tokens()[at], &self.edges[host.edge]);
        let is_short = edge.end == at + 1;
        let makes_verb = !edge.leaves.intersects(Forms::NOUN | Forms::PARTICLE | Forms::FINAL);
        let is_common = morpheme
            .marks
            .intersects(Marks::OBJECT | Marks::TOPIC | Marks::SUBJECT | Marks::TO | Marks::AT | Marks::ONLY);
        let is_small_word = !host.is_tail && host.start + 1 == at && matches!(stem.piece, Piece::Grammar(_));
        let is_deed = makes_verb && morpheme.marks.is_empty() || morpheme.marks.contains(Marks::STATE) && !makes_verb;
        match stem.piece {
            // 그라파나 is not 그라파 with a particle.
            Piece::Unknown if is_short && !is_common && !makes_verb && token.first != '님' => 5,
            // Nor is 난간 the pronoun 난 with a suffix.
            _ if is_small_word && edge.leaves == Forms::NOUN && !token.spaced => 40,
            // Nor 노루 a "no" with a particle.
            Piece::Grammar(small)
                if !host.is_tail
                    && morpheme.marks.intersects(Marks::ROLES | Marks::OBJECT)
                    && small.function.intersects(Function::YES | Function::NO | Function::SOCIAL) =>
            {
                40
            }
            _ if is_small_word => 3,
            // The 만두 of 잡채랑만두 is not two more particles.
            Piece::Grammar(before)
                if host.is_tail && is_short && before.marks.intersects(Marks::JOINED | Marks::ONLY) && !makes_verb =>
            {
                4
            }
            // The 두 of 자전거두시간 is no "too".
            _ if token.first == '두'
                && self.edges[self.first_edge[at]..]
                    .iter()
                    .any(|own| matches!(own.piece, Piece::Value(_)) && own.end > edge.end) =>
            {
                16
            }
            // 열선 이 단 has a number in it.
            _ if token.spaced && is_short && token.first == '이' => 6,
            // 아메리카노한 잔 and 두 개 시킬게요 do nothing to a name or a counter.
            Piece::OfSpec(_) | Piece::OfLexicon(_) if is_deed && !stem.names_an_action() => 16,
            _ if is_deed && token.spaced && !stem.names_an_action() => 8,
            _ => 0,
        }
    }

    fn insert(&mut self, end: usize, mut node: Node) {
        let alike = self.nodes_at(end).find(|(_, known)| known.leaves == node.leaves && known.is_tail == node.is_tail);
        match alike.map(|(index, known)| (index as usize, known.cost, known.sibling)) {
            Some((_, cost, _)) if cost <= node.cost => {}
            Some((index, _, sibling)) => self.nodes[index] = Node { sibling, ..node },
            None => {
                node.sibling = std::mem::replace(&mut self.ending_at[end], self.nodes.len() as u32);
                self.nodes.push(node);
            }
        }
    }

    fn words(&self) -> Vec<Word> {
        let last = self.best_word_end(self.tokens().len()).map_or(NONE, |(_, node)| node);
        let node = |index: u32| self.nodes.get(index as usize);
        let mut path: Vec<&Node> = std::iter::successors(node(last), |later| node(later.previous)).collect();
        path.reverse();
        path.chunk_by(|_, next| next.is_tail).map(|pieces| self.word(pieces[0], &pieces[1..])).collect()
    }

    fn word(&self, stem: &Node, tails: &[&Node]) -> Word {
        let end_of = |node: &Node| self.edges[node.edge].end;
        let morpheme_of = |node: &Node| match self.edges[node.edge].piece {
            Piece::Grammar(morpheme) => morpheme,
            _ => Morpheme::default(),
        };
        let last = tails.last().copied().unwrap_or(stem);
        let (_, closed_as, ending) = closing(last.leaves).unwrap_or_default();
        let used = stem.leaves & tails.first().map_or(closed_as, |tail| morpheme_of(tail).after);
        let suffixes = tails.iter().take_while(|tail| tail.leaves == Forms::NOUN);
        let mut word = Word {
            span: Span::new(stem.start, end_of(last)),
            stem: Span::new(stem.start, end_of(stem)),
            bare_end: end_of(suffixes.last().unwrap_or(&stem)),
            is_korean: self.tokens()[end_of(last) - 1].is_hangul(),
            ..Word::default()
        };
        self.gather(&mut word, stem, used);
        let mut is_predicate = word.is_korean && !used.contains(Forms::NOUN);
        if is_predicate && stem.leaves.contains(Forms::PAST) {
            word.marks |= Marks::PAST;
        }
        for tail in tails {
            let mut marks = morpheme_of(tail).marks;
            marks.set(Marks::PAST, marks.contains(Marks::PAST) || tail.leaves.contains(Forms::PAST));
            if is_predicate
                && !marks.intersects(Marks::ENDINGS)
                && !tail.leaves.intersects(Forms::NOUN | Forms::PARTICLE | Forms::FINAL)
            {
                // An auxiliary verb takes the place of the ending before it.
                word.marks -= Marks::ENDINGS;
            }
            word.marks = word.marks.then(marks, true);
            is_predicate |= !tail.leaves.intersects(Forms::NOUN | Forms::PARTICLE);
        }
        word.marks = word.marks.then(ending, true);
        // 도와주다 and 가져다주다 are words of their own, and favours all the same.
        let is_giving = word.class == Class::Verb
            && word.stem.len() > 1
            && "주줘줄줍".contains(self.tokens()[word.stem.end - 1].first);
        word.marks.set(Marks::FAVOUR, word.has(Marks::FAVOUR) || is_giving);
        // 하고 joins two nouns, unless the first names an action or already has a particle.
        let is_hago = last.is_tail && self.tokens()[last.start].first == '하' && word.has(Marks::JOINED);
        if is_hago && (word.has(Marks::TO | Marks::UNTIL) || word.is_a(Sort::Action) && word.names.is_empty()) {
            word.marks = word.marks.difference(Marks::JOINED) | Marks::AND;
        }
        word
    }

    /// Collects all that the stem can be in the form in which it is `used`.
    fn gather(&self, word: &mut Word, stem: &Node, used: Forms) {
        let chosen = &self.edges[stem.edge];
        let mut forms = Forms::empty();
        let mut is_base_form = false;
        let alike = self.edges[self.first_edge[stem.start]..self.first_edge[stem.start + 1]].iter();
        for edge in alike.filter(|edge| edge.end == chosen.end && edge.leaves.intersects(used)) {
            match edge.piece {
                Piece::Common(entries) => {
                    let senses = entries.iter().map(|&entry| unpack(entry));
                    for (sense, _) in senses.filter(|(_, leaves)| *leaves == edge.leaves) {
                        word.senses.add(sense);
                    }
                    forms |= edge.leaves;
                    is_base_form |= edge.leaves.contains(Forms::BARE);
                }
                Piece::OfSpec(entries) => {
                    for &(concept, leaves) in entries.iter().filter(|(_, leaves)| *leaves == edge.leaves) {
                        word.senses.add(Sense { concept, tie: Tie::Own });
                        forms |= leaves;
                    }
                }
                Piece::OfLexicon(postings) => word.names.extend(self.source.vocabulary.names_of(postings)),
                Piece::OfState(name) => word.names.push(name),
                Piece::Value(found) => {
                    word.readings.push(found.reading.clone());
                    word.is_sure_value |= found.sure;
                }
                Piece::Grammar(morpheme) if morpheme.after.is_empty() => {
                    word.function |= morpheme.function;
                    word.marks |= morpheme.marks;
                }
                _ => {}
            }
        }
        word.class = match chosen.piece {
            Piece::Quoted => Class::Quoted,
            Piece::Unknown => Class::Unknown,
            _ if !used.contains(Forms::NOUN) && word.is_korean => Class::Verb,
            _ if !word.is_korean && forms.intersects(Forms::BARE | Forms::PAST | Forms::GERUND) => Class::Verb,
            _ => Class::Plain,
        };
        word.marks
            .set(Marks::ADJECTIVE, forms.contains(Forms::ADJECTIVE) && word.class == Class::Verb && word.is_korean);
        if !word.is_korean && !is_base_form && word.function == Function::empty() {
            word.marks.set(Marks::PAST, forms.contains(Forms::PAST));
            word.marks.set(Marks::GERUND, forms.contains(Forms::GERUND));
        }
    }
}
