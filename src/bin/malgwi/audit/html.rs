//! The report of an audit as one web page, which loads nothing and runs no script.

use malgwi::traffic::{AuditReport, Point};

use super::text::{HEADINGS, bound, calls, row, share, summary};
use crate::terminal::printable;

const PAGE: &str = include_str!("page.html");
/// The plot's left, top, width and height within a figure of 420 by 260.
const PLOT: (f64, f64, f64, f64) = (52.0, 16.0, 350.0, 200.0);

pub fn page(title: &str, report: &AuditReport) -> String {
    let mut body = element("h1", &format!("Audit of {title}"));
    body.extend(summary(report).iter().map(|line| element("p", line)));
    body += &table(&HEADINGS, report.commands.iter().map(row));
    body += &element("h2", "All commands under one threshold");
    body += &figure(&report.curve, report.messages, report.max_wrong);
    for command in report.commands.iter().filter(|command| command.curve.iter().any(|point| point.settled > 0)) {
        body += &element("h2", &command.name);
        body += &figure(&command.curve, command.messages, report.max_wrong);
        let rows = command.disagreements.iter();
        let rows = rows.map(|own| [own.count.to_string(), own.message.clone(), calls(&own.rules), calls(&own.llm)]);
        body += &table(&["times", "disagreement", "rules", "LLM"], rows);
    }
    let misses = report.misses.iter().map(|miss| [miss.count.to_string(), miss.message.clone(), miss.command.clone()]);
    body += &table(&["times", "commonest misses", "LLM"], misses);
    let passes = report.passed_over.iter().map(|(reason, count)| [count.to_string(), reason.to_string()]);
    body += &table(&["times", "passed over"], passes);
    PAGE.replace("<!-- report -->", &body)
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
}

fn table<const N: usize>(headings: &[&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows: String =
        rows.map(|cells| format!("<tr>{}</tr>", cells.map(|cell| element("td", &cell)).concat())).collect();
    let head = headings.map(|heading| element("th", heading)).concat();
    if rows.is_empty() { rows } else { format!("<table><tr>{head}</tr>{rows}</table>\n") }
}

/// Disagreement, and its bound, against the share that is settled.
fn figure(curve: &[Point], messages: u64, max_wrong: f64) -> String {
    let points: Vec<_> = curve.iter().filter(|point| point.settled > 0).collect();
    let rate = |point: &Point| point.disagreed as f64 / point.settled as f64;
    let highest = points.iter().map(|point| rate(point)).chain(points.first().map(|point| point.bound));
    let top = (highest.fold(max_wrong.max(0.01), f64::max) * 25.0).ceil() / 25.0;
    let (left, upper, width, height) = PLOT;
    let (x, y) = (|share: f64| left + width * share, |rate: f64| upper + height * (1.0 - rate / top));
    let across = |point: &Point| x(point.settled as f64 / messages as f64);
    let rule = |class: &str, rate: f64| format!(r#"<path class="{class}" d="M{left} {:.1}h{width}"/>"#, y(rate));

    let mut marks = String::new();
    for quarter in [0.0, 0.25, 0.5, 0.75, 1.0] {
        marks += &rule("grid", top * quarter);
        marks += &format!(
            r#"<text x="46" y="{:.1}" text-anchor="end">{:.0}%</text>"#,
            y(top * quarter) + 4.0,
            top * quarter * 100.0
        );
        marks += &format!(r#"<text x="{:.1}" y="234" text-anchor="middle">{}%</text>"#, x(quarter), quarter * 100.0);
    }
    marks += &rule("limit", max_wrong);
    for (class, value) in [("bound", &(|point: &Point| point.bound) as &dyn Fn(&Point) -> f64), ("rate", &rate)] {
        let shown = points.iter().filter(|point| value(point) <= top);
        let corners: String = shown.map(|point| format!("{:.1},{:.1} ", across(point), y(value(point)))).collect();
        marks += &format!(r#"<polyline class="{class}" points="{corners}"/>"#);
    }
    marks.extend(
        points.iter().map(|own| format!(r#"<circle cx="{:.1}" cy="{:.1}" r="3"/>"#, across(own), y(rate(own)))),
    );
    let cells = |own: &&Point| {
        [own.confidence.to_string(), share(own.settled, messages), share(own.disagreed, own.settled), bound(own.bound)]
    };
    format!(
        r#"<figure><svg viewBox="0 0 420 260" role="img" aria-label="Disagreement against coverage">{marks}
<text x="227" y="254" text-anchor="middle">settled</text></svg>{}
<figcaption>Disagreement (solid), its bound (dashed) and the most allowed (red).</figcaption></figure>"#,
        table(&["threshold", "settled", "disagree", "bound"], points.iter().map(cells)),
    )
}
