//! The types of parameters, and the options of each.

use chrono::NaiveTime;
use regex::{Regex, RegexBuilder};
use rust_decimal::Decimal;

use super::{Context, constant, object, range};
use crate::spec::flaw::{Flaw, Flaws, quoted};
use crate::spec::source::{Fields, Node};
use crate::spec::{Bounds, Choice, Constant, ParamKind, TimeOptions};
use crate::value::time::{Duration, Prefer};
use crate::value::{Reading, Unit};

/// Each type, with the options that are its own.
pub(super) const TYPES: [(&str, &[&str]); 19] = [
    ("number", &["min", "max", "unit", "current", "step"]),
    ("integer", &["min", "max", "unit", "current", "step"]),
    ("boolean", &[]),
    ("choice", &["lexicon", "values", "fuzzy", "open", "regex", "share", "all", "groups"]),
    ("text", &["regex", "max_length"]),
    ("date", &["prefer", "min", "max"]),
    ("time", &["prefer", "min", "max"]),
    ("datetime", &["prefer", "min", "max", "ask_meridiem", "default_time"]),
    ("interval", &["prefer", "min", "max"]),
    ("duration", &["min", "max"]),
    ("money", &["currency", "min", "max"]),
    ("recurrence", &[]),
    ("email", &[]),
    ("url", &[]),
    ("phone", &[]),
    ("ip", &[]),
    ("address", &[]),
    ("range", &["of", "min", "max", "unit", "currency"]),
    ("object", &["params", "shorthands"]),
];

/// What other schema languages call a type, and the advice for it.
const FOREIGN_TYPES: [(&[&str], &str); 4] = [
    (&["string", "str"], "did you mean `text`?"),
    (&["float", "double", "decimal"], "did you mean `number`?"),
    (&["enum", "select"], "did you mean `choice`?"),
    (&["array", "list"], "name the type of its items, and add `list: true`"),
];

pub(super) fn kind(fields: &Fields, context: &mut Context, flaws: &mut Flaws) -> Option<ParamKind> {
    let node = fields.get("type")?;
    Some(match flaws.keep(node.text())? {
        name @ ("number" | "integer") => number(name == "integer", fields, context, flaws),
        "boolean" => ParamKind::Boolean,
        "choice" => ParamKind::Choice(choice(node, fields, context, flaws)),
        "text" => ParamKind::Text {
            regex: fields.read("regex", flaws, |node| regex(node, context)),
            max_length: fields.read("max_length", flaws, max_length),
            is_address: false,
        },
        "date" => moment(ParamKind::Date, fields, context, flaws),
        "time" => moment(ParamKind::Time, fields, context, flaws),
        "datetime" => moment(ParamKind::DateTime, fields, context, flaws),
        "interval" => moment(ParamKind::Interval, fields, context, flaws),
        "duration" => duration(fields, context, flaws),
        "money" => money(fields, context, flaws),
        "recurrence" => ParamKind::Recurrence,
        "email" => ParamKind::Email,
        "url" => ParamKind::Url,
        "phone" => ParamKind::Phone,
        "ip" => ParamKind::Ip,
        "address" => ParamKind::Text { regex: None, max_length: None, is_address: true },
        "range" => range::range(node, fields, context, flaws)?,
        "object" => ParamKind::Object(Box::new(object::object(node, fields, context, flaws))),
        name => {
            flaws.add(unknown_type(name, node));
            return None;
        }
    })
}

fn unknown_type(name: &str, node: &Node) -> Flaw {
    let flaw = Flaw::unknown(node.at.clone(), "type", name, TYPES.map(|(name, _)| name));
    match FOREIGN_TYPES.iter().find(|(names, _)| names.contains(&name)) {
        Some(&(_, hint)) => flaw.hint(hint),
        None => flaw,
    }
}

/// `min` and `max`, each read as a value of `kind` and then taken by `take`.
fn bounds<T>(
    fields: &Fields,
    kind: &ParamKind,
    context: &Context,
    flaws: &mut Flaws,
    take: impl Fn(Reading) -> Option<T>,
) -> Bounds<T> {
    let [min, max] = ["min", "max"].map(|key| {
        match fields.read(key, flaws, |node| constant::read(node.text()?, node.at.clone(), kind, context))? {
            Constant::Reading(reading) => take(reading),
            _ => None,
        }
    });
    Bounds { min, max }
}

fn check_order<T: PartialOrd>(bounds: &Bounds<T>, fields: &Fields, flaws: &mut Flaws) {
    if let (Some(min), Some(max), Some(node)) = (&bounds.min, &bounds.max, fields.get("max"))
        && min > max
    {
        flaws.add(node.flaw("`max` is less than `min`").hint("no value could pass: swap the two"));
    }
}

pub(super) fn amount(reading: &Reading) -> Option<Decimal> {
    match reading {
        Reading::Number(number) => Some(*number),
        Reading::Money(money) => Some(money.amount),
        _ => None,
    }
}

pub(super) fn length(duration: &Duration) -> Decimal {
    duration.nominal_seconds()
}

pub(super) fn number(integer: bool, fields: &Fields, context: &Context, flaws: &mut Flaws) -> ParamKind {
    let percent = fields.get("unit").and_then(Node::scalar) == Some("%");
    let unit = if percent { None } else { fields.read("unit", flaws, unit) };
    let unbounded = ParamKind::Number { integer: false, unit, percent, bounds: Bounds::default() };
    let bounds = bounds(fields, &unbounded, context, flaws, |reading| amount(&reading));
    check_order(&bounds, fields, flaws);
    ParamKind::Number { integer, unit, percent, bounds }
}

