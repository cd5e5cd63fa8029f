//! A test is its words, and the teacher gives it.

use std::io::Read;

use super::Computer;

const WEEK: &str = "island\nneccessary\nknee\n";

fn with_a_class(list: &str) -> Computer {
    let school = Computer::with_list(list);
    school.open_file("list");
    school.add_class(&["Ada", "Harry", "Jack"]);
    school
}

#[test]
fn the_same_words_are_one_test_whatever_they_are_called() {
    let school = Computer::with_list("owl\nwren\n");
    school.test("Ada", &["owl", "ren"]);
    school.write("term", "# Week 1\ncod\neel\n# Week 2\nwren\nowl\n");
    school
        .start("test term --player Ada")
        .choose("Week 2")
        .says(&["(term, Week 2)"])
        .types_each(&["wren", "owl"])
        .says(&["This is a retake"]);
    school
        .start("test term --player Bo")
        .choose("Week 2")
        .types_each(&["wren", "owl"]);
    let book = school.mark_book().choose("Every pupil and test");
    assert_eq!(book.after("Pupil"), ["  Average  term, Week 2"]);
    book.says(&["1/2 then 2"]);
    school
        .class_report("term")
        .says(&["2 of 2 pupils took the test"]);
}

#[test]
fn a_file_that_keeps_most_of_its_words_is_a_new_test() {
    let school = Computer::with_list(WEEK);
    school.test("Ada", &["island", "neccessary", "knee"]);
    school.write("list", "island\nneccessary\nwrist\n");
    school.script("class list").never_says(&["right"]);
    school.open_file("list").says(&["so this is a new list"]);
    school
        .class_report("list")
        .says(&["0 of 1 pupil took the test"]);
    school.test("Ada", &["island", "neccessary", "rist"]);
    assert_eq!(school.marks(), ["Ada list 3 3 3 1", "Ada list 2 3 3 1"]);
}

#[test]
fn a_word_that_is_corrected_in_the_file_is_the_same_word() {
    let school = Computer::with_list(WEEK);
    school.test("Ada", &["island", "neccessary", "knee"]);
    school.write("list", "necessary\nisland\nknee\n");
    school.open_file("list").choose("Yes").choose("No");
    school.test("Ada", &["necessary", "island", "knee"]);
    assert_eq!(school.marks(), ["Ada list 3 3 3 1", "Ada list 3 3 3 2"]);
}

#[test]
fn with_a_pin_a_test_gives_a_mark_only_on_the_day_and_the_computer_that_it_was_opened() {
    let (mut school, other) = (with_a_class("owl"), Computer::new());
    let practice = |computer: &Computer| {
        let page = computer
            .menu_as("Ada")
            .choose("list")
            .says(&["Spelling test: practice, with no mark"]);
        page.choose("Spelling test")
            .types("owl")
            .says(&["Practice test", "gives no mark"]);
    };
    practice(&school);
    school.test("Ada", &["owl"]).says(&["gives no mark"]);
    let names = school
        .lists_page()
        .choose("Open the test")
        .says(&["open today"]);
    names.choose("Jack").types("owl").says(&["Next pupil"]);
    school
        .menu()
        .choose("Your own words")
        .choose("list")
        .choose("Spelling test")
        .says(&["choose your name first"])
        .types("owl");
    school.carry_to(&other);
    practice(&other);
    school.set_date("2099-01-01");
    practice(&school);
    assert_eq!(school.marks(), ["Jack list 1 1 1 1"]);
}

#[test]
fn a_late_pupil_is_given_an_earlier_sheet_and_the_others_keep_theirs() {
    let school = with_a_class("# Week 1\nowl\n# Week 2\ncod\n");
    school.page_of("list").choose("Category").choose("Week 2");
    let open = |week: &str| school.lists_page().choose("Open the test").choose(week);
    open("Week 1").choose("Ada").types("owl");
    open("Week 2");
    school
        .menu_as("Ada")
        .choose("list")
        .choose("Spelling test")
        .says(&["Look: cod"]);
    school
        .page_of("list")
        .says(&["Category: Week 2"])
        .choose("Close the test");
    school
        .menu_as("Jack")
        .choose("list")
        .choose("Spelling test")
        .says(&["Practice test", "Look: cod"]);
}

#[test]
fn a_test_that_is_read_out_takes_one_line_for_each_word_and_tells_at_the_end() {
    let school = Computer::with_list("der Hund\nheld\nknee\n");
    let test = school
        .start("test list --ask teacher")
        .types_each(&["Hund", "help"]);
    let test = test
        .never_says(&["Wrong", "Right", "der Hund", "held"])
        .says(&["Word 3 of 3"]);
    test.types("knee")
        .says(&["der Hund  Hund\nheld      help", "1 of 3 right"]);
}

