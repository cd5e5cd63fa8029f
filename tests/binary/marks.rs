//! Marks that a teacher can trust: sittings, fair marking, and the mark book.

use std::fs;

use calamine::{Data, Reader, Xlsx};

use crate::support::Player;
#[cfg(unix)]
use crate::support::pty::Tty;

/// Of the first sheet.
pub fn cells(school: &Player, name: &str) -> Vec<Vec<Data>> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(school.path(name)).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    sheet.rows().map(<[Data]>::to_vec).collect()
}

/// The verdict on each answer to the first entry of a list, as `+` or `-`.
fn verdicts(list: &str, flags: &str, answers: &str) -> String {
    let verdict = |answer| {
        let run = Player::with_list(list).run(&format!("test list {flags}"), answer);
        if run.after("Right").is_empty() {
            '-'
        } else {
            '+'
        }
    };
    answers.split('|').map(verdict).collect()
}

#[test]
fn a_sitting_is_of_one_list_goes_on_where_it_was_left_and_keeps_its_first_mark() {
    let school = Player::with_list("believe\nowl\nknee");
    fs::write(school.path("later"), "believe\nwren\nhawk").unwrap();
    school.run("test list --player Ada", "belive|owl|knee|n");
    school.run("test later --player Bo", "believe|/quit");
    school
        .run("menu", "your own|later|class")
        .says(&["0 of 2 pupils took"]);
    school
        .run("test later --player Bo", "wren|hork|n")
        .says(&["word 2 of 3", "You spelled 2 of 3"]);
    school
        .run("test list --player Ada", "believe|owl|knee")
        .says(&["3 of 3", "This is a retake"]);
    school.run("test later --player Ada", "believe");
    school.run("menu", "your own|list|check|tick|owl||fix|knee|knees||");
    assert_eq!(
        school.marks(),
        [
            "Ada list 2 3 3 1",
            "Bo later 2 3 3 1",
            "Ada list 3 3 3 2",
            "Ada later 1 1 3 1"
        ]
    );
    school.run("menu", "your own|mark book|every").says(&[
        "Pupil  Average  list        later\n",
        "Ada    67%      2/3 then 3  1 of 3 done\n",
        "Bo     67%                  2/3\n",
    ]);
    school
        .run("menu --screen-reader", "your own|mark book|every")
        .says(&["Ada. Average: 67%. list: 2 of 3 then 3. later: 1 of 3 done"]);
}

#[test]
fn progress_does_not_take_the_words_done_for_the_words_right() {
    let school = Player::with_list("believe\nowl\nknee");
    school.run("test list", "belive|owl|/quit");
    school
        .run("menu", "your own|list|progress")
        .says(&["\nSpelling test: 2 of 3 done\n"]);
}

#[test]
fn practice_after_a_test_promises_only_the_words_that_were_wrong() {
    let run = Player::with_list("believe\nowl\nknee")
        .run("test list", "belive|owl|knee|y|believe|y|believe");
    run.says(&["Next is this word again."]);
    assert_eq!(run.answers(), ["believe", "believe"]);
}

#[test]
fn the_teacher_overrules_either_way_and_sets_a_sitting_aside() {
    let school = Player::with_list("owl\nknee");
    school.run("test list --player Ada", "owl|Knee|n");
    school.run("test list --player Ada", "owl|knee");
    let first = "your own|mark book|a pupil|ada|2";
    school.run("menu", &format!("{first}|knee")).says(&[
        "knee: wrong (Knee)",
        "2 of 2",
        "knee: right, by the teacher (Knee)",
    ]);
    assert_eq!(school.marks(), ["Ada list 2 2 2 1", "Ada list 2 2 2 2"]);
    school.run("menu", &format!("{first}|knee|owl"));
    assert_eq!(school.marks()[0], "Ada list 0 2 2 1");
    school.run("menu", &format!("{first}|set this"));
    assert_eq!(school.marks(), ["Ada list 2 2 2 1"]);
}

