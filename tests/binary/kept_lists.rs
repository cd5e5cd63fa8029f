//! The game's own copy of a list.

use std::fs;

use crate::support::Player;

const WEEK: &str = "owl - Hoots\nwrne - Sings\nhawk - Hunts\nkite - Soars\n";

fn with_a_fixed_and_tested_list() -> Player {
    let school = Player::with_list(WEEK);
    school.run("menu", "your own|open|list|check|fix|wrne|wren||");
    school.run("test list --player Ada", "owl|wren|hork|kite|n");
    school
}

#[test]
fn a_list_outlives_its_file() {
    let school = with_a_fixed_and_tested_list();
    fs::rename(school.path("list"), school.path("moved")).unwrap();
    school
        .run("menu", "your own|list|check||class")
        .says(&["wren  Sings", "x hork", "3 of 4"]);
    for file in ["list", "moved"] {
        school
            .run(&format!("class {file}"), "")
            .says(&["wren\tright\nhawk\twrong: hork"]);
    }
    school
        .run("menu", "your own|open|moved||your own")
        .says(&["1. list\n2. Open a file"]);
}

#[test]
fn it_follows_a_small_edit_and_next_weeks_words_are_a_new_list() {
    let school = with_a_fixed_and_tested_list();
    fs::write(school.path("list"), format!("{WEEK}crow - Caws\n")).unwrap();
    school
        .run("menu", "your own|list|check||class")
        .says(&["list: 5 words", "wren", "3 of 4"]);
    fs::write(school.path("list"), "cod\neel\nowl\n").unwrap();
    school.run("menu", "your own|list").says(&["list: 5 words"]);
    assert_eq!(
        school
            .run("test list --player Ada", "cod|eel|owl")
            .after("Right")
            .len(),
        3
    );
    school
        .run("menu", "your own|list|class|||your own|2|class")
        .says(&["list: 3 words", "3 of 3", "list: 5 words", "3 of 4"]);
}

#[test]
fn what_is_typed_in_is_kept_as_typed() {
    let words = [
        "Test tube",
        "How are you?",
        "yes, please",
        "a = [1]",
        "word",
        "1. first",
    ];
    let school = Player::new();
    school
        .run(
            "menu",
            &format!(
                "your own|type|Week|{}|frend|/undo|42|owl - Hoots||",
                words.join("|")
            ),
        )
        .says(&["\"42\" was left out"]);
    school
        .run("menu", "your own|week|check")
        .says(&["Week: 7 words"])
        .says(&words)
        .says(&["owl", "Hoots"]);
}

#[test]
fn a_fixed_word_can_be_added_again_and_an_added_one_ticked_again() {
    let school = Player::with_list("their\nowl");
    school
        .run(
            "menu",
            "your own|open|list|check|fix|their|there|||add|their|||tick|their||tick|their||",
        )
        .says(&["3 words", "2 words", "their, not ticked", "3 words"]);
    school
        .run("progress list", "")
        .says(&["there\t", "owl\t", "their\t"]);
}

const TABLE: &str = "Topic,German,English\nHome,Tür,door\nPets,Hund,dog\nPets,Katze,cat\n";

#[test]
fn one_pupils_flags_change_nothing_for_anyone_else_and_their_round_goes_on_with_them() {
    let school = Player::with_list(TABLE);
    school.run(
        "--words list --column English --category pets --player Ada",
        "z",
    );
    school.run("menu --player Bo", "your own|list").says(&[
        "list: 3 words",
        "column German",
        "Category: all",
    ]);
    let mut words = school
        .run("resume --player Ada", "/giveup|y|/giveup")
        .answers()
        .join(" ");
    words = words.replace("dog cat", "cat dog");
    assert_eq!(words, "cat dog");
}

#[test]
fn the_choices_on_a_lists_page_hold_for_its_commands_unless_a_flag_says_otherwise() {
    let school = Player::with_list(TABLE);
    school.run("menu", "your own|open|list|category|home|exact|clues|clues");
    school
        .run("--words list", "u")
        .says(&["word 1 of 1", "Clue: door", "Incorrect"]);
    school.run("test list", "Tür").says(&["1 of 1 right"]);
    school
        .run("test list --category pets", "Hund|Katze")
        .says(&["2 of 2 right"]);
}
