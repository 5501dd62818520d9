//! Lexicons in files, and the names that are derived from a lexicon's own.

use malgwi::{Parser, Request, SpecError, SpecLoader};
use serde_json::{Value, json};

use super::{assert_rows, outcome, say};

const TABLE: &str = r#"{file: a.csv, value: 상품코드, names: [상품명, 검색어], split: ";"}"#;
const GOODS: &str = "상품코드,상품명,가격,검색어\nP01,롱패딩,89000,구스다운;puffer\nP02,머플러,12000,목도리\n";

fn spec(name: &str, lexicon: &str) -> String {
    let params = format!("{{value: {{type: choice, lexicon: {name}, fuzzy: false}}}}");
    let record = format!("{{patterns: ['{{value}} 기록하다', 'record {{value}}'], params: {params}}}");
    format!("version: 1\nlexicons:\n  {name}: {lexicon}\ncommands: {{record: {record}}}")
}

fn load(lexicon: &str, file: &str) -> Result<Parser, SpecError> {
    SpecLoader::new().lexicon_file("a.csv", file).load_str(&spec("goods", lexicon)).map(Parser::new)
}

/// The value that these words name, or else the status.
fn named(parser: &Parser, words: &str) -> Value {
    let parsed = say(parser, &if words.is_ascii() { format!("record {words}") } else { format!("{words} 기록해줘") });
    if parsed.status() == malgwi::Status::Ok { outcome(&parsed) } else { json!(parsed.status()) }
}

fn values(parser: &Parser) -> Value {
    parser.spec().export(malgwi::ToolFormat::Anthropic)[0]["input_schema"]["properties"]["value"]["enum"].take()
}

#[test]
fn a_table_is_read_by_its_headings_however_it_was_saved() {
    for file in [
        GOODS.to_owned(),
        format!("겨울 상품 목록,,,\n상품코드\n작성: 1월 3일, 매장팀; 초안\n,,,\n{GOODS}"),
        format!("# {GOODS}"),
        format!("{GOODS},,,\n합계,,101000,\n"),
        format!("{GOODS}{GOODS}"),
        GOODS.replace(',', "\t"),
        GOODS.replace(',', "|"),
        GOODS.replace("구스다운;puffer", "\"구스다운; puffer;\"").replace(',', ";").replace("000", ",000"),
        GOODS.replace("구스다운;puffer", "\"구스다운\npuffer\""),
        GOODS.replace("상품코드,상품명", " 상품 코드 ,\"상품명\""),
        GOODS.replace("89000", "\"정가 89,000\n할인 중\"").replace("P01", "=\"P01\""),
        "검색어,비고,상품명,상품코드\r\n구스다운;puffer,신상,롱패딩,P01\r\n-,,머플러,P02".to_owned(),
    ] {
        let parser = load(TABLE, &file).unwrap();
        let read = ["롱패딩", "구스다운", "puffer", "머플러"].map(|words| named(&parser, words));
        assert_eq!(
            (json!(read), values(&parser)),
            (json!(["P01", "P01", "P01", "P02"]), json!(["P01", "P02"])),
            "{file}"
        );
    }
}

#[test]
fn neither_a_heading_nor_a_price_is_a_name() {
    let parser = load(TABLE, GOODS).unwrap();
    for words in ["상품명", "가격", "89000"] {
        assert!(!named(&parser, words).as_str().unwrap().starts_with(['P', '상']), "{words}");
    }
}

