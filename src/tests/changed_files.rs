//! A file that changes is a new list, and a correction belongs to its test.

use super::Computer;

fn lists(school: &Computer) -> Vec<String> {
    let page = school.menu().choose("Your own words");
    let names = page
        .menu()
        .iter()
        .take_while(|name| !["Open a file", "Teacher"].contains(&name.as_str()));
    names.cloned().collect()
}

fn words(school: &Computer, file: &str) -> Vec<String> {
    let word = |line: &str| line.split('\t').next().unwrap().to_owned();
    school
        .prints(&format!("progress {file}"))
        .lines()
        .map(word)
        .collect()
}

fn weeks(count: usize) -> String {
    let week = |number: usize| format!("# Week {number}\n{0}owl\n{0}wrne\n", "a".repeat(number));
    (1..=count).map(week).collect()
}

#[test]
fn a_list_that_was_tested_elsewhere_comes_back_after_its_file_was_overwritten() {
    let (desk, window) = (
        Computer::with_list("one\ntwo\nthree\nfour"),
        Computer::new(),
    );
    desk.open_file("list");
    desk.carry_to(&window);
    window.sit("Ada", "list", &["one", "two", "three", "for"]);
    desk.write("list", "one\ntwo\nthree\nsixteen");
    desk.open_file("list")
        .says(&["list has changed, so this is a new list."]);
    assert_eq!(lists(&desk), ["list"]);
    assert!(desk.carry_to(&window).contains("New lists: list."));
    assert!(window.carry_to(&desk).contains("New lists: list."));
    for school in [&desk, &window] {
        assert_eq!(lists(school), ["list", "list"]);
        school
            .lists_page()
            .choose_number(2)
            .choose("Class report")
            .says(&["x for", "1 of 1 pupil took"]);
    }
}

#[test]
fn two_groups_each_get_this_weeks_words() {
    let mut school = Computer::new();
    school.set_date("2026-03-02");
    school.add_class(&["Ada", "Bo"]);
    for (file, text) in [("red", "cod\neel".into()), ("blue", weeks(1))] {
        school.write(file, &text);
        school.open_file(file);
    }
    school.sit("Ada", "red", &["cod", "eel"]);
    school.sit("Bo", "blue", &["aowl", "awrne"]);
    school.set_date("2026-03-09");
    school.write("red", "hawk\nkite");
    school.write("blue", &weeks(2));
    let page = school
        .lists_page()
        .says(&["Open the test: blue", "Class report: red"]);
    let red = 1 + usize::from(page.out.contains("1. Open the test: blue"));
    page.choose_number(red).choose("Ada").says(&["Look: hawk"]);
    assert_eq!(lists(&school).len(), 3);
}

#[test]
fn a_workbook_that_gains_a_sheet_each_week_is_one_list_that_is_open_at_its_newest_sheet() {
    let school = Computer::with_list(&weeks(1));
    school
        .open_file("list")
        .choose("Check the words")
        .fix("awrne", "awren", "")
        .add_word("extra", "");
    school.test("Ada", &["aowl", "awren", "extra"]);
    for week in 2..=6 {
        school.write("list", &weeks(week));
        let start = "a".repeat(week);
        school
            .test("Ada", &[&format!("{start}owl"), &format!("{start}wrne")])
            .says(&["2 of 2 right"]);
        assert_eq!(lists(&school), ["list"]);
    }
    school
        .page_of("list")
        .says(&["Category: Week 6"])
        .choose("Category")
        .choose("All")
        .choose("Class report")
        .choose("Scores")
        .says(&["Week 2  Week 3  Week 4", "\nAda    3 of 3  2 of 2  2 of 2"]);
    school
        .play(
            "test list --category 1 --player Ada",
            &["aowl", "awren", "extra"],
        )
        .says(&["3 of 3 right", "This is a retake"]);
}

#[test]
fn a_new_list_has_the_old_choices_and_unticked_lines_and_asks_about_an_old_fix() {
    for (answer, word) in [("No", "their"), ("Yes", "there")] {
        let school = Computer::with_list("their\nowl\nThanks");
        let page = school
            .open_file("list")
            .choose("Give the words")
            .choose("Read out by the teacher");
        page.choose("Check the words")
            .switch_words(&["Thanks"])
            .fix("their", "there", "");
        school.write("list", "their\nowl\nwren\nThanks");
        assert_eq!(words(&school, "list"), ["their", "owl", "wren"]);
        school
            .open_file("list")
            .says(&["Do the same here?", "their  there"])
            .choose(answer)
            .says(&["Read out by the teacher"]);
        assert_eq!(words(&school, "list"), [word, "owl", "wren"]);
    }
}

#[test]
fn a_correction_or_an_accepted_spelling_changes_no_other_test() {
    let school = Computer::new();
    for (name, word, typed) in [("first", "there", "there"), ("second", "their", "thier")] {
        school.type_list(name, &[word, "eel"]);
        school.sit("Ada", name, &[typed, "eel"]);
    }
    school.type_list("third", &["there", "cod"]);
    school.sit("Ada", "third", &["thier", "cod"]);
    school
        .page_of("third")
        .choose("Check the words")
        .fix("there", "their", "");
    school
        .class_report("third")
        .choose("Accept a spelling for everyone")
        .switch(&["thier"]);
    assert_eq!(
        school.marks(),
        [
            "Ada first 2 2 2 1",
            "Ada second 1 2 2 1",
            "Ada third 2 2 2 1"
        ]
    );
}

fn with_a_tested_typo() -> Computer {
    let school = Computer::with_list("neccessary\nowl");
    school.test("Ada", &["necessary", "owl"]);
    school.test("Bo", &["neccessary", "owl"]);
    school
}

