//! Patterns, and the rules that they share.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::command::Scope;
use crate::Limits;
use crate::spec::flaw::{Flaw, Flaws};
use crate::spec::source::{Fields, Node};
use crate::spec::syntax::Written;
use crate::spec::syntax::pattern::{self, Term};
use crate::spec::{Pattern, Piece};

/// What a term comes to with its rules written out.
#[derive(Clone, Copy, Default)]
struct Extent {
    pieces: usize,
    depth: usize,
    has_params: bool,
}

#[derive(Clone, Copy)]
enum Progress {
    Waiting,
    Measuring,
    Sound(Extent),
    /// Its flaw has been noted.
    Broken,
}

struct Rule<'n> {
    key: &'n Node<'n>,
    node: &'n Node<'n>,
    term: Option<Arc<Term<'n>>>,
    progress: Progress,
    is_used: bool,
    /// The one compiled form of a rule with no parameters. Any other differs from command to command.
    shared: Option<Arc<Piece>>,
}

pub(super) struct Rules<'n> {
    rules: IndexMap<&'n str, Rule<'n>>,
    limits: &'n Limits,
    /// The rules being measured, the outermost first.
    path: Vec<usize>,
    /// The groups and rules around the term being measured.
    depth: usize,
    /// The compiled forms for the command at hand.
    local: FxHashMap<usize, Arc<Piece>>,
}

impl<'n> Rules<'n> {
    pub fn new(spec: &Fields<'n, 'n>, limits: &'n Limits, flaws: &mut Flaws) -> Self {
        let mut rules =
            Self { rules: IndexMap::new(), limits, path: Vec::new(), depth: 0, local: FxHashMap::default() };
        for (name, key, node) in spec.entries("rules", "{change: (바꾸다|set|change)}", flaws) {
            let term = flaws.keep(parse(node, limits)).map(Arc::new);
            let rule = Rule { key, node, term, progress: Progress::Waiting, is_used: false, shared: None };
            rules.rules.insert(name, rule);
        }
        for index in 0..rules.rules.len() {
            rules.measure_rule(index, flaws);
        }
        rules
    }

    /// The patterns of one command.
    pub fn patterns(&mut self, nodes: &[Node], scope: &Scope, flaws: &mut Flaws) -> Vec<Pattern> {
        self.local.clear();
        let mut pattern = |node: &Node| {
            let term = flaws.keep(parse(node, self.limits)).filter(|_| !flaws.is_full())?;
            self.measure_whole(&term, node, flaws);
            let root = self.compile(&term, node, scope, flaws)?;
            Some(Pattern { source: node.text().ok()?.to_owned(), root })
        };
        nodes.iter().filter_map(&mut pattern).collect()
    }

    pub fn doubt_unused(&self, flaws: &mut Flaws) {
        for rule in self.rules.values().filter(|rule| !rule.is_used) {
            flaws.doubt(rule.key.flaw("no pattern uses this rule").hint("refer to it as `<name>`, or remove it"));
        }
    }

    fn measure_rule(&mut self, index: usize, flaws: &mut Flaws) -> Option<Extent> {
        let Rule { node, term, progress, .. } = &mut self.rules[index];
        match *progress {
            Progress::Sound(extent) => return Some(extent),
            Progress::Broken | Progress::Measuring => return None,
            Progress::Waiting => *progress = Progress::Measuring,
        }
        let (node, term) = (*node, term.clone());
        self.path.push(index);
        let extent = term.and_then(|term| self.measure_whole(&term, node, flaws));
        self.path.pop();
        self.rules[index].progress = extent.map_or(Progress::Broken, Progress::Sound);
        extent
    }

    fn measure_whole(&mut self, term: &Term, node: &Node, flaws: &mut Flaws) -> Option<Extent> {
        let extent = self.measure(term, node, flaws)?;
        let limit = self.limits.pattern_pieces;
        let flaw = match extent {
            Extent { depth, .. } if depth > self.limits.nesting => self.too_deep(node),
            Extent { pieces, .. } if pieces > limit => node
                .flaw(format!("with its rules written out, this has more than {limit} pieces"))
                .hint("move long lists of words to a lexicon, or raise `Limits::pattern_pieces`"),
            _ => return Some(extent),
        };
        flaws.add(flaw);
        None
    }

    fn too_deep(&self, node: &Node) -> Flaw {
        node.flaw(format!("groups and rules nest more than {} deep", self.limits.nesting))
            .hint("split the pattern, or raise `Limits::nesting`")
    }

