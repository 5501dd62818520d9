//! Reaches the nodes of a JSON value by their number, in the order of its text.

use serde_json::Value;

/// The value itself, and all that it holds.
pub fn nodes(value: &Value) -> Vec<&Value> {
    let inner: Vec<_> = match value {
        Value::Array(items) => items.iter().flat_map(nodes).collect(),
        Value::Object(entries) => entries.values().flat_map(nodes).collect(),
        _ => Vec::new(),
    };
    [vec![value], inner].concat()
}

/// The numbers wrap around, so that each stands for some node.
pub fn node_mut(value: &mut Value, number: usize) -> &mut Value {
    let mut left = number % nodes(value).len();
    find(value, &mut left).expect("the number is below the count")
}

fn find<'v>(value: &'v mut Value, left: &mut usize) -> Option<&'v mut Value> {
    if *left == 0 {
        return Some(value);
    }
    *left -= 1;
    match value {
        Value::Array(items) => items.iter_mut().find_map(|item| find(item, left)),
        Value::Object(entries) => entries.values_mut().find_map(|item| find(item, left)),
        _ => None,
    }
}