fn unit(node: &Node) -> Result<Unit, Flaw> {
    let symbol = node.text()?;
    Unit::named(symbol).ok_or_else(|| {
        let flaw = Flaw::unknown(node.at.clone(), "unit", symbol, Unit::all().map(|unit| unit.symbol()));
        let hint = flaw.hint.clone().unwrap_or_default();
        flaw.hint(format!("{hint} (a count needs no unit; time is a `duration`, and a price is `money`)"))
    })
}

pub(super) fn money(fields: &Fields, context: &Context, flaws: &mut Flaws) -> ParamKind {
    let currency = fields.read("currency", flaws, |node| match node.text()? {
        code if code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_alphabetic()) => Ok(code.to_ascii_uppercase()),
        _ => Err(node.expected("a currency code").hint("such as `KRW` or `USD`")),
    });
    let unbounded = ParamKind::Money { currency: currency.clone(), bounds: Bounds::default() };
    let bounds = bounds(fields, &unbounded, context, flaws, |reading| amount(&reading));
    check_order(&bounds, fields, flaws);
    ParamKind::Money { currency, bounds }
}

fn duration(fields: &Fields, context: &Context, flaws: &mut Flaws) -> ParamKind {
    let bounds = bounds(fields, &ParamKind::Duration(Bounds::default()), context, flaws, |reading| match reading {
        Reading::Duration(duration) => Some(duration),
        _ => None,
    });
    check_order(&bounds.map(length), fields, flaws);
    ParamKind::Duration(bounds)
}

fn moment(kind: fn(TimeOptions) -> ParamKind, fields: &Fields, context: &Context, flaws: &mut Flaws) -> ParamKind {
    let unbounded = TimeOptions {
        prefer: fields.read("prefer", flaws, prefer).unwrap_or(Prefer::Future),
        bounds: Bounds::default(),
        ask_meridiem: fields.boolean("ask_meridiem", flaws).unwrap_or(false),
        default_time: fields.read("default_time", flaws, clock),
    };
    let bounds = bounds(fields, &kind(unbounded.clone()), context, flaws, |reading| match reading {
        Reading::Time(time) => Some(time),
        _ => None,
    });
    kind(TimeOptions { bounds, ..unbounded })
}

fn prefer(node: &Node) -> Result<Prefer, Flaw> {
    match node.scalar() {
        Some("future") => Ok(Prefer::Future),
        Some("past") => Ok(Prefer::Past),
        _ => Err(node.expected("`future` or `past`").hint("it tells which Friday \"Friday\" is")),
    }
}

fn clock(node: &Node) -> Result<NaiveTime, Flaw> {
    node.text()?.parse().map_err(|_| node.expected("a time of day").hint("on the 24-hour clock, like `09:00`"))
}

fn max_length(node: &Node) -> Result<usize, Flaw> {
    let length = node.scalar().and_then(|text| text.parse().ok()).filter(|&length| length > 0);
    length.ok_or_else(|| node.expected("a whole number above 0").hint("it counts characters"))
}

fn regex(node: &Node, context: &Context) -> Result<Regex, Flaw> {
    let limit = context.limits.regex_bytes;
    RegexBuilder::new(node.text()?).size_limit(limit).build().map_err(|error| match error {
        regex::Error::CompiledTooBig(_) => node
            .flaw(format!("this regular expression compiles to more than {limit} bytes"))
            .hint(r"write `[a-z]` for `\w` and `max_length` for a long repetition, or raise `Limits::regex_bytes`"),
        // The crate's message draws the expression first, and gives the cause on its last line.
        error => {
            let report = error.to_string();
            let cause = report.lines().last().unwrap_or_default().trim_start_matches("error: ");
            node.flaw(format!("this is no regular expression: {cause}"))
                .hint("the syntax is that of the regex crate; single quotes keep a backslash as it is")
        }
    })
}

fn choice(type_node: &Node, fields: &Fields, context: &mut Context, flaws: &mut Flaws) -> Choice {
    let mut choice = Choice {
        fuzzy: fields.boolean("fuzzy", flaws).unwrap_or(true),
        open: fields.boolean("open", flaws).unwrap_or(false),
        share: fields.boolean("share", flaws).unwrap_or(false),
        all: fields.boolean("all", flaws).unwrap_or(false),
        regex: fields.read("regex", flaws, |node| regex(node, context)),
        ..Choice::default()
    };
    for node in fields.items("lexicon") {
        let added = add_source(&mut choice, node, context);
        flaws.keep(added);
    }
    choice.lexicons.extend(fields.get("values").map(|values| context.lexicons.anonymous(values, flaws)));
    if fields.items("lexicon").is_empty() && fields.get("values").is_none() && !choice.open {
        let flaw = type_node.flaw("this choice has no values");
        fields.report_absence(flaw.hint("add `values: [a, b]` or `lexicon: NAME`"), flaws);
    }
    if let Some(node) = fields.get("regex").filter(|_| !choice.open) {
        flaws.doubt(node.flaw("this `regex` is never used").hint("it checks the new values that `open: true` admits"));
    }
    super::conversation::add_groups(&mut choice, fields, context, flaws);
    choice
}

/// Adds the lexicon, or the key of the state, that `node` names.
fn add_source(choice: &mut Choice, node: &Node, context: &mut Context) -> Result<(), Flaw> {
    let name = node.text()?;
    let Some(key) = name.strip_prefix("state.") else {
        choice.lexicons.push(context.lexicons.find(name, node)?);
        return Ok(());
    };
    let value = context.state_value(key, node.at.clone())?;
    if !(value.is_array() || value.is_object() || value.is_null()) {
        let flaw = node.flaw(format!("the state key {} holds no values", quoted(key)));
        return Err(flaw.hint("make it a list, or a map like a lexicon"));
    }
    choice.state_keys.push(key.to_owned());
    Ok(())
}
