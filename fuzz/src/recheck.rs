//! Holds ready calls to their spec a second time. It reads the YAML itself and shares no code with
//! the validator, so it knows only the forms that the specs of [`crate::app`] use, and panics on others.

use std::cell::RefCell;
use std::collections::HashMap;
use std::net::IpAddr;

use chrono::{DateTime, NaiveDate, NaiveTime};
use malgwi::{Call, Parsed, Request, Status};
use regex::Regex;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

const HOUR: f64 = 3600.0;
const DAY: f64 = 24.0 * HOUR;

pub struct Recheck<'a> {
    pub spec: &'a Value,
    pub request: &'a Request,
    pub parsed: &'a Parsed,
    /// The messages that text values must be parts of. `None` when they may have come as JSON.
    pub said: Option<&'a [String]>,
}

impl Recheck<'_> {
    pub fn run(&self) {
        for call in self.parsed.calls().iter().filter(|call| call.status() <= Status::Confirm) {
            let command = &self.spec["commands"][call.command()];
            assert!(command.is_object() && self.is_allowed(call.command()), "not allowed: {call:?}");
            assert!(call.params().keys().all(|name| command["params"][name].is_object()), "{call:?}");
            for (name, param) in command["params"].as_object().into_iter().flatten() {
                let Some(value) = call.params().get(name) else {
                    assert!(param["optional"] == true, "{name} is absent: {call:?}");
                    continue;
                };
                assert_eq!(value.is_array(), param["list"] == true, "{name}: {call:?}");
                assert!(items(value).iter().all(|item| self.fits(param, item) == Some(true)), "{name}: {call:?}");
            }
            for check in items(&command["checks"]) {
                assert!(self.holds(check["that"].as_str().unwrap(), call), "{check}: {call:?}");
            }
        }
    }

    fn is_allowed(&self, name: &str) -> bool {
        let roles = items(&self.spec["commands"][name]["roles"]);
        let offers = |channel: &Value| channel["default"] == name || items(&channel["commands"]).contains(&name.into());
        let channel = self.spec.get("channels").zip(self.request.channel.as_ref());
        (roles.is_empty() || self.request.roles.iter().any(|role| roles.iter().any(|own| own == role)))
            && channel.is_none_or(|(channels, channel)| offers(&channels[channel]))
    }

    /// `None` for a value of the wrong form.
    fn fits(&self, param: &Value, value: &Value) -> Option<bool> {
        let within = |amount: f64| {
            let [min, max] = ["min", "max"].map(|key| param.get(key).map(|bound| self.bound(bound, key == "max")));
            min.is_none_or(|min| min <= amount) && max.is_none_or(|max| amount <= max)
        };
        let text = value.as_str();
        Some(match param["type"].as_str()? {
            "number" => within(value.as_f64()?),
            "integer" => within(value.as_i64()? as f64),
            "boolean" => value.is_boolean(),
            "choice" => self.is_choice(param, text?) || param["open"] == true && matches(&param["regex"], text?),
            "text" => self.is_text(param, text?),
            "date" => within(
                NaiveDate::parse_from_str(text?, "%F").ok()?.and_time(NaiveTime::MIN).and_utc().timestamp() as f64,
            ),
            "time" => NaiveTime::parse_from_str(text?, "%T").is_ok(),
            "datetime" => within(instant(value)?),
            "interval" => match (&value["start"], &value["end"]) {
                (Value::Null, end) | (end, Value::Null) => instant(end).is_some(),
                (start, end) => instant(start)? <= instant(end)?,
            },
            "duration" => within(seconds(text?)?),
            "money" => {
                within(value["amount"].as_f64()?) && param.get("currency").is_none_or(|own| *own == value["currency"])
            }
            "recurrence" => matches(&r"^FREQ=[A-Z]+LY(;[A-Z]+=[-0-9A-Z,]+)*$".into(), text?),
            "email" => matches(&r"^[^@\s]+@[^@\s]+\.[^@\s]+$".into(), text?),
            "url" => matches(&r"^\S+$".into(), text?),
            "phone" => matches(&r"^\+[1-9][0-9]{5,14}$".into(), text?),
            "ip" => text?.split('/').next()?.parse::<IpAddr>().is_ok(),
            other => panic!("the type {other} is not known here"),
        })
    }

    /// As a number, or in seconds. One that depends on the time zone has the slack of any zone.
    fn bound(&self, bound: &Value, is_upper: bool) -> f64 {
        let Some(phrase) = bound.as_str() else { return bound.as_f64().unwrap() };
        let now = self.request.now.unwrap().timestamp() as f64;
        match phrase.split(' ').collect::<Vec<_>>()[..] {
            ["now"] => now,
            ["today"] if !is_upper => now - 2.0 * DAY,
            ["in", count, "days"] if is_upper => now + (count.parse::<f64>().unwrap() + 2.0) * DAY,
            ["1s"] => 1.0,
            [count, "minutes"] => count.parse::<f64>().unwrap() * 60.0,
            [count, "hour" | "hours"] => count.parse::<f64>().unwrap() * HOUR,
            _ => panic!("the bound {phrase} is not known here"),
        }
    }

    fn is_choice(&self, param: &Value, value: &str) -> bool {
        items(&param["lexicon"]).iter().filter_map(Value::as_str).any(|name| match name.strip_prefix("state.") {
            Some(key) => crate::json::nodes(self.state(key)).into_iter().any(|own| names(own, value)),
            None => self.spec["lexicons"][name].get(value).is_some(),
        })
    }

    fn is_text(&self, param: &Value, text: &str) -> bool {
        let composed: String = text.nfc().collect();
        // Slack's markup is undone in a text, which leaves its words as they were.
        let is_in = |message: &String| match message.contains(['<', '&', '`']) {
            true => text.split(|c: char| !c.is_alphanumeric()).all(|word| message.contains(word)),
            false => message.contains(text),
        };
        !text.trim().is_empty()
            && self.said.is_none_or(|said| said.iter().any(is_in))
            && param["max_length"].as_u64().is_none_or(|most| composed.chars().count() as u64 <= most)
            && matches(&param["regex"], &composed)
    }

    fn state(&self, key: &str) -> &Value {
        self.request.state.get(key).unwrap_or(&self.spec["state"][key])
    }

    fn holds(&self, check: &str, call: &Call) -> bool {
        let side = |name: &str| match name.strip_prefix("state.") {
            Some(key) => self.state(key),
            None => &call.params()[name],
        };
        let has = |list: &Value, item: &Value| {
            list.is_object() && names(list, item.as_str().unwrap())
                || items(list).iter().any(|own| names(own, item.as_str().unwrap()))
        };
        match check.split(' ').collect::<Vec<_>>()[..] {
            [left, "in", right] => items(side(left)).iter().all(|item| has(side(right), item)),
            [left, "not", "in", right] => items(side(left)).iter().all(|item| !items(side(right)).contains(item)),
            [left, "==", right] => {
                let (held, wanted) = (items(side(left)), right.parse::<Value>().unwrap());
                !held.is_empty() && held.iter().all(|item| *item == wanted)
            }
            ["sum(amount)", "<=", right] => {
                let siblings = self.parsed.calls().iter().filter(|own| own.command() == call.command());
                let sum: f64 = siblings.filter_map(|own| own.params().get("amount")?["amount"].as_f64()).sum();
                // A balance may be a phrase or a sum of money too.
                side(right).as_f64().map_or(side(right).is_string() || side(right).is_object(), |most| sum <= most)
            }
            [left, "<=", right] => side(left).as_str() <= side(right).as_str(),
            _ => panic!("the check {check} is not known here"),
        }
    }
}

