//! The game's own copy of a list.

use std::fs;

use super::Computer;

const WEEK: &str = "owl - Hoots\nwrne - Sings\nhawk - Hunts\nkite - Soars\n";

fn with_a_fixed_and_tested_list() -> Computer {
    let school = Computer::with_list(WEEK);
    school
        .open_file("list")
        .choose("Check the words")
        .fix("wrne", "wren", "");
    school.test("Ada", &["owl", "wren", "hork", "kite"]);
    school
}

#[test]
fn a_list_outlives_its_file() {
    let school = with_a_fixed_and_tested_list();
    fs::rename(school.path("list"), school.path("moved")).unwrap();
    school
        .page_of("list")
        .choose("Check the words")
        .says(&["wren  Sings"]);
    school.class_report("list").says(&["x hork", "3 of 4"]);
    for file in ["list", "moved"] {
        school
            .script(&format!("class {file}"))
            .says(&["wren\tright\nhawk\twrong: hork"]);
    }
    school.open_file("moved");
    school.lists_page().says(&["1. list\n2. Open a file"]);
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
    let school = Computer::new();
    let lines = [&words[..], &["frend", "/undo", "42", "owl - Hoots"]].concat();
    school
        .type_list("Week", &lines)
        .says(&["\"42\" was left out"]);
    let page = school.page_of("Week").choose("Check the words");
    page.says(&["Week: 7 words"])
        .says(&words)
        .says(&["owl", "Hoots"]);
}

#[test]
fn a_fixed_word_can_be_added_again_and_an_added_one_ticked_again() {
    let school = Computer::with_list("their\nowl");
    school
        .open_file("list")
        .choose("Check the words")
        .fix("their", "there", "")
        .add_word("their", "")
        .switch_words(&["their"])
        .switch_words(&["their"])
        .says(&["3 words", "2 words", "their, not ticked", "3 words"]);
    school
        .script("progress list")
        .says(&["there\t", "owl\t", "their\t"]);
}

const TABLE: &str = "Topic,German,English\nHome,Tür,door\nPets,Hund,dog\nPets,Katze,cat\n";

#[test]
fn one_pupils_flags_change_nothing_for_anyone_else_and_their_round_goes_on_with_them() {
    let school = Computer::with_list(TABLE);
    school.play(
        "--words list --column English --category pets --player Ada",
        &["z"],
    );
    let page = school.menu_as("Bo").choose("Your own words").choose("list");
    page.says(&["list: 3 words", "Category: all"])
        .choose("Check the words")
        .says(&["column German"]);
    let mut words = school
        .play("resume --player Ada", &["/giveup", "y", "/giveup"])
        .answers();
    words.sort();
    assert_eq!(words, ["cat", "dog"]);
}

#[test]
fn the_choices_on_a_lists_page_hold_for_its_commands_unless_a_flag_says_otherwise() {
    let school = Computer::with_list(TABLE);
    let page = school.open_file("list").choose("Category").choose("Home");
    page.choose("Exact accents").choose("Clues").choose("Clues");
    school
        .play("--words list", &["u"])
        .says(&["word 1 of 1", "Clue: door", "Incorrect"]);
    school.play("test list", &["Tür"]).says(&["1 of 1 right"]);
    school
        .play("test list --category pets", &["Hund", "Katze"])
        .says(&["2 of 2 right"]);
}

#[test]
fn a_word_can_be_in_two_weeks_and_the_whole_list_has_it_once() {
    let school =
        Computer::with_list("# Week 1\nowl - hoots\nwren\n# Week 2\neel\nowl - is wise\nwren\neel");
    assert_eq!(
        school.prints("words list"),
        "owl\tWeek 1\thoots; is wise\nwren\tWeek 1\t\neel\tWeek 2\t\n"
    );
    assert_eq!(
        school.prints("words list --category 2"),
        "eel\tWeek 2\t\nowl\tWeek 2\tis wise\nwren\tWeek 2\t\n"
    );
    school
        .play(
            "test list --category 2 --ask teacher --player Ada",
            &["eel", "owl", "wren"],
        )
        .says(&["3 of 3 right"]);
    school
        .start("--words list")
        .says(&["3 words", "word 1 of 3"]);
    school
        .class_report("list")
        .says(&["list: 3 words", "1 of 1 pupil took the test"]);
}
