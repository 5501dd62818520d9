//! Builds a tree of [`Node`]s from the events of a YAML parser.
//!
//! Deserializing would stop at the first fault. A tree lets the loader go on and report them all.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, ScanError, StructureStyle, options};

use super::slips::{self, Unquoted};
use super::{Node, Shape, composed};
use crate::Limits;
use crate::spec::flaw::{Flaw, Flaws, quoted};

/// The tree of the one document in `source`. `None` when its flaws leave no tree to be had.
pub(in crate::spec) fn read<'s>(source: &'s str, limits: &Limits, flaws: &mut Flaws) -> Option<Node<'s>> {
    let mut builder = Builder::new(source, limits, &[]);
    let mut root = builder.build(source);
    let unquoted = if root.is_err() { slips::unquoted(source) } else { Vec::new() };
    if !unquoted.is_empty() {
        builder = Builder::new(source, limits, &unquoted);
        root = builder.build(&slips::masked(source, &unquoted));
    }
    builder.flaws.into_iter().for_each(|flaw| flaws.add(flaw));
    builder.doubts.into_iter().for_each(|doubt| flaws.doubt(doubt));
    flaws.keep(root)
}

/// What a node costs each time that an alias repeats it.
#[derive(Clone, Copy, Default)]
struct Weight {
    bytes: usize,
    depth: usize,
}

/// A list or a map whose end has not come yet.
struct Open<'s> {
    start: usize,
    anchor: usize,
    is_map: bool,
    is_flow: bool,
    children: Vec<Node<'s>>,
    weight: Weight,
}

struct Builder<'s, 'b> {
    source: &'s str,
    limits: &'b Limits,
    unquoted: &'b [Unquoted],
    open: Vec<Open<'s>>,
    anchors: FxHashMap<usize, (Node<'s>, Weight)>,
    copied_bytes: usize,
    flaws: Vec<Flaw>,
    doubts: Vec<Flaw>,
}

impl<'s, 'b> Builder<'s, 'b> {
    fn new(source: &'s str, limits: &'b Limits, unquoted: &'b [Unquoted]) -> Self {
        let (open, anchors, flaws, doubts) = Default::default();
        Self { source, limits, unquoted, open, anchors, copied_bytes: 0, flaws, doubts }
    }

    /// `parsed` is the source, or a copy of the same length with its slips masked.
    fn build(&mut self, parsed: &str) -> Result<Node<'s>, Flaw> {
        let mut root = None;
        // With events for comments, the parser refuses a long run of them.
        for event in Parser::new_from_str_with_options(parsed, options! { emit_comments: false }) {
            let (event, span) = event.map_err(|error| self.syntax_flaw(&error))?;
            let at = span.byte_range().unwrap_or_default();
            let (node, weight, anchor) = match event {
                Event::Scalar(text, style, anchor, tag) => {
                    let is_tagged = tag.is_some_and(|tag| !tag.is_yaml_core_schema());
                    self.flaws.extend(is_tagged.then(|| slips::lost_tag(self.source, &at)));
                    self.doubts.extend(slips::lost_tail(self.source, &at).filter(|_| style == ScalarStyle::Plain));
                    let weight = Weight { bytes: size_of::<Node>() + at.len(), depth: 0 };
                    (self.scalar(at, &text, style), weight, anchor)
                }
                Event::SequenceStart(style, anchor, _) | Event::MappingStart(style, anchor, _) => {
                    self.check_depth(1, &at)?;
                    let (is_map, is_flow) = (matches!(event, Event::MappingStart(..)), style == StructureStyle::Flow);
                    let (children, weight) = Default::default();
                    self.open.push(Open { start: at.start, anchor, is_map, is_flow, children, weight });
                    continue;
                }
                Event::SequenceEnd | Event::MappingEnd => {
                    let Some(open) = self.open.pop() else { continue };
                    let weight = Weight { bytes: size_of::<Node>() + open.weight.bytes, depth: open.weight.depth + 1 };
                    let anchor = open.anchor;
                    (self.close(open, at.end), weight, anchor)
                }
                Event::Alias(anchor) => {
                    let (node, weight) = self.alias(anchor, &at)?;
                    (node, weight, 0)
                }
                _ => continue,
            };
            if anchor != 0 {
                self.charge(weight, &node.at)?;
                self.anchors.insert(anchor, (node.clone(), weight));
            }
            if let Some(parent) = self.open.last_mut() {
                parent.weight.bytes += weight.bytes;
                parent.weight.depth = parent.weight.depth.max(weight.depth);
                parent.children.push(node);
            } else if root.is_none() {
                root = Some(node);
            } else if !node.is_null() {
                return Err(node.flaw("a second YAML document").hint("a spec is one document: remove the `---` above"));
            }
        }
        Ok(root.unwrap_or_else(|| self.scalar(0..0, "", ScalarStyle::Plain)))
    }

