use super::*;
use crate::value::Locale;

fn with_message<T>(said: &str, act: impl FnOnce(&Message) -> T) -> T {
    let vocabulary = Vocabulary::new(&[]);
    act(&Cutter::new(Rc::new(Text::new(said)), Locale::of_script(said), &vocabulary, Vec::new()).message(Cut::Plain))
}

#[test]
fn each_clause_has_its_force() {
    use Force::*;
    for (said, forces) in [
        ("추운데 창문 닫아줘", &[Reason, Request][..]),
        ("it's cold in here can you close the window", &[Remark, Request]),
        ("close the window. never mind", &[Request, Retracted]),
        ("don't stop the fan and close the window", &[Forbidden, Forbidden]),
        ("창문 닫고 불 껐어", &[Past, Past]),
        ("창문 닫아줘. 청소 끝낸 뒤에", &[Request, Conditional]),
    ] {
        assert_eq!(
            with_message(said, |own| own.clauses.iter().map(|clause| clause.force).collect::<Vec<_>>()),
            forces,
            "{said}"
        );
    }
}

#[test]
fn a_correction_withdraws_what_it_replaces() {
    for (said, gone) in [("30 말고 40으로 해줘", "30"), ("make it 30, no, 40", "30"), ("Tuesday, not Monday", "Monday")]
    {
        with_message(said, |message| {
            let has = |words: &[Word]| words.iter().any(|word| message.text.str(word.stem) == gone);
            assert!(has(&message.withdrawn) && !has(&message.words), "{said}");
        });
    }
}

#[test]
fn background_goes_with_the_request_after_it() {
    let said = "It is cold. Please close the window. The room is dark. Please open the curtains. Thanks!";
    assert_eq!(with_message(said, |message| message.units()), [0..2, 2..5]);
}

#[test]
fn a_text_has_no_say_in_the_force() {
    with_message("please write down never again", |message| {
        let passage = Passage::new(message, message.all());
        let is_text =
            |at: usize| message.text.original_bytes(passage.words[at].span).start >= "please write down".len();
        assert_eq!(passage.layout(&|_| false, &|_| true, false).force, Force::Negated);
        assert_eq!(passage.layout(&is_text, &|_| true, false).force, Force::Request);
    });
}
