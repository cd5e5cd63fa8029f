//! A class's commands, and its pages in a real terminal.

use crate::support::Player;
#[cfg(unix)]
use crate::support::pty::Tty;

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
    let run = school.run("--player $(x)", "q|/quit");
    assert_eq!(run.out.contains("--player '$(x)'"), cfg!(unix));
    assert!(!run.out.contains("\"$(x)\""));
}

#[cfg(unix)]
#[test]
fn a_person_is_asked_who_is_playing_and_takes_a_test_with_the_word_covered() {
    let school = Player::with_list("island\nknee - In your leg");
    school.menu(&["Your own words", "Open a file", "list"]);
    school.menu(&["Settings", "Player", "Add a class", "Bo", "Ada", ""]);
    let mut tty = Tty::start(&school, "");
    tty.shows(&["Who is playing?"])
        .choose("Bo")
        .shows(&["Player: Bo", ".---."]);
    tty.choose("Your own words")
        .choose("list")
        .choose("Spelling test")
        .shows(&["Look: island"]);
    assert!(!tty.go_on().shows(&["Spell it"]).screen().contains("island"));
    tty.type_keys("iland\r")
        .shows(&["Wrong"])
        .looks_like("80x24/test");
    tty.type_keys("knee\r")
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
    school.menu(&["Settings", "Player", "Add a class", &names]);
    school.run("test list --player Pupilbi", &"spelingg|".repeat(40));
    let mut tty = Tty::start(&school, "menu --player Pupilaa");
    tty.choose("Your own words")
        .choose("list")
        .choose("Class report")
        .choose("Scores");
    tty.shows(&["Pupilaa", "Last played", "Pupilbi", "0 of 40"]);
    tty.go_on()
        .choose("Every pupil")
        .choose("Pupilbe")
        .shows(&["spellingaa", "Pupilbi"]);
    tty.go_on().shows(&["spellingba", "Pupilbi", "✗ spelingg"]);
}

#[cfg(unix)]
#[test]
fn a_workbook_is_tested_a_week_at_a_time_and_the_clue_stays_for_the_article() {
    let school = Player::with_list("# Week 1\nowl - Hoots\n# Week 2\nder Hund - dog");
    school.run("test list --player Ada --category 1", "owl");
    let mut tty = Tty::start(&school, "test list --player Ada");
    tty.choose("Week 2").shows(&["word 1 of 1"]);
    tty.type_keys("Hund\r").shows(&["Clue: dog", "little word"]);
    tty.type_keys("der Hund\r").shows(&["1 of 1 right"]);
    Tty::start(&school, "marks").shows(&["list, Week 1  list, Week 2", "100%"]);
}

#[cfg(unix)]
#[test]
fn the_checklist_scrolls_in_a_small_window_and_keeps_its_ticks_through_a_resize() {
    let words: String = ('a'..='t')
        .map(|letter| format!("{letter}ox - a clue\n"))
        .collect();
    let player = Player::with_list(&format!("Room Nine\n\n{words}thanks\n"));
    let mut tty = Tty::start_with(&player, "", (53, 15), &[]);
    tty.choose("Your own words")
        .choose("Open a file")
        .type_keys("list\r");
    tty.choose("Check the words")
        .choose("Tick")
        .point_at("thanks")
        .looks_like("53x15/checklist");
    tty.type_keys(" ")
        .shows(&["›   thanks"])
        .resize(80, 24)
        .settle();
    tty.type_keys("\r").shows(&["list: 20 words"]);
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
fn the_class_and_its_marks_are_printed_with_tabs() {
    let school = Player::with_list("knee - In your leg\ncafé");
    school.run("--words list --player Cy", "/giveup|y|/giveup");
    school.run("test list --player Omar", "nee||café|n");
    assert_eq!(
        school.run("class list", "").out,
        "word\tCy\tOmar\nknee\tlearning\twrong: nee\ncafé\tlearning\tright\n"
    );
    assert_eq!(school.marks(), ["Omar list 1 2 2 1"]);
    school.run("pin", "").says(&["There is no PIN."]);
}

#[test]
fn a_script_ticks_words_by_number_or_by_name() {
    let school = Player::with_list("owl\nwren\nhawk\nkite");
    let tick = [
        "Your own words",
        "Open a file",
        "list",
        "Check the words",
        "Tick the words to play",
        "1 3",
        "kite",
        "*",
        "wren",
        "",
    ];
    school.menu(&tick).says(&[
        "1. owl, not ticked",
        "3. hawk, not ticked",
        "4. kite, not ticked",
        "list: 3 words",
    ]);
}

#[cfg(unix)]
#[test]
fn a_dragged_file_is_found_whatever_spaces_and_accents_its_name_has() {
    let (player, name) = (Player::new(), "two  spaces\u{a0}e\u{301}.txt");
    std::fs::write(player.path(name), "owl\nwren").unwrap();
    let mut tty = Tty::start(&player, "");
    tty.choose("Your own words")
        .choose("Open a file")
        .shows(&["File ›"]);
    tty.type_keys(&format!("\x1b[200~'{name}' \x1b[201~\r"))
        .shows(&["2 words"]);
}
