//! Objects and line items. `examples/diner` has the ways in which an order is said.

use malgwi::{Parsed, Parser, Request, Spec, Status, ToolFormat, import};
use serde_json::{Value, json};

use super::{assert_rows, at_now, call, parser, say};

/// No food, two lists, and items that a noun names.
const HOTEL: &str = r#"
lexicons:
  extra: {crib: [], balcony: [], breakfast: []}
commands:
  book:
    examples:
      - book [[two](count) [double](bed) rooms with a [balcony](extras)](rooms)
      - book [[a](count) [single](bed) room without [breakfast](declined)](rooms) and [[one](count) [van](kind)](cars)
    params:
      rooms:
        type: object
        list: true
        optional: true
        params:
          count: {type: integer, default: 1, max: 9}
          bed: {type: choice, values: [single, double], optional: true}
          extras: {type: choice, lexicon: extra, list: true, optional: true}
          declined: {type: choice, lexicon: extra, list: true, optional: true}
      cars:
        type: object
        list: true
        optional: true
        params: {count: {type: integer, default: 1}, kind: {type: choice, values: [van, sedan]}}
"#;

const SHIRTS: &str = r#"
commands:
  order:
    examples: ["[[셔츠](product) [라지](size) [두](quantity) 장](items) 주세요"]
    params:
      items:
        type: object
        list: true
        params:
          product: {type: choice, values: {shirt: [셔츠], hoodie: [후드티]}}
          size: {type: choice, values: {small: [스몰], large: [라지]}, names: [사이즈]}
          quantity: {type: integer, min: 1, max: 9, default: 1}
          print: {type: object, optional: true, params: {text: {type: text}, due: {type: date, optional: true}}}
"#;

fn params(parsed: &Parsed) -> Value {
    match parsed.status() {
        Status::Ok | Status::Confirm => json!(parsed.calls()[0].params()),
        status => json!(status),
    }
}

fn problems(parsed: &Parsed) -> Value {
    parsed.calls()[0].problems().iter().map(|own| json!([own.param, own.code])).collect()
}

fn answer(parser: &Parser, asked: &Parsed, text: &str) -> Parsed {
    parser.parse(&at_now(Request::new(text).pending(asked.pending()))).unwrap()
}

#[test]
fn the_examples_show_what_an_item_is_called_and_where_its_values_go() {
    let hotel = parser(HOTEL);
    let rows = [
        ("book a room", json!({"rooms": [{"count": 1}]})),
        (
            "book 3 single rooms with a crib but no breakfast or balcony and a sedan",
            json!({
                "rooms": [{"count": 3, "bed": "single", "extras": ["crib"], "declined": ["breakfast", "balcony"]}],
                "cars": [{"count": 1, "kind": "sedan"}],
            }),
        ),
        (
            "book three rooms, two single and one double",
            json!({"rooms": [{"count": 2, "bed": "single"}, {"count": 1, "bed": "double"}]}),
        ),
        ("book a room with a sauna", json!("unresolved")),
        ("book a room with extra breakfast", json!("unresolved")),
        ("book a room and a limousine", json!("unresolved")),
        ("book a single double room", json!("unresolved")),
        ("book rooms", json!("unresolved")),
        ("two double rooms", json!("unresolved")),
    ];
    assert_rows(rows.map(|(text, expected)| (text.to_owned(), expected, params(&say(&hotel, text)))));
}

#[test]
fn a_field_goes_by_its_path_and_is_asked_for_by_its_item() {
    let shop = parser(SHIRTS);
    let asked = say(&shop, "셔츠 스몰 한 장이랑 후드티 20장 주세요");
    assert_eq!(problems(&asked), json!([["items[1].size", "missing"], ["items[1].quantity", "out_of_range"]]));
    assert_eq!(asked.calls()[0].evidence("items[0].size").unwrap().text, "스몰");

    let asked = answer(&shop, &asked, "2장이요");
    assert_eq!(asked.status(), Status::Missing);
    assert!(asked.reply().starts_with("후드티: 사이즈를"), "{}", asked.reply());
    for no_answer in ["라지 말고요", "라지 있어요?", "엑스라지요"] {
        assert_ne!(answer(&shop, &asked, no_answer).status(), Status::Ok, "{no_answer}");
    }
    let items = json!([
        {"product": "shirt", "size": "small", "quantity": 1},
        {"product": "hoodie", "size": "large", "quantity": 2},
    ]);
    assert_eq!(params(&answer(&shop, &asked, "라지로 주세요")), json!({"items": items}));
}

#[test]
fn items_wait_whole_for_a_yes() {
    let shop = parser(&SHIRTS.replace("    examples:", "    confirm: true\n    examples:"));
    let asked = say(&shop, "셔츠 라지 2장 \"HELLO\" 주세요");
    assert_eq!(asked.status(), Status::Confirm);
    assert!(["셔츠", "라지", "2", "HELLO"].iter().all(|shown| asked.reply().contains(shown)), "{}", asked.reply());
    let confirmed = answer(&shop, &asked, "네");
    assert_eq!(confirmed.status(), Status::Ok);
    let item = json!({"product": "shirt", "size": "large", "quantity": 2, "print": {"text": "HELLO"}});
    assert_eq!(params(&confirmed), json!({"items": [item]}));
}