    fn scalar(&mut self, at: Range<usize>, text: &str, style: ScalarStyle) -> Node<'s> {
        let plain = style == ScalarStyle::Plain;
        let written = self.source.get(at.clone()).unwrap_or_default();
        let slip = self.unquoted.binary_search_by_key(&at.start, |slip| slip.at.start).ok();
        self.flaws.extend(slip.map(|slip| self.unquoted[slip].flaw(self.source)));
        let inner = written.get(1..written.len().saturating_sub(1));
        let (text, start) = if slip.is_some() || written == text || (plain && written.is_empty()) {
            (Cow::Borrowed(written), at.start)
        } else {
            (inner.filter(|&inner| inner == text).map_or_else(|| text.to_owned().into(), Cow::Borrowed), at.start + 1)
        };
        let text = composed(text);
        let verbatim = matches!(text, Cow::Borrowed(_)).then_some(start);
        Node { at, shape: Shape::Scalar { text, plain, verbatim } }
    }

    fn close(&mut self, open: Open<'s>, end: usize) -> Node<'s> {
        let end = if open.is_flow { end } else { open.children.last().map_or(end, |last| last.at.end) };
        let at = open.start..end.max(open.start);
        if !open.is_map {
            return Node { at, shape: Shape::List(open.children) };
        }
        let mut children = open.children.into_iter();
        let mut entries = Vec::with_capacity(children.len() / 2);
        while let (Some(key), Some(value)) = (children.next(), children.next()) {
            entries.push((key, value));
        }
        if open.is_flow {
            entries = slips::rejoin_prose(self.source, entries);
        }
        Node { at, shape: Shape::Map(self.distinct(entries)) }
    }

    /// Drops repeated keys as flaws, and takes in the entries that a `<<` key brings.
    fn distinct(&mut self, entries: Vec<(Node<'s>, Node<'s>)>) -> Vec<(Node<'s>, Node<'s>)> {
        let is_map = |node: &Node| matches!(node.shape, Shape::Map(_));
        let (merged, mut entries): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|(key, value)| key.plain() == Some("<<") && value.items().iter().all(is_map));
        let mut seen = FxHashSet::default();
        let mut is_new = |key: &Node<'s>| match &key.shape {
            Shape::Scalar { text, .. } => seen.insert(text.clone()),
            _ => true,
        };
        entries.retain(|(key, _)| {
            let repeated = (!is_new(key)).then(|| quoted(key.scalar().unwrap_or_default()));
            let flaw = |name| key.flaw(format!("the key {name} stands twice")).hint("join the two, or rename one");
            self.flaws.extend(repeated.as_ref().map(flaw));
            repeated.is_none()
        });
        for map in merged.iter().flat_map(|(_, maps)| maps.items()) {
            if let Shape::Map(more) = &map.shape {
                entries.extend(more.iter().filter(|(key, _)| is_new(key)).cloned());
            }
        }
        entries
    }

    fn alias(&mut self, anchor: usize, at: &Range<usize>) -> Result<(Node<'s>, Weight), Flaw> {
        let Some(&(_, weight)) = self.anchors.get(&anchor) else {
            return Err(Flaw::new(at.clone(), "this alias stands inside its own anchor").hint("write the value out"));
        };
        self.check_depth(weight.depth, at)?;
        self.charge(weight, at)?;
        Ok(self.anchors[&anchor].clone())
    }

    fn charge(&mut self, weight: Weight, at: &Range<usize>) -> Result<(), Flaw> {
        self.copied_bytes = self.copied_bytes.saturating_add(weight.bytes);
        let limit = self.limits.alias_bytes;
        if self.copied_bytes <= limit {
            return Ok(());
        }
        Err(Flaw::new(at.clone(), format!("YAML anchors and aliases add more than {limit} bytes to the spec"))
            .hint("share words through `lexicons` and `rules`, or raise `Limits::alias_bytes`"))
    }

    fn check_depth(&self, more: usize, at: &Range<usize>) -> Result<(), Flaw> {
        let limit = self.limits.nesting;
        if self.open.len() + more <= limit {
            return Ok(());
        }
        Err(Flaw::new(at.clone(), format!("lists and maps nest more than {limit} deep"))
            .hint("flatten them, or raise `Limits::nesting`"))
    }

    fn syntax_flaw(&self, error: &ScanError) -> Flaw {
        let at = error.marker().byte_offset().unwrap_or_default();
        Flaw::new(at..at, format!("this is not YAML: {}", error.info())).hint(slips::syntax_hint(self.source, at))
    }
}
