//! Marks that a teacher can trust: sittings, fair marking, and the mark book.

use calamine::{Data, Reader, Xlsx};

use super::Computer;
use crate::environment::Clock;

/// Of the first sheet.
fn cells(school: &Computer, name: &str) -> Vec<Vec<Data>> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(school.path(name)).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    sheet.rows().map(<[Data]>::to_vec).collect()
}

/// The verdict on each answer to the first entry of a list, as `+` or `-`.
fn verdicts(list: &str, flags: &str, answers: &str) -> String {
    let verdict = |answer| {
        let run = Computer::with_list(list).play(&format!("test list {flags}"), &[answer]);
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
    let school = Computer::with_list("believe\nowl\nknee");
    school.write("later", "believe\nwren\nhawk");
    school.test("Ada", &["belive", "owl", "knee", "n"]);
    school.play("test later --player Bo", &["believe", "/quit"]);
    school.class_report("later").says(&["0 of 2 pupils took"]);
    school
        .play("test later --player Bo", &["wren", "hork", "n"])
        .says(&["word 2 of 3", "You spelled 2 of 3"]);
    school
        .test("Ada", &["believe", "owl", "knee"])
        .says(&["3 of 3", "This is a retake"]);
    school.play("test later --player Ada", &["believe"]);
    school
        .page_of("list")
        .choose("Check the words")
        .switch_words(&["owl"])
        .fix("knee", "knees", "");
    assert_eq!(
        school.marks(),
        [
            "Ada list 2 3 3 1",
            "Bo later 2 3 3 1",
            "Ada list 3 3 3 2",
            "Ada later 1 1 3 1"
        ]
    );
    school.mark_book().choose("Every pupil and test").says(&[
        "Pupil  Average  list        later\n",
        "Ada    67%      2/3 then 3  1 of 3 done\n",
        "Bo     67%                  2/3\n",
    ]);
    school
        .start("menu --screen-reader")
        .choose("No name")
        .choose("Your own words")
        .choose("Mark book")
        .choose("Every pupil and test")
        .says(&["Ada. Average: 67%. list: 2 of 3 then 3. later: 1 of 3 done"]);
}

#[test]
fn progress_does_not_take_the_words_done_for_the_words_right() {
    let school = Computer::with_list("believe\nowl\nknee");
    school.play("test list", &["belive", "owl", "/quit"]);
    school
        .page_of("list")
        .choose("Progress")
        .says(&["\nSpelling test: 2 of 3 done\n"]);
}

#[test]
fn practice_after_a_test_promises_only_the_words_that_were_wrong() {
    let run = Computer::with_list("believe\nowl\nknee").play(
        "test list",
        &["belive", "owl", "knee", "y", "believe", "y", "believe"],
    );
    let run = run.says(&["Next is this word again."]);
    assert_eq!(run.answers(), ["believe", "believe"]);
}

#[test]
fn the_teacher_overrules_either_way_and_sets_a_sitting_aside() {
    let school = Computer::with_list("owl\nknee");
    school.test("Ada", &["owl", "Knee", "n"]);
    school.test("Ada", &["owl", "knee"]);
    let first_attempt = || {
        school
            .mark_book()
            .choose("A pupil's answers")
            .choose("Ada")
            .choose_number(2)
    };
    first_attempt().choose("knee").says(&[
        "knee: wrong (Knee)",
        "2 of 2",
        "knee: right, by the teacher (Knee)",
    ]);
    assert_eq!(school.marks(), ["Ada list 2 2 2 1", "Ada list 2 2 2 2"]);
    first_attempt().choose("knee").choose("owl");
    assert_eq!(school.marks()[0], "Ada list 0 2 2 1");
    first_attempt().choose("Set this test aside");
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
    let school = Computer::with_list("big - groß\nlarge - groß");
    school.test("Ada", &["large", "big"]).says(&["2 of 2"]);
    school.test("Bo", &["large", "large", "n"]).says(&[
        "Right! It is large.",
        "Wrong. You typed large. It is big.",
        "1 of 2",
    ]);
    school
        .test("Cy", &["big", "big", "n"])
        .says(&["It is large.", "1 of 2"]);
}

#[test]
fn capitals_are_a_choice_and_can_tell_two_words_apart() {
    let school = Computer::with_list("Weg - path\nweg - away");
    school
        .test("Ada", &["weg", "weg", "n"])
        .says(&["Wrong", "Right"]);
    school
        .page_of("list")
        .choose("Capitals count")
        .says(&["Capitals count: on", "Capitals count: off"]);
    school.test("Bo", &["weg", "WEG"]).says(&["2 of 2"]);
    assert_eq!(
        school.prints("class list"),
        "word\tAda\tBo\nWeg\twrong: weg\tright\nweg\tright\tright\n"
    );
}

#[test]
fn a_clue_keeps_its_answer_and_its_question_and_a_command_is_no_answer() {
    let school = Computer::with_list("der Hund - Ein Hund bellt\nhand - die Hand\ntaxi - taxi");
    let run = school.play(
        "test list",
        &[
            "?", "/oops", "help", "Hund", "/hint", "der Hund", "??", "hand", "?", "/clue", "taxi",
        ],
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
    let school = Computer::with_list("owl - The owl hoots\nknee - In your leg");
    let run = school.play("test list --ask teacher", &["/quit"]);
    assert!(
        !run.says(&["\nListen: Word 1 of 2. The ___ hoots\n"])
            .out
            .contains("owl")
    );
    school
        .page_of("list")
        .choose("Give the words")
        .choose("Read out by the teacher")
        .choose("Words to read out")
        .choose("Yes")
        .says(&["1. owl", "2. knee", "Saved in"]);
    assert!(
        school
            .read("list Words to read out.txt")
            .contains("2. knee")
    );
    school
        .play("test list", &["owl"])
        .says(&["\nListen: Word 2 of 2.\n"]);
    school
        .play("test list --ask look", &[])
        .says(&["Look: knee"]);
}

#[test]
fn the_spreadsheet_has_numbers_for_marks_and_text_for_the_rest() {
    let school = Computer::with_list("true\nowl");
    school.test("Zoë", &["true", "=owl", "n"]);
    school.play("test list --player =1+x", &["true"]);
    school
        .mark_book()
        .choose("Save as a spreadsheet")
        .types("")
        .choose("Save as a spreadsheet")
        .types("")
        .says(&["Mark book.xlsx", "Mark book 2.xlsx"]);
    let text = |text: &str| Data::String(text.into());
    assert_eq!(
        cells(&school, "Mark book.xlsx"),
        [
            [
                text("Pupil"),
                text("Average"),
                text(&format!("{}\nlist, out of 2", Clock::default().today()))
            ],
            [text("=1+x"), Data::Empty, text("1 of 2 done")],
            [text("Zoë"), Data::Float(0.5), Data::Float(1.0)],
        ]
    );
    school
        .class_report("list")
        .choose("Save as a spreadsheet")
        .types("");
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

#[test]
fn a_pupils_own_language_does_not_change_how_a_test_is_marked() {
    let school = Computer::with_list("Hund - dog\nKatze - cat");
    school
        .start("menu --bank de")
        .choose("Your own words")
        .choose("Open a file")
        .types("list");
    school
        .sit("Eva", "list", &["hund", "Katze"])
        .says(&["1 of 2 right"]);
}