#[test]
fn a_tool_call_is_checked_field_by_field() {
    let shop = parser(SHIRTS);
    let given = json!({"product": "후드티", "size": "large", "quantity": "세", "print": {"text": "A", "due": "내일"}});
    let item =
        json!({"product": "hoodie", "size": "large", "quantity": 3, "print": {"text": "A", "due": "2026-12-17"}});
    assert_eq!(params(&call(&shop, "order", json!({"items": [given]}))), json!({"items": [item]}));
    for (items, expected) in [
        (json!([item, {"product": "hat", "size": "small"}]), json!([["items[1].product", "unknown_value"]])),
        (json!([{"product": "shirt", "size": "small", "print": {}}]), json!([["items[0].print.text", "missing"]])),
        (json!([{"product": "shirt", "size": "small", "color": 1}]), json!([["items[0].color", "unknown_value"]])),
        (json!([7]), json!([["items", "wrong_type"]])),
        (json!([]), json!([["items", "missing"]])),
        (json!(vec![&item; 256]), json!([])),
        (json!(vec![&item; 257]), json!([["items", "too_long"]])),
    ] {
        assert_eq!(problems(&call(&shop, "order", json!({"items": items}))), expected);
    }
}

#[test]
fn a_message_has_the_same_limit_of_items() {
    let hotel = parser(HOTEL);
    let vans = |count| say(&hotel, &format!("book {}", vec!["2 vans"; count].join(" and ")));
    assert_eq!(params(&vans(256))["cars"].as_array().unwrap().len(), 256);
    assert_eq!(problems(&vans(257)), json!([["cars", "too_long"]]));
}

#[test]
fn an_llm_gives_items_by_their_fields_and_needs_a_yes() {
    let shop = parser(&format!("trust_llm: true\n{SHIRTS}"));
    let request = at_now(Request::new("맨투맨 스몰 주세요"));
    let asked = shop.parse(&request).unwrap();
    let [question] = asked.questions() else { panic!("{asked:?}") };
    assert!(question.prompt().contains("items[]: object(product: shirt|hoodie"), "{}", question.prompt());
    let answered = |value: &str| {
        let calls = json!({"calls": [{"command": "order", "args": [{"name": "items", "value": value}]}]});
        shop.parse(&request.clone().answer(question.id(), calls)).unwrap()
    };
    let parsed = answered("product=hoodie; size=small");
    assert_eq!(parsed.status(), Status::Confirm);
    assert_eq!(params(&parsed), json!({"items": [{"product": "hoodie", "size": "small", "quantity": 1}]}));
    assert_eq!(answered("product=hoodie; colour=red").status(), Status::Unresolved);
}

#[test]
fn objects_stay_nested_through_export_and_import() {
    let tools = parser(SHIRTS).spec().export(ToolFormat::Anthropic);
    let item = &tools[0]["input_schema"]["properties"]["items"]["items"];
    assert_eq!(item["required"], json!(["product", "size"]));
    let imported = import(&tools.to_string()).unwrap();
    assert!(imported.warnings.is_empty(), "{:?}", imported.warnings);
    let items = json!({"items": [{"product": "shirt", "size": "small", "quantity": 2, "print": {"text": "A"}}]});
    assert_eq!(params(&call(&imported.spec.parse().unwrap(), "order", items.clone())), items);
}

#[test]
fn faults_in_objects_are_named() {
    for (from, to, fault) in [
        ("](items) 주세요", "](items) [셔츠](product)", "unknown parameter `product`"),
        ("[셔츠](product)", "[[셔](size)츠](product)", "`product` has no fields"),
        ("        list: true", "        shorthands: {큰셔츠: {product: hat}}", "unknown value `hat`"),
        ("        list: true", "        default: shirt", "no value of type `object`"),
        (
            "    params:\n      items",
            "    checks: [items == state.cart]\n    params:\n      items",
            "cannot be compared",
        ),
        (", params: {text: {type: text}, due: {type: date, optional: true}}", "", "this object has no fields"),
        ("\"[[셔츠]", &format!("\"{}[셔츠]", "[".repeat(100_000)), "begins no mark"),
    ] {
        let error = format!("version: 1\nstate: {{cart: []}}{}", SHIRTS.replace(from, to)).parse::<Spec>().unwrap_err();
        assert!(error.faults()[0].message().contains(fault), "{fault}: {}", error.faults()[0].message());
    }
}

#[test]
fn a_command_that_is_no_order_needs_its_own_verb() {
    let command = |name: &str, example: &str| {
        let items = "{type: object, list: true, params: {kind: {type: choice, values: {bag: [가방]}}}}";
        format!("  {name}: {{examples: ['[[가방](kind)](items) {example}'], params: {{items: {items}}}}}\n")
    };
    let shop = parser(&format!("commands:\n{}{}", command("refund", "환불해줘"), command("buy", "주문할게요")));
    let rows = [
        ("가방 환불해 주세요", json!("refund")),
        ("가방 하나 주세요", json!("buy")),
        ("가방 환불되나요?", Value::Null),
        ("가방 환불했어요", Value::Null),
        ("가방 환불하지 마", Value::Null),
    ];
    assert_rows(rows.map(|(text, expected)| {
        let parsed = say(&shop, text);
        let ready = parsed.calls().first().filter(|_| parsed.status() == Status::Ok);
        (text.to_owned(), expected, json!(ready.map(|call| call.command())))
    }));
}