    fn measure(&mut self, term: &Term, node: &Node, flaws: &mut Flaws) -> Option<Extent> {
        let step = usize::from(!matches!(term, Term::Sequence(_)));
        self.depth += step;
        let inner: Vec<_> = match term {
            Term::Word(_) | Term::Param { .. } => Vec::new(),
            Term::Rule(name) => vec![self.measure_reference(name, node, flaws)],
            Term::Optional(term) => vec![self.measure(term, node, flaws)],
            Term::Sequence(terms) | Term::OneOf(terms) | Term::AnyOrder(terms) => {
                terms.iter().map(|term| self.measure(term, node, flaws)).collect()
            }
        };
        self.depth -= step;
        let own = Extent { pieces: 1, depth: 0, has_params: matches!(term, Term::Param { .. }) };
        inner.into_iter().try_fold(own, |sum, inner| {
            inner.map(|inner| Extent {
                pieces: sum.pieces.saturating_add(inner.pieces),
                depth: sum.depth.max(inner.depth + step),
                has_params: sum.has_params || inner.has_params,
            })
        })
    }

    fn measure_reference(&mut self, name: &Written, node: &Node, flaws: &mut Flaws) -> Option<Extent> {
        let unknown = || Flaw::unknown(name.at.clone(), "rule", name.text, self.rules.keys().copied());
        let index = flaws.keep(self.rules.get_index_of(name.text).ok_or_else(|| node.locate(unknown())))?;
        self.rules[index].is_used = true;
        if let Some(start) = self.path.iter().position(|&outer| outer == index) {
            let names = self.path[start..].iter().filter_map(|&index| self.rules.get_index(index));
            let cycle: String = names.map(|(name, _)| format!("<{name}> → ")).collect();
            let flaw = name.flaw(format!("a rule refers to itself: {cycle}<{}>", name.text));
            flaws.add(node.locate(flaw.hint("rules cannot repeat; for several values, give a parameter `list: true`")));
            return None;
        }
        if self.depth > self.limits.nesting {
            flaws.add(self.too_deep(node));
            return None;
        }
        self.measure_rule(index, flaws)
    }

    /// Compiles every part, even after a flaw, so that all flaws are noted.
    fn compile(&mut self, term: &Term, node: &Node, scope: &Scope, flaws: &mut Flaws) -> Option<Piece> {
        let mut all = |terms: &[Term]| -> Option<Vec<Piece>> {
            let pieces: Vec<_> = terms.iter().map(|term| self.compile(term, node, scope, flaws)).collect();
            pieces.into_iter().collect()
        };
        Some(match term {
            Term::Word(word) => Piece::Word(word.clone()),
            Term::Sequence(terms) => Piece::Sequence(all(terms)?),
            Term::OneOf(terms) => Piece::OneOf(all(terms)?),
            Term::AnyOrder(terms) => Piece::AnyOrder(all(terms)?),
            Term::Optional(term) => Piece::Optional(Box::new(self.compile(term, node, scope, flaws)?)),
            Term::Rule(name) => Piece::Rule(self.compile_rule(self.rules.get_index_of(name.text)?, scope, flaws)?),
            Term::Param { name, value } => {
                flaws.keep(param(name, value.as_ref(), scope).map_err(|flaw| node.locate(flaw)))?
            }
        })
    }

    fn compile_rule(&mut self, index: usize, scope: &Scope, flaws: &mut Flaws) -> Option<Arc<Piece>> {
        let rule = &self.rules[index];
        if let Some(piece) = rule.shared.as_ref().or(self.local.get(&index)) {
            return Some(Arc::clone(piece));
        }
        let Progress::Sound(extent) = rule.progress else { return None };
        let (node, term) = (rule.node, rule.term.clone()?);
        let piece = Arc::new(self.compile(&term, node, scope, flaws)?);
        if extent.has_params {
            self.local.insert(index, Arc::clone(&piece));
        } else {
            self.rules[index].shared = Some(Arc::clone(&piece));
        }
        Some(piece)
    }
}

fn parse<'n>(node: &'n Node, limits: &Limits) -> Result<Term<'n>, Flaw> {
    pattern::parse(node.text()?, limits.nesting).map_err(|flaw| node.locate(flaw))
}

fn param(name: &Written, value: Option<&Written>, scope: &Scope) -> Result<Piece, Flaw> {
    let param = scope.param(name.text, name.at.clone())?;
    Ok(match value {
        Some(value) => Piece::Set { param, value: scope.value(param, value)? },
        None => Piece::Param(param),
    })
}
