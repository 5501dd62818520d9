//! Plays the host of one application, and checks each result that it gets.

use malgwi::{Call, ChosenBy, Parsed, Question, ReadBy, Request, Status};
use serde_json::{Map, Value, json};

use crate::app::{self, App};
use crate::recheck::Recheck;
use crate::{invariants, json};

pub struct Dialogue {
    app: &'static App,
    /// The keys that every request has.
    circumstances: Map<String, Value>,
    last: Option<(Request, Parsed)>,
    pending: Option<Value>,
    context: Option<Value>,
    /// The user's messages, for as long as no value has come in another way.
    said: Option<Vec<String>>,
}

impl Dialogue {
    /// `header` names the `app`, and holds keys of a request.
    pub fn new(header: Map<String, Value>) -> Self {
        let app = app::named(header.get("app").unwrap_or(&Value::Null));
        Self { app, circumstances: header, last: None, pending: None, context: None, said: Some(Vec::new()) }
    }

    pub fn say(&mut self, message: &str) {
        self.said.iter_mut().for_each(|said| said.push(message.to_owned()));
        self.send(Map::from_iter([("text".into(), message.into())]));
    }

    pub fn call_tool(&mut self, keys: Map<String, Value>) {
        self.said = None;
        self.send(keys);
    }

    /// Changes who speaks, where or when.
    pub fn change(&mut self, keys: Map<String, Value>) {
        self.circumstances.extend(keys);
    }

    /// Replaces one node of `pending`, or else of `context`.
    pub fn damage(&mut self, node: usize, with: Value) {
        self.said = None;
        if let Some(kept) = self.pending.as_mut().or(self.context.as_mut()) {
            *json::node_mut(kept, node) = with;
        }
    }

    /// Gives every open question this answer. A number picks among the options, where there are any.
    pub fn answer(&mut self, answer: &Value) {
        let Some((request, parsed)) = self.last.take() else { return };
        let fitted = |question: &Question| {
            let key = question.schema()["required"][0].as_str().expect("a schema has one key");
            let own = &question.schema()["properties"][key];
            let options = own["enum"].as_array().or(own["items"]["properties"]["command"]["enum"].as_array());
            let option = options.zip(answer.as_u64()).map(|(options, nth)| &options[nth as usize % options.len()]);
            match option {
                _ if answer.is_object() => answer.clone(),
                Some(command) if key == "calls" => json!({key: [{"command": command, "args": []}]}),
                _ => json!({key: option.unwrap_or(answer)}),
            }
        };
        self.take(parsed.questions().iter().fold(request, |request, own| request.answer(own.id(), fitted(own))));
    }

    fn send(&mut self, own: Map<String, Value>) {
        let mut keys = self.circumstances.clone();
        keys.extend(own);
        keys.insert("pending".into(), self.pending.take().into());
        keys.insert("context".into(), self.context.take().into());
        if let Some(request) = crate::request(&keys) {
            self.take(request);
        }
    }

    fn take(&mut self, request: Request) {
        let Some(parsed) = invariants::respond(&self.app.parser, &request) else { return };
        let said = self.said.as_deref().filter(|_| request.command.is_none());
        assert_keeps_spec(self.app, &request, &parsed, said);
        if (request.pending.is_some() || request.context.is_some()) && request.command.is_none() {
            let stranger = request.clone().user("a stranger");
            let (with, without) =
                (self.app.parser.parse(&stranger), self.app.parser.parse(&stranger.pending(None).context(None)));
            assert_eq!(with, without, "a stranger went on with the conversation");
        }
        self.said = self.said.take().filter(|_| request.command.is_none());
        self.pending = parsed.pending().map(|pending| json!(pending));
        self.context = parsed.context().map(|context| json!(context));
        self.last = Some((request, parsed));
    }
}

/// `said` are the messages that text values must be parts of.
pub fn assert_keeps_spec(app: &App, request: &Request, parsed: &Parsed, said: Option<&[String]>) {
    Recheck { spec: &app.spec, request, parsed, said }.run();
    let needs_yes = |call: &Call| {
        let is_by_llm = |param: &String| call.evidence(param).is_some_and(|own| own.by == ReadBy::Llm);
        let rests_on_llm = call.by() == ChosenBy::Llm || call.params().keys().any(is_by_llm);
        !matches!(app.spec["commands"][call.command()]["confirm"], Value::Null | Value::Bool(false))
            || rests_on_llm && request.command.is_none() && app.spec["trust_llm"] != true
    };
    let could_be_yes = json!(request.pending)["status"] == "confirm";
    let mut runnable = parsed.calls().iter().filter(|call| call.status() == Status::Ok);
    let is_allowed = |call: &Call| call.at().is_none() || app.spec["commands"][call.command()]["schedulable"] == true;
    assert!(parsed.calls().iter().all(is_allowed), "a call is put off that cannot be: {parsed:?}");
    assert!(could_be_yes || !runnable.any(needs_yes), "it runs without a yes: {parsed:?}");
}