#[test]
fn a_fault_names_its_cause() {
    for (lexicon, file, told) in [
        (TABLE, &*format!("목록\n{}", GOODS.replace("검색어", "키워드")), "are `상품코드`, `상품명`, `가격`, `키워드`"),
        ("{file: a.csv, value: cod}", "Stock list\ncode;name\n1;tea", "are `code`, `name`; did you mean `code`?"),
        (TABLE, "", "is empty"),
        ("a.csv", "Winter drinks,\r\n,\r\nlatte,라떼\r\ntea,차", "looks like a title"),
        (TABLE, &GOODS.replace("가격", "상품코드"), "several columns `상품코드`"),
        (TABLE, &GOODS.replace("P02", ""), "a.csv:3:1"),
        (TABLE, &GOODS.replace("89000", "89,000"), "more cells than there are headings"),
        (TABLE, &GOODS.replace("89000", "\"89000"), "close its quote"),
        (TABLE, "PK\u{3}\u{4}", "save its sheet as CSV"),
        ("{file: a.csv, names: [상품명]}", GOODS, "no `value`"),
        ("{file: a.csv, valeu: 상품코드}", GOODS, "did you mean `value`?"),
        ("{file: a.csv, separator: '::'}", GOODS, "expected a separator"),
    ] {
        let error = load(lexicon, file).unwrap_err().to_string();
        assert!(error.contains(told), "{error}");
    }
}

