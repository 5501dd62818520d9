//! OpenTelemetry's spans, each as one flat record.

use serde_json::{Map, Value};

use super::{first_of, items};

/// The spans of a line that are calls of a model. `None` if the line is no span and no batch of them.
pub(super) fn spans(line: &Value) -> Option<Vec<Value>> {
    let spans: Vec<&Value> = match line.get("resourceSpans") {
        Some(resources) => {
            items(resources).flat_map(|own| items(&own["scopeSpans"])).flat_map(|own| items(&own["spans"])).collect()
        }
        None => line.get("attributes").map(|_| vec![line])?,
    };
    let calls: Vec<_> = spans.into_iter().filter_map(flat).collect();
    (!calls.is_empty()).then_some(calls)
}

fn flat(span: &Value) -> Option<Value> {
    let mut record = span["attributes"].as_object().cloned().unwrap_or_else(|| entries(&span["attributes"]));
    record.get("gen_ai.input.messages")?;
    // With no output it would pass for a whole conversation.
    record.entry("gen_ai.output.messages").or_insert(Value::Array(Vec::new()));
    let start = first_of(span, &["startTimeUnixNano", "start_time", "startTime", "timestamp"]);
    record.extend(start.map(|start| ("timestamp".to_owned(), start.clone())));
    Some(record.into())
}

/// OTLP writes a map as a list of keys and values.
fn entries(pairs: &Value) -> Map<String, Value> {
    items(pairs).filter_map(|pair| Some((pair["key"].as_str()?.to_owned(), plain(&pair["value"])))).collect()
}

fn plain(any: &Value) -> Value {
    match any.as_object().and_then(|tagged| tagged.iter().next()).map(|(tag, value)| (tag.as_str(), value)) {
        Some(("arrayValue", array)) => items(&array["values"]).map(plain).collect(),
        Some(("kvlistValue", map)) => entries(&map["values"]).into(),
        Some(("intValue", Value::String(digits))) => digits.parse::<i64>().ok().into(),
        Some((_, value)) => value.clone(),
        None => Value::Null,
    }
}