#[test]
fn after_a_correction_the_teacher_sees_each_verdict_that_would_change_and_can_take_it_all_back() {
    let fix = |school: &Computer, old: &str, new: &str| {
        let page = school
            .page_of("list")
            .choose("Check the words")
            .choose("Fix a word or its clue");
        page.choose(old).types(new).types("")
    };
    for (answer, ada, bo) in [
        ("Yes", 2, 1),
        ("No", 1, 2),
        ("Only those that would be right", 2, 2),
    ] {
        let school = with_a_tested_typo();
        let before = school.marks();
        fix(&school, "neccessary", "necessary")
            .says(&[
                "Ada    necessary  necessary   right",
                "Bo     necessary  neccessary  wrong",
            ])
            .choose(answer);
        assert_eq!(
            school.marks(),
            [
                format!("Ada list {ada} 2 2 1"),
                format!("Bo list {bo} 2 2 1")
            ]
        );
        school.class_report("list").says(&[if bo == 2 {
            "+ neccessary"
        } else {
            "x neccessary"
        }]);
        let back = fix(&school, "necessary", "neccessary");
        if answer != "No" {
            back.choose("Yes");
        }
        assert_eq!(school.marks(), before);
        school
            .test("Ada", &["neccessary", "owl"])
            .says(&["2 of 2 right", "This is a retake"]);
    }
}

#[test]
fn a_tested_file_that_comes_back_respelled_is_a_correction_if_the_teacher_says_so() {
    for (answer, count, attempt) in [("Yes", 1, 2), ("No", 2, 1)] {
        let school = with_a_tested_typo();
        school.write("list", "necessary\nowl");
        let page = school
            .open_file("list")
            .says(&["Is this a correction?", "neccessary  necessary"])
            .choose(answer);
        if answer == "Yes" {
            page.says(&["Change these 2 verdicts?"])
                .choose("Yes")
                .never_says(&["new list"]);
            assert_eq!(school.marks(), ["Ada list 2 2 2 1", "Bo list 1 2 2 1"]);
        }
        assert_eq!(lists(&school).len(), count);
        school.test("Ada", &["necessary", "owl"]);
        assert_eq!(school.marks()[2], format!("Ada list 2 2 2 {attempt}"));
    }
    let school = with_a_tested_typo();
    school.write("list", "important\nowl");
    school
        .open_file("list")
        .says(&["a new list"])
        .never_says(&["correction"]);
}

#[test]
fn an_unfinished_test_goes_on_with_the_corrected_word() {
    let school = Computer::with_list("owl\nwrne");
    school.test("Ada", &["owl"]);
    school
        .page_of("list")
        .choose("Check the words")
        .fix("wrne", "wren", "");
    school
        .test("Ada", &["wren"])
        .says(&["Look: wren", "2 of 2 right"]);
}

#[test]
fn a_merge_tells_of_a_mark_that_has_moved_and_a_pupil_who_is_back() {
    let (desk, window) = (Computer::with_list("owl"), Computer::new());
    desk.test("Ada", &["owl"]);
    desk.play("--words list --player Bo", &["owl"]);
    desk.remove("Bo");
    desk.carry_to(&window);
    desk.menu_as("Bo").choose("Yes");
    assert_eq!(
        desk.carry_to(&window),
        "Brought in one copy.\nPupils who are back: Bo.\n"
    );
    desk.mark_book()
        .choose("A pupil's answers")
        .choose("Ada")
        .choose("Give this test to another pupil")
        .choose("Bo");
    assert_eq!(
        desk.carry_to(&window),
        "Brought in one copy.\nOne mark has changed.\n"
    );
    assert_eq!(
        desk.carry_to(&window),
        "Brought in one copy.\nThere was nothing new.\n"
    );
}

/// What release 3.0 printed for the fixture, but for Ada's second list. It called that a retake of her
/// first, because "there" had been corrected to "their" in the third.
const RELEASED_MARKS: [&str; 11] = [
    "Ada birds 2 3 3 1",
    "Bo birds 3 3 3 1",
    "Bo birds 3 3 3 2",
    "Ada first 2 2 2 1",
    "Ada second 1 2 2 1",
    "Bo third 2 2 2 1",
    "Ada term, Week 1 2 2 2 1",
    "Bo term, Week 2 1 2 2 1",
    "Ada spell 2 3 3 1",
    "Bo spell 3 3 3 1",
    "Bo red 5 5 5 1",
];

#[test]
fn a_database_of_version_2_shows_the_same_marks_and_its_copies_still_merge() {
    let school = Computer::with_fixture("database-2-school");
    assert_eq!(school.marks(), RELEASED_MARKS);
    assert_eq!(
        lists(&school),
        ["red", "spell", "term", "third", "second", "first", "birds"]
    );
    // Its file was corrected between these two sittings, which are still of one test.
    school
        .class_report("spell")
        .says(&["2 of 2 pupils took the test"]);
    school.class_report("birds").says(&["wren ", "+ wrne"]);
    school.start("resume").says(&["word 1 of 5"]);
    // The copy has a test of the words that red had before its file was overwritten.
    let summary = school.prints("merge home/copy.db");
    assert_eq!(
        summary,
        "Brought in one copy.\nOne test came in.\nNew pupils: Cy.\nNew lists: red.\n"
    );
    let (other, stick) = (Computer::new(), Computer::with_fixture("database-2-school"));
    for copy in ["copy.db", "snowman.db"] {
        other.prints(&format!(
            "merge '{}'",
            stick.path("home").join(copy).display()
        ));
    }
    assert_eq!(other.marks(), school.marks());
    assert_eq!(lists(&other).len(), 8);
    assert!(school.marks().contains(&"Cy red 4 5 5 1".into()) && school.marks().len() == 12);
}