#[test]
fn a_plain_file_in_doubt_is_refused_with_a_line_that_loads() {
    for (file, line, words, value) in [
        (GOODS, r#"value: 상품코드, names: [상품명, 검색어], split: ";""#, "목도리", "P02"),
        ("메뉴\n라떼\n모카", "value: 메뉴", "모카", "모카"),
        (
            "상장사 현황\n\n회사명,종목코드,업종\n한빛전자,004410,전자",
            "value: 종목코드, names: [회사명]",
            "한빛전자",
            "004410",
        ),
        ("No.,역명,노선,주소\n1,가람,1호선,새빛로 1", "value: 역명", "가람역", "가람"),
        ("Product Name;Unit Price ($)\ntea;3.50\nmocha;4.00", "value: Product Name", "tea", "tea"),
        ("마실 것,얼마\n라떼,4500\n모카,5000", "value: 마실 것", "모카", "모카"),
        ("latte,라떼;카페라떼", r#"separator: ",", split: ";""#, "카페라떼", "latte"),
        ("latte,라떼; 카페라떼\ntea,홍차", r#"separator: ",", split: ";""#, "카페라떼", "latte"),
        ("latte;라떼,카페라떼\ntea;홍차", r#"separator: ";", split: ",""#, "카페라떼", "latte"),
        ("latte|라떼\ntea|홍차", r#"separator: "|""#, "홍차", "tea"),
    ] {
        let (error, lexicon) = (load("a.csv", file).unwrap_err(), format!("{{file: a.csv, {line}}}"));
        assert!(error.faults()[0].hint().unwrap().contains(&format!("`goods: {lexicon}`")), "{error}");
        assert_eq!(named(&load(&lexicon, file).unwrap(), words), value, "{file}");
    }
}

#[test]
fn a_plain_file_that_only_resembles_one_loads_whole() {
    for (lexicon, file, expected) in [
        ("a.csv", "name,이름\nprice,가격\nrating,평점", json!(["name", "price", "rating"])),
        ("a.csv", "menu,메뉴\nback,뒤로", json!(["menu", "back"])),
        ("a.csv", "조명\n광명\n난방", json!(["조명", "광명", "난방"])),
        ("a.csv", "lobby,로비\n1,1층\n2,2층", json!(["lobby", "1", "2"])),
        ("a.csv", "Seoul, Korea;서울\n양말 (3족,세트);양말", json!(["Seoul, Korea", "양말 (3족,세트)"])),
        ("a.csv", "a1,x;y\nb1,p\nc1,q\nd1,r\ne1,s", json!(["a1", "b1", "c1", "d1", "e1"])),
        ("{file: a.csv, headings: false}", "메뉴\n뒤로", json!(["메뉴", "뒤로"])),
        ("{file: 파일, value: 값}", "", json!(["file", "value"])),
        ("{file: [a.csv], folder: docs}", "", json!(["file", "folder"])),
    ] {
        assert_eq!(values(&load(lexicon, file).unwrap()), expected);
    }
}

#[test]
fn a_name_is_found_as_people_say_it() {
    let rows = [
        ("place", "[울산(통도사), 부산]", "울산", "울산(통도사)"),
        ("station", "[울산(통도사), 부산]", "울산역", "울산(통도사)"),
        ("place", "[서울역, 수원역, 판교]", "수원", "수원역"),
        ("place", "[서울역, 수원역, 판교]", "판교역", "판교"),
        ("place", "[제2공학관, 3회의실]", "2공학관", "제2공학관"),
        ("place", "[제2공학관, 3회의실]", "제3회의실", "3회의실"),
        ("firm", "{a: [LG전자], b: [(주)SK하이닉스]}", "엘지전자", "a"),
        ("firm", "{a: [LG전자], b: [(주)SK하이닉스]}", "에스케이하이닉스", "b"),
        ("plug", "[plug_1, plug_2]", "plug two", "plug_2"),
        ("line", "[1호선, 2호선]", "이호선", "2호선"),
        // A listed name wins, and two derived ones are asked about.
        ("place", "[울산(통도사), 울산]", "울산", "울산"),
        ("place", "[울산(통도사), 울산]", "울산(통도사)", "울산(통도사)"),
        ("place", "[동구(부산), 동구(대구)]", "동구", "ambiguous"),
        ("place", "[동구(부산), 동구(대구)]", "동구 대구", "동구(대구)"),
        ("place", "[서울역, 도서관, 체육관]", "서울", "unresolved"),
    ];
    assert_rows(rows.map(|(name, lexicon, words, expected)| {
        (format!("{lexicon} {words}"), json!(expected), named(&spec(name, lexicon).parse().unwrap(), words))
    }));
}

#[test]
fn a_name_is_found_among_many_as_it_is_in_its_plural_and_with_a_typo() {
    let codes: String = (0..20_000).map(|number| format!("P{number},part {number}\n")).collect();
    let file = format!("{codes}K1,bread knife,빵칼\nK2,무선 청소기\nK3,무선청소기\nK1,스테인리스칼\n");
    let source = spec("goods", "a.csv").replace("fuzzy: false", "fuzzy: true");
    let parser = Parser::new(SpecLoader::new().lexicon_file("a.csv", file).load_str(&source).unwrap());
    let rows = [
        ("part 19999", "P19999"),
        ("Bread-Knives", "K1"),
        ("bread knfie", "K1"),
        ("스테인리수칼", "K1"),
        ("무선청소기", "ambiguous"),
        ("part 20000", "unresolved"),
    ];
    assert_rows(rows.map(|(words, expected)| (words.to_owned(), json!(expected), named(&parser, words))));
}

#[test]
fn a_name_is_found_among_the_many_of_a_request() {
    let parser = super::parser(
        "state: {people: []}\ncommands: {record: {patterns: ['{value} 기록하다', 'record {value}'], \
         params: {value: {type: choice, lexicon: state.people}}}}",
    );
    let mut people: Vec<_> = (0..5_000).map(|number| format!("guest {number}")).collect();
    people.extend(["남궁민수", "Ｊｏ Park", "Re\u{301}mi", "Alexandra"].map(str::to_owned));
    let found = |text: &str| {
        let parsed = parser.parse(&Request::new(text).state("people", people.clone())).unwrap();
        let call = &parsed.calls()[0];
        call.params().get("value").cloned().unwrap_or_else(|| json!(call.problems()[0].options))
    };
    let rows = [
        ("record guest 4999", json!("guest 4999")),
        ("남궁 민수 기록해줘", json!("남궁민수")),
        ("record jo-park", json!("Ｊｏ Park")),
        ("record rémi", json!("Re\u{301}mi")),
        ("남궁민슈 기록해줘", json!(["남궁민수"])),
        ("record alexnadra", json!(["Alexandra"])),
    ];
    assert_rows(rows.map(|(text, expected)| (text.to_owned(), expected, found(text))));
}

#[test]
fn a_derived_name_yields_to_another_lexicon_of_its_command() {
    let source =
        spec("station", "[울산(통도사)]\n  city: [울산]").replace("lexicon: station", "lexicon: [station, city]");
    assert_eq!(named(&source.parse().unwrap(), "울산"), "울산");
}