#[test]
fn a_spelling_that_is_accepted_holds_for_answers_that_are_merged_later() {
    let [desk, second, third] = [(); 3].map(|()| Computer::with_list(WEEK));
    desk.open_file("list")
        .choose("Check the words")
        .fix("neccessary", "necessary", "");
    second.test("Ada", &["island", "necessary", "knee"]);
    third.test("Bo", &["island", "necessary", "nee"]);
    second.carry_to(&desk);
    let spellings = || {
        desk.class_report("list")
            .choose("Accept a spelling for everyone")
    };
    spellings().says(&["x necessary"]).switch(&["necessary"]);
    third.carry_to(&desk);
    desk.carry_to(&third);
    for computer in [&desk, &third] {
        assert_eq!(computer.marks(), ["Ada list 3 3 3 1", "Bo list 2 3 3 1"]);
    }
    desk.script("progress list --player Ada")
        .never_says(&["learning"]);
    spellings().switch(&["necessary"]);
    assert_eq!(desk.marks(), ["Ada list 2 3 3 1", "Bo list 1 3 3 1"]);
}

#[test]
fn a_sitting_is_given_to_the_pupil_who_took_it_and_an_old_copy_does_not_undo_that() {
    let (school, old) = (with_a_class("owl"), Computer::new());
    school.sit("Jack", "list", &["oul"]);
    school.sit("Jack", "list", &["owl"]);
    school.carry_to(&old);
    let sittings = school
        .mark_book()
        .choose("A pupil's answers")
        .choose("Jack");
    sittings
        .choose_number(2)
        .choose("Give this test to another pupil")
        .choose("Harry");
    old.carry_to(&school);
    assert_eq!(school.marks(), ["Harry list 0 1 1 1", "Jack list 1 1 1 1"]);
    school.remove("Harry");
    school
        .mark_book()
        .choose("Every pupil and test")
        .says(&["Harry (left)"]);
    school.erase("Harry");
    old.carry_to(&school);
    assert_eq!(school.marks(), ["Jack list 1 1 1 1"]);
}

#[test]
fn a_clue_keeps_its_word_back_and_a_gap_that_starts_a_sentence_takes_a_capital() {
    let school = Computer::with_list(
        "adventure\tAdventure is waiting.\ncarry\tShe carried it home.\nmake\tHe is making tea.\nabandon\ta-ban-don\n",
    );
    let test = school.test("Ada", &["Adventure", "Carry", "make", "abandon"]);
    test.never_says(&["carried", "making", "a-ban"]).says(&[
        "Right! It is adventure",
        "Wrong. You typed Carry",
        "Look: abandon",
    ]);
    school.class_report("list").says(&["Last played  never"]);
}

#[test]
fn the_mark_book_prints_one_page_wide_and_has_a_page_for_each_pupil() {
    let school = Computer::with_list("owl\nwren\n");
    school.test("Ada", &["owl", "ren"]);
    school.test("Bo", &["owl", "wren"]);
    std::fs::create_dir(school.path("stick")).unwrap();
    school
        .mark_book()
        .choose("Save as a spreadsheet")
        .types("stick");
    let mut file =
        zip::ZipArchive::new(std::fs::File::open(school.path("stick/Mark book.xlsx")).unwrap())
            .unwrap();
    for (part, piece) in [
        ("workbook", "name=\"Each pupil\""),
        ("workbook", "'Mark book'!$A:$A,'Mark book'!$1:$1"),
        (
            "worksheets/sheet1",
            "scale=\"85\" orientation=\"landscape\"",
        ),
        ("worksheets/sheet3", "<brk id=\"2\""),
        ("sharedStrings", "wren (ren)"),
    ] {
        let mut xml = String::new();
        file.by_name(&format!("xl/{part}.xml"))
            .unwrap()
            .read_to_string(&mut xml)
            .unwrap();
        assert!(xml.contains(piece), "{piece} is not in {xml}");
    }
}

#[test]
fn each_group_finds_its_list_at_the_top() {
    let school = with_a_class("owl\nwren");
    school.write("list.txt", "owl\ncod\n");
    school.open_file("list.txt");
    school
        .menu_as("Ada")
        .says(&["1. list: with \"cod\"\n2. list: with \"wren\"\n3. Play"]);
}

#[test]
fn the_note_about_guesses_goes_once_the_words_are_checked() {
    let school = Computer::with_list("Week 3 spelling words\n\nowl\nwren\n");
    school
        .open_file("list")
        .says(&["I skipped"])
        .choose("Check the words");
    school.page_of("list").never_says(&["I skipped"]);
}

#[test]
fn a_register_gives_first_names_with_an_initial_where_two_are_alike() {
    let school = Computer::new();
    school.write(
        "class.csv",
        "Class 4B register,\nSurname,Forename\nOkafor,Sam\nLee,Mia\nBaker,Sam\nBell,Sam\n",
    );
    school
        .players_page()
        .choose("Add a class")
        .types("class.csv")
        .switch(&[])
        .types("");
    assert_eq!(school.pupils(), ["Mia", "Sam Ba", "Sam Be", "Sam O"]);
    school.write("more.txt", "Kit\nJo\nKit\n");
    school
        .players_page()
        .choose("Add a class")
        .types("more.txt")
        .switch(&[])
        .says(&["Kit comes twice"]);
}