#[test]
fn answers_are_marked_as_a_teacher_would() {
    for (list, flags, answers, expected) in [
        ("February\nowl", "", "February|february", "+-"),
        ("February\nMarch", "", "february", "+"),
        ("OWL\nFUß", "--bank de", "owl", "+"),
        ("Hund\nKatze", "--bank de", "Hund|hund", "+-"),
        ("cœur\nx", "", "coeur|cour", "+-"),
        ("oeuf\nx", "", "œuf", "+"),
        ("niño\nx", "--bank es", "ni~o|nin~o|nino", "++-"),
        (
            "castle; lock\tSchloss\nx\ty",
            "",
            "castle|lock|Schloss",
            "++-",
        ),
        ("street, road\tStraße\nx\ty", "", "street|road", "++"),
        ("easy come, easy go\tA saying\nx\ty", "", "easy come", "-"),
        (
            "to take (a photo)\tprendre\nx\ty",
            "",
            "to take a photo|to take|photo",
            "++-",
        ),
        ("ab/holen\nx", "", "abholen|ab|holen", "+--"),
        ("km/h\nx", "", "km/h|h|km", "+--"),
        ("heureux/euse\nx", "", "heureux|heureuse|euse", "++-"),
        ("ami/e\nx", "", "ami|amie|e", "++-"),
        (
            "big - groß\nlarge - groß\nsmall - klein",
            "",
            "large|small",
            "+-",
        ),
        ("big - groß\nlarge - groß", "--ask teacher", "large", "-"),
    ] {
        assert_eq!(verdicts(list, flags, answers), expected, "{list}");
    }
}

#[test]
fn two_words_with_one_clue_can_come_in_either_order_but_each_scores_once() {
    let school = Player::with_list("big - groß\nlarge - groß");
    school
        .run("test list --player Ada", "large|big")
        .says(&["2 of 2"]);
    school.run("test list --player Bo", "large|large|n").says(&[
        "Right! It is large.",
        "Wrong. You typed large. It is big.",
        "1 of 2",
    ]);
    school
        .run("test list --player Cy", "big|big|n")
        .says(&["It is large.", "1 of 2"]);
}

#[test]
fn capitals_are_a_choice_and_can_tell_two_words_apart() {
    let school = Player::with_list("Weg - path\nweg - away");
    school
        .run("test list --player Ada", "weg|weg|n")
        .says(&["Wrong", "Right"]);
    school
        .run("menu", "your own|list|capitals")
        .says(&["Capitals count: on", "Capitals count: off"]);
    school
        .run("test list --player Bo", "weg|WEG")
        .says(&["2 of 2"]);
    assert_eq!(
        school.run("class list", "").out,
        "word\tAda\tBo\nWeg\twrong: weg\tright\nweg\tright\tright\n"
    );
}

#[test]
fn a_clue_keeps_its_answer_and_its_question_and_a_command_is_no_answer() {
    let school = Player::with_list("der Hund - Ein Hund bellt\nhand - die Hand\ntaxi - taxi");
    let run = school.run(
        "test list",
        "?|/oops|help|Hund|/hint|der Hund|??|hand|?|/clue|taxi",
    );
    run.says(&[
        "Clue: Ein ____ bellt",
        "little word",
        "Clue: die Hand",
        "Look: taxi",
        "3 of 3",
    ]);
}

#[test]
fn the_teacher_reads_the_words_out() {
    let school = Player::with_list("owl - The owl hoots\nknee - In your leg");
    let run = school.run("test list --ask teacher", "/quit");
    assert!(
        !run.says(&["\nListen: Word 1 of 2. The ___ hoots\n"])
            .out
            .contains("owl")
    );
    school
        .run("menu", "your own|list|give|read out|words to read|yes")
        .says(&["1. owl", "2. knee", "Saved in"]);
    assert!(
        fs::read_to_string(school.path("list Words to read out.txt"))
            .unwrap()
            .contains("2. knee")
    );
    school
        .run("test list", "owl")
        .says(&["\nListen: Word 2 of 2.\n"]);
    school.run("test list --ask look", "").says(&["Look: knee"]);
}

#[test]
fn the_spreadsheet_has_numbers_for_marks_and_text_for_the_rest() {
    let school = Player::with_list("true\nowl");
    school.run("test list --player Zoë", "true|=owl|n");
    school.run("test list --player =1+x", "true");
    school
        .run("menu", "your own|mark book|save|save")
        .says(&["Mark book.xlsx", "Mark book 2.xlsx"]);
    let text = |text: &str| Data::String(text.into());
    assert_eq!(
        cells(&school, "Mark book.xlsx"),
        [
            [text("Pupil"), text("Average"), text("list, out of 2")],
            [text("=1+x"), Data::Empty, text("1 of 2 done")],
            [text("Zoë"), Data::Float(0.5), Data::Float(1.0)],
        ]
    );
    school.run("menu", "your own|list|class|save");
    let class = cells(&school, "list the class.xlsx");
    assert_eq!(
        [&class[0][4], &class[2][1], &class[2][5]],
        [
            &text("true"),
            &Data::Float(1.0),
            &text("spelled wrong: =owl")
        ]
    );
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

#[test]
fn a_pupils_own_language_does_not_change_how_a_test_is_marked() {
    let school = Player::with_list("Hund - dog\nKatze - cat");
    school.run("menu --bank de", "your own|open|list");
    school
        .run("menu --player Eva", "your own|list|spelling|hund|Katze")
        .says(&["1 of 2 right"]);
}
