//! Practice that remembers: what was missed, and what comes next.

use std::fs;

use super::Computer;

#[test]
fn a_word_is_learning_from_a_miss_until_two_clean_rounds_in_a_row() {
    let home = Computer::with_list("friend - A pal");
    let after = |lines: &[&str]| {
        home.play("--words list", lines);
        home.prints("progress list")
    };
    assert_eq!(after(&[]), "friend\tnew\t0\t\n");
    assert_eq!(after(&["z", "/clue", "friend"]), "friend\tknown\t1\t\n");
    assert_eq!(after(&["/hint", "friend"]), "friend\tlearning\t2\t\n");
    assert_eq!(after(&["friend"]), "friend\tlearning\t3\t\n");
    assert_eq!(after(&["friend"]), "friend\tknown\t4\t\n");
    let run = home.play("--words list", &["frend", "frind", "frennd", "friend"]);
    run.says(&[
        "Guesses left: 9",
        "You missed 1 word: friend. You know 0 of 1",
    ]);
    home.write("renamed", "Word,Hint\nowl,Hoots\nFRIEND,Chum\n");
    home.script("progress renamed")
        .says(&["owl\tnew", "FRIEND\tlearning\t5\tfrend,frind,frennd\n"]);
    home.script("progress list --player Max")
        .says(&["friend\tnew"]);
}

#[test]
fn words_are_dealt_in_order_of_need() {
    let home = Computer::with_list("owl\nwren\nhawk");
    for (word, input) in [("owl", "owl"), ("hawk", "/giveup")] {
        home.write("one", word);
        home.play("--words one", &[input]);
    }
    for _ in 0..5 {
        let run = home.play(
            "--words list --no-save",
            &["/giveup", "y", "/giveup", "y", "/giveup"],
        );
        assert_eq!(
            run.says(&["Next is word 2 of 3.\nPlay again?"]).answers(),
            ["hawk", "wren", "owl"]
        );
    }
}

#[test]
fn resuming_goes_on_with_the_list_and_remembers_its_misses() {
    let home = Computer::with_list("aaa\nbbb\nccc\nddd");
    let first = home.play(
        "--words list --clues --lives 4",
        &["/giveup", "y", "/giveup", "y", "z", "/quit"],
    );
    home.menu().says(&["Continue: list, word 3 of 4"]);
    let rest = home.play("resume", &["/giveup", "y", "/giveup", "y", "q", "/quit"]);
    let rest = rest.says(&[
        "word 3 of 4",
        "Tried: z",
        "word 4 of 4",
        "Guesses left: 4",
        "You missed 4 words",
        "word 1 of 4",
    ]);
    let mut words = [first.answers(), rest.answers()].concat();
    words.sort();
    assert_eq!(words, ["aaa", "bbb", "ccc", "ddd"]);
    fs::remove_file(home.path("list")).unwrap();
    home.play("resume", &["/giveup", "y"])
        .says(&["Tried: q", "word 2 of 4"]);
}

#[test]
fn resuming_goes_on_with_the_category_and_difficulty() {
    let home = Computer::new();
    home.play("--category space --difficulty hard", &["q"]);
    let run = home.play("resume", &["/giveup", "y", "/giveup", "y"]);
    assert_eq!(run.after("Category: "), ["Space"; 3]);
    assert_eq!(run.after("Guesses left: ")[2], "6");
}

#[test]
fn clues_can_show_without_counting_as_help() {
    let home = Computer::with_list("owl - Hoots");
    home.play("--words list --clues --difficulty hard", &["o", "/quit"]);
    home.play("resume", &["/clue", "owl"])
        .says(&["Clue: Hoots", "Word: o"]);
    assert_eq!(home.stats()["helped"], 0);
}

#[test]
fn a_recent_list_keeps_its_column_and_its_clues() {
    let home = Computer::with_list("German,English\nHund,dog\n");
    let page = home
        .open_file("list")
        .choose("Check the words")
        .choose("Words from")
        .choose("English")
        .go_back();
    page.choose("Play").types("dogg").types("dog");
    home.page_of("list")
        .choose("Progress")
        .choose("Play")
        .says(&[
            "1. list. column English.",
            "dog   learning  1       dogg",
            "Clue: Hund",
        ]);
}

#[test]
fn a_typed_list_can_be_played_whatever_its_name() {
    for name in [
        "a {",
        "x = [1]",
        "word, clue",
        "a column: 2",
        "[",
        "def a():",
    ] {
        let home = Computer::new();
        let run = home.type_list(name, &["owl"]).choose("Play").types("owl");
        run.says(&["You win! The word was owl."]);
    }
}
