//! Rewrites a template of hassil's as a pattern, and finds the slots that it fills.

use serde_json::{Value, json};

use super::{add_name, items, text};

const MOST_DEPTH: usize = 16;
const LONGEST_PATTERN: usize = 20_000;

/// The lists and rules that a sentence sees: its own block's, and then the files'.
pub(super) struct Scope<'a> {
    pub block: &'a Value,
    pub all: &'a Value,
}

#[derive(Default)]
pub(super) struct Translation {
    pub pattern: String,
    pub slots: Vec<Slot>,
    /// What it adds to the spec: `lexicons`, `rules` and `state`.
    pub shared: Value,
    steps: usize,
}

pub(super) struct Slot {
    pub name: String,
    /// Those of its parameter.
    pub keys: Value,
    /// It stands in no optional part and no alternative.
    pub is_always_said: bool,
}

impl<'a> Scope<'a> {
    fn find(&self, sort: &str, name: &str) -> Option<&'a Value> {
        self.block[sort].get(name).or(self.all[sort].get(name))
    }

    pub fn translate(&self, template: &str) -> Result<Translation, String> {
        let mut translation = Translation { shared: json!({}), ..Translation::default() };
        translation.pattern = self.rewrite(template, true, 0, &mut translation)?;
        for (name, value) in super::entries(&self.block["slots"]) {
            let keys = keys_for(&[value]).ok_or_else(|| format!("the slot `{name}` is no plain value"))?;
            translation.pattern = format!("{} {{{name}={}}}", grouped(&translation.pattern), text(value));
            translation.slots.push(Slot { name: name.clone(), keys, is_always_said: true });
        }
        Ok(translation)
    }

    fn rewrite(&self, template: &str, is_said: bool, depth: usize, out: &mut Translation) -> Result<String, String> {
        let is_said = is_said && !has_open_alternatives(template);
        let (mut pattern, mut rest, mut nesting) = (String::new(), template, 0);
        while let Some(c) = rest.chars().next() {
            out.steps += 1;
            if depth > MOST_DEPTH || out.steps > LONGEST_PATTERN * 10 || pattern.len() > LONGEST_PATTERN {
                return Err("its rules are too deep or too long".into());
            }
            let length = match c {
                '{' | '<' => rest.find(if c == '{' { '}' } else { '>' }).ok_or("a bracket is never closed")? + 1,
                '\\' => rest.chars().take(2).map(char::len_utf8).sum(),
                _ => c.len_utf8(),
            };
            let (piece, is_said) = (&rest[..length], is_said && nesting == 0);
            nesting += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
            pattern += &match c {
                '{' => self.list(&piece[1..length - 1], is_said, depth, out)?,
                '<' => self.rule(&piece[1..length - 1], is_said, depth, out)?,
                _ => piece.to_owned(),
            };
            rest = &rest[length..];
        }
        Ok(pattern)
    }

    /// A rule with no slot stays a rule. Any other is written out, since a list's slot is typed by its command.
    fn rule(&self, name: &str, is_said: bool, depth: usize, out: &mut Translation) -> Result<String, String> {
        let template = self.find("expansion_rules", name).ok_or_else(|| format!("there is no rule `{name}`"))?;
        let slots = out.slots.len();
        let body = self.rewrite(&text(template), is_said, depth + 1, out)?;
        if out.slots.len() > slots || self.block.get("expansion_rules").is_some() {
            return Ok(grouped(&body));
        }
        out.shared["rules"][name] = body.into();
        Ok(format!("<{name}>"))
    }

    fn list(&self, reference: &str, is_said: bool, depth: usize, out: &mut Translation) -> Result<String, String> {
        let (list, slot) = reference.split_once(':').unwrap_or((reference, reference));
        let mut pattern = format!("{{{slot}}}");
        let keys = match (list.split_once(".."), self.find("lists", list)) {
            (Some((from, to)), _) => range(&json!({"from": from.parse::<i64>().ok(), "to": to.parse::<i64>().ok()}))?,
            // The host gives such a list at run time, as Home Assistant does its areas.
            (_, None) => {
                out.shared["state"][list] = json!([]);
                json!({"type": "choice", "lexicon": [format!("state.{list}")]})
            }
            (_, Some(own)) if own["wildcard"] == true => json!({"type": "text"}),
            (_, Some(own)) if own.get("range").is_some() => range(&own["range"])?,
            (_, Some(own)) => {
                let said = |value: &'a Value| {
                    (text(value.get("in").unwrap_or(value)), value.get("out").or(value.get("in")).unwrap_or(value))
                };
                let values: Vec<_> = items(&own["values"]).map(said).collect();
                let is_name =
                    |(words, value): &(String, &Value)| value.is_string() && !words.contains(['(', '[', '<', '|']);
                if values.iter().all(is_name) && self.block["lists"].get(list).is_none() {
                    values
                        .iter()
                        .for_each(|(words, value)| add_name(&mut out.shared["lexicons"][list], &text(value), words));
                    json!({"type": "choice", "lexicon": [list]})
                } else {
                    let branch = |(words, value): &(String, &Value)| {
                        Ok(format!(
                            "{} {{{slot}={}}}",
                            grouped(&self.rewrite(words, false, depth + 1, out)?),
                            text(value)
                        ))
                    };
                    pattern = format!("({})", values.iter().map(branch).collect::<Result<Vec<_>, String>>()?.join("|"));
                    let outs: Vec<_> = values.iter().map(|(_, value)| *value).collect();
                    keys_for(&outs).ok_or_else(|| format!("the list `{list}` has values of several types"))?
                }
            }
        };
        out.slots.push(Slot { name: slot.to_owned(), keys, is_always_said: is_said });
        Ok(pattern)
    }
}

fn range(range: &Value) -> Result<Value, String> {
    let is_plain = |key: &str| range[key].is_null() || range[key] == 1;
    if !range["from"].is_number() || !range["to"].is_number() || !is_plain("multiplier") || !is_plain("step") {
        return Err("a range has a step or a multiplier, or lacks an end".into());
    }
    let sort = if range["fractions"].is_null() { "integer" } else { "number" };
    Ok(json!({"type": sort, "min": range["from"], "max": range["to"]}))
}

/// The parameter that holds these fixed values.
fn keys_for(values: &[&Value]) -> Option<Value> {
    let all = |test: fn(&Value) -> bool| values.iter().all(|value| test(value));
    if all(Value::is_string) {
        let distinct: indexmap::IndexSet<_> = values.iter().map(|value| text(value)).collect();
        return Some(json!({"type": "choice", "values": distinct}));
    }
    let sorts =
        [("boolean", all(Value::is_boolean)), ("integer", all(Value::is_i64)), ("number", all(Value::is_number))];
    sorts.into_iter().find(|(_, fits)| *fits).map(|(sort, _)| json!({"type": sort}))
}

fn has_open_alternatives(template: &str) -> bool {
    let mut nesting = 0;
    template.chars().any(|c| {
        nesting += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
        nesting == 0 && matches!(c, '|' | ';')
    })
}

fn grouped(pattern: &str) -> String {
    if has_open_alternatives(pattern) { format!("({pattern})") } else { pattern.to_owned() }
}
