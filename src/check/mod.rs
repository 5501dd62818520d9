//! Tries a spec on its own examples and patterns, to find what loads and yet will not work.

mod example;
mod sample;

use std::path::Path;

use crate::spec::{Command, Doubt, Subject, quoted};
use crate::{Parsed, Parser, ProblemCode, Request, Spec, SpecError, SpecFault, SpecLoader};

/// Warns of what is seldom meant in the spec at `path`, in the order of its lines: an example that
/// does not parse back to its marks, commands that collide, a name under two values, an unused rule
/// or lexicon, a default outside its bounds, a placeholder that names nothing.
///
/// ```no_run
/// for warning in malgwi::check(&malgwi::SpecLoader::new(), "spec.yaml")? {
///     eprintln!("{warning}");
/// }
/// # Ok::<(), malgwi::SpecError>(())
/// ```
///
/// # Errors
///
/// When the spec does not load.
pub fn check(loader: &SpecLoader, path: impl AsRef<Path>) -> Result<Vec<SpecFault>, SpecError> {
    loader.review(path.as_ref(), doubts)
}

/// What is wrong, and how it might be put right.
type Finding = (String, String);

pub(crate) fn doubts(spec: &Spec) -> Vec<Doubt> {
    let parser = &Parser::new(spec.clone());
    let doubts_of = |(index, command)| {
        let findings = Examiner { parser, index, command }.findings().into_iter();
        findings.map(move |(subject, (message, hint))| Doubt { command: index, subject, message, hint })
    };
    spec.commands.iter().enumerate().flat_map(doubts_of).collect()
}

/// Speaks to a parser as a user who wants one command.
#[derive(Clone, Copy)]
struct Examiner<'a> {
    parser: &'a Parser,
    index: usize,
    command: &'a Command,
}

impl Examiner<'_> {
    fn findings(self) -> Vec<(Subject, Finding)> {
        let examples = self.command.examples.iter().enumerate();
        let examples = examples.filter_map(|(at, example)| Some((Subject::Example(at), self.try_example(example)?)));
        let patterns = self.command.patterns.iter().enumerate().filter_map(|(at, pattern)| {
            let sentences = sample::sentences(&pattern.root, self.command, self.parser.spec());
            Some((Subject::Pattern(at), sentences.iter().find_map(|sentence| self.try_sample(sentence))?))
        });
        examples.chain(patterns).chain(self.twin().map(|finding| (Subject::Description, finding))).collect()
    }

    /// The message in each channel that offers the command: commands that never meet cannot collide.
    fn requests(self, text: &str) -> Vec<Request> {
        let request = Request { roles: self.command.roles.clone(), ..Request::new(text).mentioned(true) };
        let channels = self.parser.spec().channels.iter();
        let offering = channels.filter(|(_, on)| on.commands.contains(&self.index) || on.default == Some(self.index));
        let requests: Vec<_> = offering.map(|(name, _)| request.clone().channel(name)).collect();
        if requests.is_empty() { vec![request] } else { requests }
    }

    /// A sentence made from a pattern is too stiff to blame for anything but a collision.
    fn try_sample(self, sentence: &str) -> Option<Finding> {
        let mut results = self.requests(sentence).into_iter().filter_map(|request| self.parser.parse(&request).ok());
        results.find_map(|parsed| self.collision(&parsed, &quoted(sentence)))
    }

    fn collision(self, parsed: &Parsed, what: &str) -> Option<Finding> {
        let own = self.command.name.as_str();
        let problems = parsed.calls().iter().flat_map(|call| call.problems());
        let choices = problems.filter(|problem| problem.code == ProblemCode::Ambiguous && problem.param.is_none());
        let rival =
            choices.flat_map(|problem| &problem.options).filter_map(|name| name.as_str()).find(|name| *name != own);
        let is_lost = parsed.fragments().is_empty() && parsed.calls().iter().all(|call| call.command() != own);
        let message = match (rival, parsed.calls().first()) {
            (Some(rival), _) => format!("{what} fits both {} and {}", quoted(own), quoted(rival)),
            (None, Some(call)) if is_lost => {
                format!("{what} goes to {}, not to {}", quoted(call.command()), quoted(own))
            }
            _ => return None,
        };
        Some((message, "give one of the two a word that the other lacks, or make them one command".to_owned()))
    }

    /// An earlier command that nobody could tell from this one.
    fn twin(self) -> Option<Finding> {
        let description = self.command.description.as_ref()?;
        let is_bare = |command: &Command| command.examples.is_empty() && command.patterns.is_empty();
        let mut earlier = self.parser.spec().commands[..self.index].iter().filter(|_| is_bare(self.command));
        let twin = earlier.find(|other| is_bare(other) && other.description.as_ref() == Some(description))?;
        let message = format!("{} has the same description, and neither has examples", quoted(&twin.name));
        Some((message, "say how the two differ, or give each a few examples".to_owned()))
    }
}