fn items(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        _ => std::slice::from_ref(value),
    }
}

/// Whether a part of the state is this value, or a map that has it as a key.
fn names(held: &Value, value: &str) -> bool {
    let is_same = |own: &str| own.nfc().eq(value.nfc());
    match held {
        Value::String(own) => is_same(own),
        Value::Object(entries) => entries.keys().any(|own| is_same(own)),
        _ => is_same(&held.to_string()),
    }
}

fn matches(regex: &Value, text: &str) -> bool {
    thread_local!(static COMPILED: RefCell<HashMap<String, Regex>> = RefCell::default());
    let Some(regex) = regex.as_str() else { return true };
    COMPILED.with_borrow_mut(|all| all.entry(regex.into()).or_insert_with(|| Regex::new(regex).unwrap()).is_match(text))
}

fn instant(value: &Value) -> Option<f64> {
    Some(DateTime::parse_from_rfc3339(value.as_str()?).ok()?.timestamp() as f64)
}

/// Of an ISO 8601 duration.
fn seconds(duration: &str) -> Option<f64> {
    let parts = duration.strip_prefix('P')?;
    let (days, clock) = parts.split_once('T').unwrap_or((parts, ""));
    let sum = |part: &str, units: &[(char, f64)]| -> Option<f64> {
        let amount = |term: &str| {
            units.iter().find_map(|(sign, unit)| Some(term.strip_suffix(*sign)?.parse::<f64>().ok()? * unit))
        };
        part.split_inclusive(char::is_alphabetic).map(amount).sum()
    };
    let days = sum(days, &[('Y', 365.0 * DAY), ('M', 30.0 * DAY), ('W', 7.0 * DAY), ('D', DAY)])?;
    Some(days + sum(clock, &[('H', HOUR), ('M', 60.0), ('S', 1.0)])?)
}
