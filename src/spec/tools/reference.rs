//! Brings a JSON Schema to one plain object: `$ref` followed, `allOf` merged, null taken out of unions.

use serde_json::{Map, Value};

/// How many references and combinators may lead to one schema.
const MAX_DEPTH: usize = 32;
/// How many schemas are visited for one tool, and how many values they may hold between them.
/// References that fan out would else take exponential time.
const MAX_WORK: usize = 200_000;

const SCALARS: [&str; 4] = ["string", "number", "integer", "boolean"];

#[derive(Default)]
pub(super) struct Plain {
    pub keywords: Map<String, Value>,
    pub is_nullable: bool,
}

pub(super) struct Resolver<'d> {
    root: &'d Value,
    work_left: usize,
}

impl<'d> Resolver<'d> {
    pub fn new(root: &'d Value) -> Self {
        Self { root, work_left: MAX_WORK }
    }

    /// The plain form, or why there is none.
    pub fn plain(&mut self, schema: &Value) -> Result<Plain, String> {
        self.resolve(schema, 0)
    }

    fn resolve(&mut self, schema: &Value, depth: usize) -> Result<Plain, String> {
        if depth > MAX_DEPTH {
            return Err("its schema refers to itself".to_owned());
        }
        let own = schema.as_object().into_iter().flatten().filter(|(key, value)| {
            !matches!(key.as_str(), "$defs" | "definitions") && (!value.is_null() || *key == "const")
        });
        let work = 1 + own.clone().map(|(_, value)| size(value)).sum::<usize>();
        let left = std::mem::take(&mut self.work_left).checked_sub(work);
        self.work_left = left.ok_or("the tool's schema is too large with its references written out")?;

        let mut plain =
            Plain { keywords: own.map(|(key, value)| (keyword(key), value.clone())).collect(), is_nullable: false };
        if let Some(path) = plain.keywords.shift_remove("$ref") {
            let target = path.as_str().and_then(|path| self.root.pointer(path.strip_prefix('#')?));
            let target = target.ok_or_else(|| format!("its `$ref` to {path} is not in this schema"))?;
            plain.merge(self.resolve(target, depth + 1)?);
        }
        for part in plain.keywords.shift_remove("allOf").iter().filter_map(Value::as_array).flatten() {
            plain.merge(self.resolve(part, depth + 1)?);
        }
        for key in ["anyOf", "oneOf"] {
            let Some(Value::Array(branches)) = plain.keywords.get(key).cloned() else { continue };
            let branches: Result<Vec<_>, _> = branches.iter().map(|branch| self.resolve(branch, depth + 1)).collect();
            let mut branches = branches?;
            plain.is_nullable |= branches.iter().any(|branch| branch.is_nullable);
            branches.retain(|branch| branch.keywords.get("type").is_none_or(|sort| sort != "null"));
            if let Some(single) = union(branches) {
                plain.keywords.shift_remove(key);
                plain.merge(single);
            }
        }
        plain.take_out_null();
        Ok(plain)
    }
}

/// Gemini's Python SDK writes `anyOf` as `any_of`.
fn keyword(key: &str) -> String {
    let known = ["anyOf", "maxItems", "maxLength", "minItems", "minLength", "propertyOrdering"];
    let squeezed = key.replace('_', "");
    known.into_iter().find(|own| own.eq_ignore_ascii_case(&squeezed)).unwrap_or(key).to_owned()
}

/// The one schema that stands for all the branches, if there is one.
fn union(mut branches: Vec<Plain>) -> Option<Plain> {
    if branches.len() == 1 {
        return branches.pop();
    }
    let values: Option<Vec<_>> =
        branches.iter().map(|branch| branch.keywords.get("enum")?.as_array().cloned()).collect();
    if let Some(values) = values {
        return Some(Plain { keywords: Map::from_iter([("enum".into(), values.concat().into())]), is_nullable: false });
    }
    // pydantic writes `int | float` as two types, and a decimal as a number or its digits in a string.
    let is = |branch: &Plain, sorts: &[&str]| sorts.contains(&branch.sort());
    let is_numeric = branches.iter().all(|branch| is(branch, &["number", "integer", "string"]));
    if let Some(number) = branches.iter().position(|branch| is_numeric && is(branch, &["number"])) {
        return Some(branches.swap_remove(number));
    }
    // One item or a list of them.
    let is_list_of = |list: &Plain, item: &Plain| {
        list.sort() == "array" && list.keywords.get("items").is_some_and(|items| items["type"] == item.sort())
    };
    match &branches[..] {
        [item, list] if is_list_of(list, item) => return branches.pop(),
        [list, item] if is_list_of(list, item) => return Some(branches.swap_remove(0)),
        _ => {}
    }
    let is_scalar = |branch: &Plain| is(branch, &SCALARS) || branch.keywords.contains_key("enum");
    let sorts = Map::from_iter([("type".into(), SCALARS.as_slice().into())]);
    branches.iter().all(is_scalar).then_some(Plain { keywords: sorts, is_nullable: false })
}

impl Plain {
    /// The `type`, or nothing when there is not exactly one.
    pub fn sort(&self) -> &str {
        self.keywords.get("type").and_then(Value::as_str).unwrap_or_default()
    }

    /// Whether it has several types, none of them a list or an object.
    pub fn is_any_scalar(&self) -> bool {
        let sorts = self.keywords.get("type").and_then(Value::as_array);
        sorts.is_some_and(|sorts| sorts.iter().all(|sort| SCALARS.iter().any(|own| sort == own)))
    }

    /// Takes in what `other` adds. What is said nearer to the property wins.
    fn merge(&mut self, other: Self) {
        self.is_nullable |= other.is_nullable;
        for (key, value) in other.keywords {
            match (self.keywords.get_mut(&key), value) {
                (Some(Value::Object(own)), Value::Object(more)) if key == "properties" => own.extend(more),
                (Some(Value::Array(own)), Value::Array(more)) if key == "required" => own.extend(more),
                (Some(_), _) => {}
                (None, value) => drop(self.keywords.insert(key, value)),
            }
        }
    }

    fn take_out_null(&mut self) {
        self.is_nullable |= self.keywords.shift_remove("nullable").is_some_and(|nullable| nullable == true);
        if let Some(value) = self.keywords.shift_remove("const") {
            self.keywords.insert("enum".into(), vec![value].into());
        }
        if let Some(Value::Array(values)) = self.keywords.get_mut("enum") {
            self.is_nullable |= values.contains(&Value::Null);
            values.retain(|value| !value.is_null());
        }
        let Some(sort) = self.keywords.get_mut("type") else { return };
        let sorts = sort.as_array().map_or(std::slice::from_ref(sort), Vec::as_slice);
        // Gemini writes types in capitals.
        let mut sorts: Vec<_> = sorts.iter().filter_map(Value::as_str).map(str::to_ascii_lowercase).collect();
        self.is_nullable |= sorts.iter().any(|sort| sort == "null");
        if sorts.len() > 1 {
            let has_number = sorts.iter().any(|sort| sort == "number");
            sorts.retain(|sort| sort != "null" && !(has_number && sort == "integer"));
        }
        *sort = if sorts.len() == 1 { sorts.remove(0).into() } else { sorts.into() };
    }
}

/// A measure of what copying a value costs.
fn size(value: &Value) -> usize {
    const BYTES_PER_STEP: usize = 32;
    1 + match value {
        Value::String(text) => text.len() / BYTES_PER_STEP,
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(entries) => entries.iter().map(|(key, value)| key.len() / BYTES_PER_STEP + size(value)).sum(),
        _ => 0,
    }
}
