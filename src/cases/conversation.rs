//! A running exchange with one user, which can be kept as a case.

use serde_json::{Map, Value};

use super::{Case, keys};
use crate::value::time::Zone;
use crate::{ChosenBy, Parsed, Request, RequestError, Spec, setting};

/// Passes each result's `pending` and `context` on to the next request, and remembers the requests that belong together.
///
/// ```
/// use malgwi::internal::Conversation;
/// use malgwi::{Parser, Request, Verdict};
///
/// let parser: Parser = "{version: 1, commands: {reboot: {examples: [reboot the server], confirm: true}}}".parse()?;
/// let mut conversation = Conversation::default();
/// for text in ["reboot the server", "yes"] {
///     let request = conversation.prepare(Request::new(text), parser.spec())?;
///     let parsed = parser.parse(&request)?;
///     conversation.record(request, parsed);
/// }
/// let case = conversation.case().unwrap();
/// assert_eq!(case.before.len(), 1);
/// assert_eq!(parser.test(&case).verdict, Verdict::Right);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Conversation {
    /// Each but the last left something that the next one needed.
    requests: Vec<Request>,
    /// Whether that was ever a `context`.
    remembers: bool,
    last: Option<Parsed>,
}

impl Conversation {
    /// The request with what the last result left, and with its time fixed so that it can be replayed.
    ///
    /// # Errors
    ///
    /// When its `tz` or its `locale` is not known.
    pub fn prepare(&self, mut request: Request, spec: &Spec) -> Result<Request, RequestError> {
        let setting = setting::of(&request, Some(spec))?;
        if let (Zone::Named(zone), None) = (setting.zone, spec.zone) {
            request.tz = Some(zone.name.to_owned());
        }
        request.now.get_or_insert(setting.now);
        let last = self.last.as_ref();
        Ok(request.pending(last.and_then(Parsed::pending)).context(last.and_then(Parsed::context)))
    }

    /// Notes a [prepared](Self::prepare) request and its result.
    pub fn record(&mut self, request: Request, parsed: Parsed) {
        let is_passed_on = parsed.calls().is_empty() && parsed.context().is_some();
        let refers = is_passed_on || parsed.calls().iter().any(|call| call.by() == ChosenBy::Context);
        if request.pending.is_none() && !refers {
            *self = Self::default();
        }
        self.remembers |= refers;
        self.requests.push(request.pending(None).context(None));
        self.last = Some(parsed);
    }

    /// Starts afresh, and gives back the requests that led to the last result.
    pub fn restart(&mut self) -> Vec<Request> {
        std::mem::take(self).requests
    }

    /// A case that holds a spec to the last result, if there has been one.
    pub fn case(&self) -> Option<Case> {
        let (request, earlier) = self.requests.split_last()?;
        let own = keys(request);
        let before = earlier.iter().map(|earlier| differences(keys(earlier), &own)).collect();
        let expect = self.last.as_ref()?.into();
        Some(Case { request: request.clone(), tags: Vec::new(), before, remember: self.remembers, expect })
    }
}

/// What an earlier turn has to say for itself, since it inherits the rest from its case.
fn differences(mut turn: Map<String, Value>, case: &Map<String, Value>) -> Map<String, Value> {
    let unset: Vec<_> = case.keys().filter(|key| !turn.contains_key(*key)).collect();
    turn.retain(|key, value| !super::is_inherited(key) || case.get(key) != Some(value));
    turn.extend(unset.into_iter().map(|key| (key.clone(), Value::Null)));
    turn
}
