//! A teacher's week: one list, several pupils, a spelling test and the class report.

use std::fs;

use crate::support::Player;
#[cfg(unix)]
use crate::support::pty::Tty;

fn a_week(school: &Player) {
    fs::write(school.path("Spellings.txt"), "knee - In your leg\ncafé").unwrap();
    school.run(
        "menu",
        "sett|player|add a class|Cy|Omra|Omar||||your own|open|Spellings.txt",
    );
    school
        .run(
            "menu --player Cy",
            "your own|spellings|play|k|n|c|a|f|e|y|k|n|c|a|f|e",
        )
        .says(&["1. Spellings", "Player: Cy"]);
    school
        .run(
            "menu --player Omra",
            "your own|spellings|spelling|nee||cafe|n",
        )
        .says(&[
            "Clue: In your leg",
            "Wrong. You typed nee. It is knee.",
            "Look: café",
            "Wrong",
            "You spelled 0 of 2 right.",
        ]);
    school.run("menu", "sett|player|rename|omra|join|omar|yes");
    school
        .run(
            "menu --player Omar",
            "your own|spellings|spelling|knee|/quit",
        )
        .says(&["Right"]);
    let report = school.run("menu", "your own|spellings|class|save");
    report.says(&[
        "Spellings: the class",
        "Omar",
        "x cafe",
        "0 of 2",
        "today",
        "Hardest: knee and café.",
    ]);
    school
        .run("menu", "your own|spellings|class|save")
        .says(&["Spellings the class 2.xlsx"]);
    school
        .run("stats --player Omar", "")
        .says(&["Player: Omar", "Rounds played: 0"]);
}

#[test]
fn the_whole_week_on_a_new_computer() {
    let school = Player::new();
    a_week(&school);
    assert_eq!(
        school.run("class Spellings.txt", "").out,
        "word\tCy\tOmar\nknee\tknown\twrong: nee\ncafé\tknown\twrong: cafe\n"
    );
    assert_eq!(
        school.run("progress Spellings.txt --player Omra", "").out,
        "knee\tlearning\t0\tnee\ncafé\tlearning\t0\tcafe\n"
    );
}

#[test]
fn the_whole_week_on_a_released_versions_folder_that_has_moved() {
    let school = Player::with_fixture("players-1");
    let run = school.run("menu --player Bo", "your own");
    assert!(
        ["Week 12", "Bears", "Hearts"]
            .iter()
            .all(|list| run.out.contains(list))
    );
    assert!(
        !school
            .run("resume --player Ada", "")
            .says(&["Word: ё _ и _"])
            .out
            .contains("has gone")
    );
    school
        .run("stats --player o’brien", "")
        .says(&["Rounds played: 4"]);
    fs::write(school.path("list"), "owl").unwrap();
    assert_eq!(
        school.run("class list", "").out,
        "word\tAda\tBo\tO'Brien\nowl\tnew\tnew\tknown\n"
    );
    school.run("menu", "sett|player|rename|o'b|remove|yes");
    a_week(&school);
}

#[test]
fn a_list_can_be_renamed_and_removed() {
    let school = Player::new();
    school
        .run("menu", "your own|type|Wek 3|owl||rename|Week 3|play")
        .says(&["Week 3: 1 word", "Category: Week 3"]);
    school
        .run("menu", "your own|week 3|remove|no|remove|yes|your own")
        .says(&[
            "Continue: Week 3",
            "1. Week 3",
            "not deleted",
            "1. Open a file",
        ]);
}

#[test]
fn a_renamed_or_removed_player_loses_nothing() {
    let school = Player::with_list("owl");
    school.run("--words list --player Ada", "owl");
    school.run("menu", "sett|player|rename|ada|rename|Ida|new|Ada");
    school
        .run("stats --player Ada", "")
        .says(&["Rounds played: 0"]);
    school.run("menu", "sett|player|rename|ida|remove|yes");
    assert_eq!(school.run("class list", "").out, "word\tAda\nowl\tnew\n");
    school
        .run("menu", "sett|player|new|ida||your rec")
        .says(&["Player: Ida", "Rounds played: 1"]);
}

#[test]
fn leaving_between_two_words_offers_continue() {
    let school = Player::with_list("owl\nwren");
    let first = school.run("--words list", "/giveup|n");
    school.run("--category space", "/quit");
    school.run("resume", "/giveup");
    let second = school.run("menu", "continue|/giveup");
    assert_ne!(
        second.says(&["Continue: list, word 2 of 2"]).answers(),
        first.answers()
    );
}

