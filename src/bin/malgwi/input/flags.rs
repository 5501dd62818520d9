//! The keys of a request as flags. A request's own key wins over the flag.

use chrono::{DateTime, FixedOffset};
use clap::Args;
use malgwi::{Context, Pending, Request};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

#[derive(Args)]
#[command(next_help_heading = "Request keys")]
pub struct RequestFlags {
    /// When the message was written, such as 2026-12-25T09:00:00+09:00 [default: the clock]
    #[arg(long, value_name = "TIME", value_parser = instant)]
    now: Option<DateTime<FixedOffset>>,
    /// An IANA time zone, such as Asia/Seoul
    #[arg(long, value_name = "ZONE")]
    tz: Option<String>,
    /// How numbers and dates are written, such as en-GB
    #[arg(long, value_name = "TAG")]
    locale: Option<String>,
    /// Who speaks
    #[arg(long)]
    user: Option<String>,
    /// Where they speak
    #[arg(long)]
    channel: Option<String>,
    /// The message is addressed to the bot
    #[arg(long)]
    mentioned: bool,
    /// The speaker's roles, with commas between
    #[arg(long, alias = "role", value_delimiter = ',')]
    roles: Vec<String>,
    /// Keys that replace those of the spec's state, as an object
    #[arg(long, value_name = "JSON", value_parser = json::<Map<String, Value>>)]
    state: Option<Map<String, Value>>,
    /// The `pending` of the previous result
    #[arg(long, value_name = "JSON", value_parser = json::<Pending>)]
    pending: Option<Pending>,
    /// The `context` of the previous result
    #[arg(long, value_name = "JSON", value_parser = json::<Context>)]
    context: Option<Context>,
    /// An LLM's answers, as an object by question id
    #[arg(long, value_name = "JSON", value_parser = json::<Map<String, Value>>)]
    answers: Option<Map<String, Value>>,
    /// Echoed in the result
    #[arg(long)]
    id: Option<String>,
}

impl RequestFlags {
    pub fn complete(&self, mut request: Request) -> Request {
        request.id = request.id.or_else(|| self.id.clone().map(Value::from));
        request.now = request.now.or(self.now);
        request.tz = request.tz.or_else(|| self.tz.clone());
        request.locale = request.locale.or_else(|| self.locale.clone());
        request.user = request.user.or_else(|| self.user.clone());
        request.channel = request.channel.or_else(|| self.channel.clone());
        request.pending = request.pending.or_else(|| self.pending.clone());
        request.context = request.context.or_else(|| self.context.clone());
        request.mentioned |= self.mentioned;
        if request.roles.is_empty() {
            request.roles.clone_from(&self.roles);
        }
        // They are compared with a spec's, whose Hangul is composed however it was saved.
        request.channel.iter_mut().chain(&mut request.roles).for_each(|name| *name = name.nfc().collect());
        for (own, flag) in [(&mut request.state, &self.state), (&mut request.answers, &self.answers)] {
            for (key, value) in flag.iter().flatten() {
                own.entry(key).or_insert_with(|| value.clone());
            }
        }
        request
    }
}

pub fn instant(text: &str) -> Result<DateTime<FixedOffset>, &'static str> {
    DateTime::parse_from_rfc3339(text).map_err(|_| "expected an RFC 3339 time, such as 2026-12-25T09:00:00+09:00")
}

fn json<T: DeserializeOwned>(text: &str) -> Result<T, serde_json::Error> {
    serde_json::from_str(text)
}
