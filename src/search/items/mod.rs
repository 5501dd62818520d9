//! Reads a message as the objects of a command, by rule alone.
//!
//! `fit` says which fields a word could fill, `tag` what part each word plays, `manner` which field a "without"
//! or an "extra" leads to, `group` where each item begins, and `split` what a count without a name is a part of.
//! Whatever could be meant in two ways is left unread.

mod answer;
mod fit;
mod group;
mod manner;
mod marked;
mod split;
mod tag;

use std::ops::Range;

pub(super) use fit::takes;

use super::Scene;
use crate::analyse::Message;
use crate::draft::{Arg, Given, Source};
use crate::lang::Cues;
use crate::model::{Group, ItemModel};
use crate::text::{Span, Text};
use crate::words::{Marks, Word};

/// Some words, read as a request for one command.
#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub args: Vec<Arg>,
    pub unread: Vec<Span>,
    pub asides: Vec<Span>,
    /// How many words name an item or a field's value.
    pub named: usize,
    /// How many are the command's own verbs.
    pub verbs: usize,
}

/// What a word would give to one group. The `param` of each value counts among the group's fields.
#[derive(Clone, Debug)]
struct Fill {
    group: usize,
    args: Vec<Arg>,
    /// It says what the item is.
    is_head: bool,
}

#[derive(Clone, Debug)]
enum Role {
    Value(Vec<Fill>),
    Count(Given),
    /// "And".
    Join,
    Comma,
    /// The end of a line, a sentence or a request.
    Break,
    Correction,
    /// "Actually", which may be one.
    Hesitation,
    /// It has no part but that of its cues.
    Idle,
    Unread,
}

#[derive(Clone, Debug)]
struct Piece {
    role: Role,
    cues: Cues,
    /// Its words, and their tokens less any particles.
    words: Range<usize>,
    span: Span,
    marks: Marks,
    is_korean: bool,
}

impl Piece {
    fn fills(&self) -> &[Fill] {
        if let Role::Value(fills) = &self.role { fills } else { &[] }
    }

    fn is_head(&self) -> bool {
        self.fills().iter().any(|fill| fill.is_head)
    }

    fn is_count(&self) -> bool {
        matches!(self.role, Role::Count(_))
    }

    fn is_of_item(&self) -> bool {
        matches!(self.role, Role::Value(_) | Role::Count(_))
    }
}

pub(crate) struct Reader<'a> {
    scene: &'a Scene<'a>,
    model: &'a ItemModel,
    message: &'a Message<'a>,
    text: &'a Text<'a>,
    /// Before any correction: to the rest of the search, "ham, no onions" is one.
    words: Vec<&'a Word>,
    /// The user has been asked for the items, and so need not ask for the command.
    is_answer: bool,
}

impl<'a> Reader<'a> {
    /// For the words of a message that lie in `span`.
    pub fn new(scene: &'a Scene<'a>, model: &'a ItemModel, message: &'a Message<'a>, span: Span) -> Self {
        let mut words = message.uncorrected();
        words.retain(|word| span.contains(word.stem));
        Self { scene, model, message, text: &message.text, words, is_answer: false }
    }

    pub fn read_as_answer(self) -> Listing {
        Self { is_answer: true, ..self }.read()
    }

    pub fn read(&self) -> Listing {
        let mut listing = Listing::default();
        let mut pieces = self.tag(&mut listing);
        self.apply_manners(&mut pieces);
        let rest = self.take_rest(&mut pieces);
        let items = self.group(&mut pieces);
        let items = self.split(items, &mut pieces);
        listing.args = items.into_iter().chain(nest(self.rest(), rest)).collect();
        let is_unread = |piece: &Piece| matches!(piece.role, Role::Unread);
        let runs = pieces.chunk_by(|a, b| is_unread(a) && is_unread(b)).filter(|run| is_unread(&run[0]));
        listing.unread = runs.map(|run| run[0].span.join(run[run.len() - 1].span)).collect();
        listing
    }

    /// The group of the parameters that are in no list of objects.
    fn rest(&self) -> &'a Group {
        &self.model.groups[self.model.groups.len() - 1]
    }

    /// Takes out the values that belong to no item. A second one for the same parameter is unread.
    fn take_rest(&self, pieces: &mut [Piece]) -> Vec<Arg> {
        let mut args: Vec<Arg> = Vec::new();
        for piece in pieces {
            let is_rest = |fill: &&Fill| self.model.groups[fill.group].param.is_none();
            let Some(fill) = piece.fills().iter().find(is_rest) else { continue };
            if piece.fills().len() > 1 || fill.args.iter().any(|arg| clashes(self.rest(), &args, arg)) {
                piece.role = Role::Unread;
            } else {
                fill.args.iter().for_each(|arg| add(&mut args, arg));
                piece.role = Role::Idle;
            }
        }
        args
    }
}

/// Whether the field has another value already, or the value is in another field: "ham but no ham".
fn clashes(group: &Group, args: &[Arg], new: &Arg) -> bool {
    let field = |arg: &Arg| &group.fields[arg.param];
    args.iter().any(|old| match (old.param == new.param, old.given.is_same_choice(&new.given)) {
        (true, is_same) => !is_same && !field(new).param.list,
        (false, is_same) => {
            let is_refused = |arg| field(arg).manners.contains(&Cues::WITHOUT);
            is_same && is_refused(old) != is_refused(new) && field(old).param.kind.is_like(&field(new).param.kind)
        }
    })
}

/// Adds a value, unless it has been said.
fn add(args: &mut Vec<Arg>, new: &Arg) {
    if !args.iter().any(|old| old.param == new.param && old.given.is_same_choice(&new.given)) {
        args.push(new.clone());
    }
}

/// The values of a group's fields, each inside the objects that lead to it.
fn nest(group: &Group, args: Vec<Arg>) -> Vec<Arg> {
    let mut nested = Vec::new();
    for arg in args {
        insert(&mut nested, &group.fields[arg.param].path, arg);
    }
    nested
}

/// Puts a value inside the objects that `path` leads through.
pub(crate) fn insert(args: &mut Vec<Arg>, path: &[usize], arg: Arg) {
    let [param, inner @ ..] = path else { return };
    if inner.is_empty() {
        return args.push(Arg { param: *param, ..arg });
    }
    let mut fields = match args.extract_if(.., |own| own.param == *param).next() {
        Some(Arg { given: Given::Object(fields), .. }) => fields,
        _ => Vec::new(),
    };
    insert(&mut fields, inner, arg);
    args.push(object(*param, fields, None));
}

/// It reaches over its fields and `span`, and is as doubtful as the most doubtful of them.
pub(crate) fn object(param: usize, fields: Vec<Arg>, span: Option<Span>) -> Arg {
    let sources = || fields.iter().map(|arg| arg.source);
    let source = [Source::Llm, Source::Typo].into_iter().find(|doubtful| sources().any(|own| own == *doubtful));
    let span = fields.iter().filter_map(|arg| arg.span).chain(span).reduce(Span::join);
    Arg { param, source: source.unwrap_or(Source::Lexicon), given: Given::Object(fields), span }
}
