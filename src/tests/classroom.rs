//! A teacher's week: one list, several pupils, a spelling test and the class report.

use super::Computer;

fn a_week(school: &Computer) {
    school.write("Spellings.txt", "knee - In your leg\ncafé");
    school.add_class(&["Cy", "Omra", "Omar"]);
    school.open_file("Spellings.txt");
    let letters = ["k", "n", "c", "a", "f", "e"];
    let mut cy = school.menu_as("Cy").choose("Spellings").choose("Play");
    // Either word can come first.
    for _round in 0..2 {
        for letter in letters {
            if !cy.out.ends_with("for the menu):\n") {
                cy = cy.types(letter);
            }
        }
        cy = cy.types("y");
    }
    cy.says(&["1. Spellings", "Player: Cy"]);
    school.sit("Omra", "Spellings", &["nee", "cafe"]).says(&[
        "Clue: In your leg",
        "Wrong. You typed nee. It is knee.",
        "Look: café",
        "Wrong",
        "You spelled 0 of 2 right.",
    ]);
    school.join("Omra", "Omar");
    school.sit("Omar", "Spellings", &["knee"]).says(&["Right"]);
    school
        .class_report("Spellings")
        .says(&[
            "Spellings: the class",
            "Omar",
            "x cafe",
            "0 of 2",
            "today",
            "Hardest: knee and café.",
        ])
        .choose("Save as a spreadsheet")
        .types("")
        .choose("Save as a spreadsheet")
        .types("")
        .says(&["Spellings the class 2.xlsx"]);
    school
        .script("stats --player Omar")
        .says(&["Player: Omar", "Rounds played: 0"]);
}

#[test]
fn the_whole_week_on_a_new_computer() {
    let school = Computer::new();
    a_week(&school);
    assert_eq!(school.pupils(), ["Cy", "Omar"]);
    assert_eq!(
        school.prints("class Spellings.txt"),
        "word\tCy\tOmar\nknee\tknown\twrong: nee\ncafé\tknown\twrong: cafe\n"
    );
    assert_eq!(
        school.prints("progress Spellings.txt --player Omra"),
        "knee\tlearning\t0\tnee\ncafé\tlearning\t0\tcafe\n"
    );
}

#[test]
fn the_whole_week_on_a_released_versions_folder_that_has_moved() {
    let school = Computer::with_fixture("players-1");
    let lists = school.menu_as("Bo").choose("Your own words");
    assert!(
        ["Week 12", "Bears", "Hearts"]
            .iter()
            .all(|list| lists.offers(list))
    );
    school
        .start("resume --player Ada")
        .says(&["Word: ё _ и _"])
        .never_says(&["has gone"]);
    school
        .script("stats --player o’brien")
        .says(&["Rounds played: 4"]);
    school.write("list", "owl");
    assert_eq!(
        school.prints("class list"),
        "word\tAda\tBo\tO'Brien\nowl\tnew\tnew\tknown\n"
    );
    school.remove("O'Brien");
    a_week(&school);
}

#[test]
fn a_list_can_be_renamed_and_removed() {
    let school = Computer::new();
    let page = school.type_list("Wek 3", &["owl"]);
    page.choose("Rename this list")
        .types("Week 3")
        .choose("Play")
        .types("z")
        .says(&["Week 3: 1 word", "Category: Week 3"]);
    school
        .page_of("Week 3")
        .choose("Remove this list")
        .choose("No")
        .choose("Remove this list")
        .choose("Yes")
        .choose("Your own words")
        .says(&[
            "Continue: Week 3",
            "1. Week 3",
            "not deleted",
            "1. Open a file",
        ]);
}

#[test]
fn a_renamed_or_removed_player_loses_nothing() {
    let school = Computer::with_list("owl");
    school.play("--words list --player Ada", &["owl"]);
    school.rename("Ada", "Ida");
    school.players_page().choose("New player").types("Ada");
    school
        .script("stats --player Ada")
        .says(&["Rounds played: 0"]);
    school.remove("Ida");
    assert_eq!(school.prints("class list"), "word\tAda\nowl\tnew\n");
    let returning = school.players_page().choose("New player").types("ida");
    returning
        .says(&["Is this the ida who was removed?"])
        .choose("Yes")
        .go_back()
        .choose("Your record")
        .says(&["Player: Ida", "Rounds played: 1"]);
}

#[test]
fn leaving_between_two_words_offers_continue() {
    let school = Computer::with_list("owl\nwren");
    let first = school.play("--words list", &["/giveup", "n"]);
    school.play("--category space", &["/quit"]);
    school.play("resume", &["/giveup"]);
    let second = school
        .menu()
        .says(&["Continue: list, word 2 of 2"])
        .choose("Continue");
    assert_ne!(second.types("/giveup").answers(), first.answers());
}

#[test]
fn clues_show_from_the_menu_until_someone_hides_them_and_accents_can_be_exact() {
    let school = Computer::with_list("café - A place");
    school
        .open_file("list")
        .choose("Play")
        .says(&["Clue: A place"]);
    school
        .page_of("list")
        .choose("Clues")
        .choose("Exact accents");
    let round = school
        .menu_as("Ada")
        .choose("Your own words")
        .choose("list")
        .choose("Play");
    round
        .types("e")
        .says(&["Incorrect"])
        .never_says(&["Clue: "]);
}

#[test]
fn with_a_pin_a_pupil_reaches_no_word_and_no_mark() {
    let school = Computer::with_list("owl - Hoots");
    school
        .add_class(&["Ada", "Bo"])
        .says(&["The teacher's PIN is"]);
    school.open_file("list");
    let page = school.menu_as("Ada").choose("list");
    assert_eq!(
        page.menu(),
        ["Play", "Spelling test", "Progress", "Teacher", "Back"]
    );
    let page = page
        .choose("Progress")
        .choose("Teacher")
        .types("guess")
        .says(&["not the PIN"])
        .go_back();
    assert!(!page.never_says(&["owl"]).offers("Class report"));
}
