//! Values as a person would write them.

use rust_decimal::Decimal;
use serde_json::Value;

use super::{Line, Speaker};
use crate::spec::{Command, Param, ParamKind};
use crate::validate::Typed;
use crate::value::Unit;

impl Speaker<'_> {
    pub(super) fn show(self, param: &Param, value: &Typed) -> String {
        match (value, &param.kind) {
            (Typed::Number(_), ParamKind::Range(end)) => self.show(end, value),
            (Typed::Number(number), ParamKind::Number { percent: true, .. }) => format!("{}%", self.number(*number)),
            (Typed::Number(number), ParamKind::Number { unit: Some(unit), .. }) => {
                format!("{}{}", self.number(*number), symbol(*unit))
            }
            (Typed::Number(amount), ParamKind::Money { currency: Some(currency), .. })
            | (Typed::Money { amount, currency }, _) => self.money(*amount, currency),
            (Typed::Number(number), _) => self.number(*number),
            (Typed::Boolean(value), _) => self.language.text(if *value { Line::Yes } else { Line::No }).to_owned(),
            (Typed::Choice(value), ParamKind::Choice(choice)) => self.choice_name(choice, value),
            (Typed::Text(text), ParamKind::Text { .. }) => format!("\"{text}\""),
            (Typed::Text(number), ParamKind::Phone) => self.phone(number),
            (Typed::Choice(text) | Typed::Text(text), _) => text.clone(),
            (Typed::Date(day), _) => self.day(*day),
            (Typed::Time(clock), _) => self.clock(*clock),
            (Typed::DateTime(at), _) => self.instant(*at),
            (Typed::Interval { start, end }, _) => self.interval(*start, *end),
            (Typed::Duration(length), _) => self.length(length),
            (Typed::Recurrence(rule), _) => self.recurrence(rule).unwrap_or_else(|| rule.clone()),
            (Typed::Range { min, max }, _) => match [min, max].map(|end| end.as_ref().map(|end| self.show(param, end)))
            {
                [Some(min), Some(max)] => self.language.say(Line::RangeBetween, &[&min, &max]),
                [Some(min), None] => self.language.say(Line::RangeFrom, &[&min]),
                [None, max] => self.language.say(Line::RangeUntil, &[&max.unwrap_or_default()]),
            },
            (Typed::Object(fields), _) => self.show_object(param, fields),
            (Typed::List(items), _) => {
                self.language.all_of(&items.iter().map(|item| self.show(param, item)).collect::<Vec<_>>())
            }
        }
    }

    /// Values for a user to choose among.
    pub(super) fn show_options(self, param: &Param, options: &[Typed]) -> Vec<String> {
        let value = |option: &Typed| if let Typed::Choice(value) = option { Some(value.clone()) } else { None };
        match (&param.kind, options.iter().map(value).collect::<Option<Vec<_>>>()) {
            (ParamKind::Choice(choice), Some(values)) => self.choice_names(choice, &values),
            _ => options.iter().map(|option| self.show(param, option)).collect(),
        }
    }

    /// A value, or one part of it, for an author's sentence, which brings its own quotes and units.
    pub(super) fn show_part(self, param: &Param, value: &Typed, part: &str) -> String {
        match (value, part) {
            (Typed::Interval { start: at, .. }, "start") | (Typed::Interval { end: at, .. }, "end") => {
                at.map(|at| self.instant(at)).unwrap_or_default()
            }
            (Typed::Number(number), _) | (Typed::Money { amount: number, .. }, "amount") => self.number(*number),
            (Typed::Range { min: end, .. }, "min") | (Typed::Range { max: end, .. }, "max") => {
                end.as_ref().map(|end| self.show_part(param, end, "amount")).unwrap_or_default()
            }
            (Typed::Money { currency, .. }, "currency") => currency.clone(),
            (Typed::Text(text), _) if matches!(param.kind, ParamKind::Text { .. }) => text.clone(),
            _ => self.show(param, value),
        }
    }

    /// What a key of the state holds. Values of the command's choices go by their names.
    pub(super) fn show_state(self, command: &Command, key: &str, held: &Value) -> String {
        let name = |value: &str| {
            let mut choices = command.params.iter().filter_map(|param| match &param.kind {
                ParamKind::Choice(choice) => Some(choice),
                _ => None,
            });
            let own = choices.find(|choice| {
                choice.state_keys.iter().any(|own| own == key) || self.validator.choice_entry(choice, value).is_some()
            });
            own.map_or_else(|| value.to_owned(), |choice| self.choice_name(choice, value))
        };
        let items: Vec<_> = match held {
            Value::Null => Vec::new(),
            Value::String(value) => vec![name(value)],
            Value::Array(items) => items.iter().map(|item| self.show_state(command, key, item)).collect(),
            Value::Object(map) => map.keys().map(|value| name(value)).collect(),
            Value::Bool(value) => vec![self.language.text(if *value { Line::Yes } else { Line::No }).to_owned()],
            Value::Number(number) => vec![number.to_string().parse().map_or(number.to_string(), |n| self.number(n))],
        };
        self.language.all_of(&items)
    }

    /// With the separators of the request's locale. Four digits stay together, as in a year or a port.
    fn number(self, number: Decimal) -> String {
        self.grouped(&number.normalize().to_string(), 5)
    }

    fn grouped(self, digits: &str, from_length: usize) -> String {
        let (group, point) = if self.validator.setting.locale.has_decimal_comma() { ('.', ',') } else { (',', '.') };
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let unsigned = whole.trim_start_matches('-');
        let mut shown = whole[..whole.len() - unsigned.len()].to_owned();
        for (at, digit) in unsigned.char_indices() {
            if at > 0 && unsigned.len() >= from_length && (unsigned.len() - at) % 3 == 0 {
                shown.push(group);
            }
            shown.push(digit);
        }
        if !fraction.is_empty() {
            shown.push(point);
            shown.push_str(fraction);
        }
        shown
    }

    fn money(self, amount: Decimal, currency: &str) -> String {
        let amount = amount.normalize();
        let digits = if amount.scale() == 1 { format!("{amount}0") } else { amount.to_string() };
        let amount = self.grouped(&digits, 4);
        let line = match currency {
            "KRW" => Line::Krw,
            "USD" => Line::Usd,
            "EUR" => Line::Eur,
            "JPY" => Line::Jpy,
            _ => return format!("{amount} {currency}"),
        };
        self.language.say(line, &[&amount])
    }

    /// A Korean number is shown at home as it is dialled there.
    fn phone(self, number: &str) -> String {
        let is_at_home = self.validator.setting.locale.region() == "KR" && number.is_ascii();
        match number.strip_prefix("+82").filter(|_| is_at_home) {
            Some(national) if national.len() >= 9 || national.starts_with('2') && national.len() == 8 => {
                let (area, rest) = national.split_at(if national.starts_with('2') { 1 } else { 2 });
                let (exchange, line) = rest.split_at(rest.len() - 4);
                format!("0{area}-{exchange}-{line}")
            }
            _ => number.to_owned(),
        }
    }
}

pub(super) fn symbol(unit: Unit) -> &'static str {
    match unit.symbol() {
        "deg" => "°",
        "degC" => "°C",
        "degF" => "°F",
        "m2" => "m²",
        "m3" => "m³",
        symbol => symbol,
    }
}
