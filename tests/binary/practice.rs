//! Practice that remembers: what was missed, what comes next, and the teacher's report.

use std::fs;

use crate::support::Player;

#[test]
fn a_word_is_learning_from_a_miss_until_two_clean_rounds_in_a_row() {
    let player = Player::with_list("friend - A pal");
    let after = |input| {
        player.run("--words list", input);
        player.run("progress list", "").out
    };
    assert_eq!(after(""), "friend\tnew\t0\t\n");
    assert_eq!(after("z|/clue|friend"), "friend\tknown\t1\t\n");
    assert_eq!(after("/hint|friend"), "friend\tlearning\t2\t\n");
    assert_eq!(after("friend"), "friend\tlearning\t3\t\n");
    assert_eq!(after("friend"), "friend\tknown\t4\t\n");
    let run = player.run("--words list", "frend|frind|frennd|friend");
    run.says(&[
        "Guesses left: 9",
        "You missed 1 word: friend. You know 0 of 1",
    ]);
    fs::write(
        player.path("renamed"),
        "Word,Hint\nowl,Hoots\nFRIEND,Chum\n",
    )
    .unwrap();
    player
        .run("progress renamed", "")
        .says(&["owl\tnew", "FRIEND\tlearning\t5\tfrend,frind,frennd\n"]);
    player
        .run("progress list --player Max", "")
        .says(&["friend\tnew"]);
}

#[test]
fn a_report_holds_no_formula() {
    let player = Player::with_list("=cmd\n@home");
    player.run("--words list", "=cdm|@hoem|/giveup|y|=cdm|@hoem|/giveup");
    assert_eq!(
        player.run("progress list", "").out,
        "'=cmd\tlearning\t1\t'=cdm\n'@home\tlearning\t1\t'@hoem\n"
    );
}

#[test]
fn words_are_dealt_in_order_of_need() {
    let player = Player::with_list("owl\nwren\nhawk");
    for (word, input) in [("owl", "owl"), ("hawk", "/giveup")] {
        fs::write(player.path("one"), word).unwrap();
        player.run("--words one", input);
    }
    for _ in 0..5 {
        let run = player.run("--words list --no-save", "/giveup|y|/giveup|y|/giveup");
        assert_eq!(
            run.says(&["Next is word 2 of 3.\nPlay again?"]).answers(),
            ["hawk", "wren", "owl"]
        );
    }
}

/// This is the deal of version 1.0.0, and every release must repeat it.
#[test]
fn a_seed_deals_a_list_as_it_always_has() {
    let player = Player::with_list("owl\nwren\nhawk\nkite\ncrow");
    player.run("--words list", "/giveup");
    let run = player.run("--words list --seed 7", &"/giveup|y|".repeat(10));
    assert_eq!(
        run.answers().join(" "),
        "owl wren crow kite hawk wren kite crow hawk owl"
    );
}

#[test]
fn resuming_goes_on_with_the_list_and_remembers_its_misses() {
    let player = Player::with_list("aaa\nbbb\nccc\nddd");
    let first = player.run(
        "--words list --clues --lives 4",
        "/giveup|y|/giveup|y|z|/quit",
    );
    player
        .run("menu", "")
        .says(&["Continue: list, word 3 of 4"]);
    let rest = player.run("resume", "/giveup|y|/giveup|y|q|/quit");
    rest.says(&[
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
    fs::remove_file(player.path("list")).unwrap();
    player
        .run("resume", "/giveup|y")
        .says(&["Tried: q", "word 2 of 4"]);
}

#[test]
fn resuming_goes_on_with_the_category_and_difficulty() {
    let player = Player::new();
    player.run("--category space --difficulty hard", "q");
    let run = player.run("resume", "/giveup|y|/giveup|y");
    assert_eq!(
        (run.after("Category: "), run.after("Guesses left: ")[2]),
        (vec!["Space"; 3], "6")
    );
}

#[test]
fn clues_can_show_without_counting_as_help() {
    let player = Player::with_list("owl - Hoots");
    player.run("--words list --clues --difficulty hard", "o|/quit");
    player
        .run("resume", "/clue|owl")
        .says(&["Clue: Hoots", "Word: o"]);
    assert_eq!(player.stats()["helped"], 0);
}

#[test]
fn a_recent_list_keeps_its_column_and_its_clues() {
    let player = Player::with_list("German,English\nHund,dog\n");
    player.run("menu", "your own|open|list|words|english|play|dogg|dog");
    player.run("menu", "your own|list|progress|play").says(&[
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
        let run = Player::new().run("menu", &format!("your own|type|{name}|owl||play|owl"));
        run.says(&["You win! The word was owl."]);
    }
}