#[test]
fn a_wrong_answer_is_marked_is_a_miss_and_can_be_practiced() {
    let school = Player::with_list("friend - A friend in need\nowl");
    school.run("test list", "frend|owl|y|friend").says(&[
        "Clue: A ______ in need",
        "f r   e n d\nIt is spelled   f r i e n d\n                    ^\n",
        "Right",
        "You spelled 1 of 2 right.",
        "word 1 of 1",
    ]);
    school
        .run("progress list", "")
        .says(&["friend\tlearning\t1\tfrend"]);
    school.run("--words list", "friend");
    school.run("progress list", "").says(&["friend\tknown\t2"]);
}

#[test]
fn no_name_or_word_is_a_formula_or_shell_syntax() {
    let school = Player::with_list("\"=a;=b\"");
    school.run("test list --player =1+x", "@sum");
    assert_eq!(
        school.run("class list", "").out,
        "word\t'=1+x\n'=a;=b\twrong: @sum\n"
    );
    assert_eq!(school.marks(), ["'=1+x list 0 1 1 1"]);
    let run = school.run("--player $(x)", "/quit");
    assert_eq!(run.out.contains("--player '$(x)'"), cfg!(unix));
    assert!(!run.out.contains("\"$(x)\""));
}

#[test]
fn clues_show_from_the_menu_until_someone_hides_them_and_accents_can_be_exact() {
    let school = Player::with_list("café - A place");
    school
        .run("menu", "your own|open|list|play")
        .says(&["Clue: A place"]);
    school.run("menu", "your own|list|clues|exact");
    let run = school.run("menu --player Ada", "your own|list|play|e");
    assert!(!run.says(&["Incorrect"]).out.contains("Clue: "));
}

#[cfg(unix)]
#[test]
fn a_person_is_asked_who_is_playing_and_takes_a_test_with_the_word_covered() {
    let school = Player::with_list("island\nknee - In your leg");
    school.run("menu", "your own|open|list||sett|player|add|Bo|Ada|");
    let mut tty = Tty::start(&school, "");
    tty.shows(&["Who is playing?"])
        .choose("Bo")
        .shows(&["Player: Bo", ".---."]);
    tty.choose("Your own words")
        .choose("list")
        .choose("Spelling test")
        .shows(&["Look: island"]);
    assert!(
        !tty.type_keys("\r")
            .shows(&["Spell it"])
            .screen()
            .contains("island")
    );
    tty.type_keys("iland\r")
        .shows(&["Wrong"])
        .looks_like("80x24/test");
    tty.type_keys("\rknee\r")
        .shows(&["Next pupil"])
        .go_back()
        .choose("Class report")
        .shows(&["Hardest"])
        .looks_like("80x24/class");
    tty.go_back().choose("Play").shows(&["Bo · Snowman"]);
}

#[cfg(unix)]
#[test]
fn a_listener_hears_the_word_whole_and_spelled_only_afterward() {
    let school = Player::with_list("knee");
    let mut tty = Tty::start(&school, "test list --screen-reader");
    assert!(
        !tty.shows(&["Your word is knee.", "Spell it"])
            .has_written("K, N")
    );
    tty.type_keys("nee\r")
        .shows(&["You typed N, E, E. It is K, N, E, E."]);
}

#[cfg(unix)]
#[test]
fn thirty_five_pupils_and_forty_words_fit_the_window() {
    let letters = |number: u8| {
        format!(
            "{}{}",
            char::from(b'a' + number / 26),
            char::from(b'a' + number % 26)
        )
    };
    let words: String = (0..40)
        .map(|number| format!("spelling{}\n", letters(number)))
        .collect();
    let names: String = (0..35)
        .map(|number| format!("Pupil{}|", letters(number)))
        .collect();
    let school = Player::with_list(&words);
    school.run("menu", &format!("sett|player|add|{names}"));
    school.run("test list --player Pupilbi", &"spelingg|".repeat(40));
    let mut tty = Tty::start(&school, "menu --player Pupilaa");
    tty.choose("Your own words")
        .choose("list")
        .choose("Class report")
        .choose("Scores");
    tty.shows(&["Pupilaa", "Last played", "Pupilbi", "0 of 40"]);
    tty.type_keys("\r")
        .choose("Every pupil")
        .choose("Pupilbe")
        .shows(&["spellingaa", "Pupilbi"]);
    tty.type_keys("\r")
        .shows(&["spellingba", "Pupilbi", "✗ spelingg"]);
}
