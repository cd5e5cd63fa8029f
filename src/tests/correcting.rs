//! Putting a list's reading right from the menu.

use super::Computer;

const HANDOUT: &str = "Room Nine\n\nowl - hoots\nwrne - sings\nThanks\ncod - swims\n";

fn played(school: &Computer) -> Vec<String> {
    let word = |line: &str| line.split('\t').next().unwrap().to_owned();
    school.prints("progress list").lines().map(word).collect()
}

#[test]
fn a_lists_page_shows_no_word_until_it_is_asked() {
    Computer::with_list(HANDOUT)
        .open_file("list")
        .says(&["list: 4 words", "Check the words"])
        .never_says(&["owl", "Skipped line", "--column"]);
}

#[test]
fn corrections_last_survive_an_edit_and_leave_the_file_alone() {
    let school = Computer::with_list(HANDOUT);
    school
        .open_file("list")
        .choose("Check the words")
        .switch_words(&["Thanks", "Room Nine"])
        .fix("wrne", "wren", "is small")
        .fix("owl", "", "-")
        .add_word("eel", "wriggles")
        .switch_words(&[])
        .says(&[
            "3. Thanks, ticked. (odd: no clue)",
            "5. Room Nine, not ticked",
            "Added: eel",
            "Thanks, not ticked",
        ]);
    assert_eq!(played(&school), ["owl", "wren", "cod", "eel", "Room Nine"]);
    assert_eq!(school.read("list"), HANDOUT);
    school.script("words list").says(&["wrne", "Thanks"]);

    school.write("list", &HANDOUT.replace("swims", "dives"));
    assert_eq!(played(&school), ["owl", "wren", "cod", "eel", "Room Nine"]);
    let rounds = school.play(
        "--words ./list --clues --player Mia",
        &["/giveup", "y"].repeat(5),
    );
    rounds.says(&["Clue: is small"]).says(&["Clue: wriggles"]);
}

#[test]
fn the_last_word_cannot_be_dropped() {
    let school = Computer::with_list("owl");
    school
        .open_file("list")
        .choose("Check the words")
        .switch_words(&["owl"])
        .says(&["at least one word"]);
}

#[test]
fn columns_are_chosen_by_their_samples_and_hold_everywhere() {
    let school = Computer::with_list("dog\tel perro\tle chien\ncat\tel gato\tle chat\n");
    school
        .open_file("list")
        .choose("Check the words")
        .choose("Words from")
        .says(&["2. Column 1: dog, cat", "Column 2: el perro, el gato"])
        .choose("Column 2")
        .choose("Clues from")
        .choose("Column 3");
    assert_eq!(played(&school), ["el perro", "el gato"]);
    school.start("--words list --clues").says(&["Clue: le ch"]);
    school.script("progress list --column 1").says(&["dog"]);
    school
        .script("words list --clue-column 3")
        .says(&["dog\t\tle chien"]);
}

#[test]
fn lines_can_come_in_pairs() {
    let school = Computer::with_list("dog\nder Hund\ncat\ndie Katze\n");
    school
        .open_file("list")
        .choose("Check the words")
        .choose("Read it another way")
        .says(&["Lines in pairs: 2 words. dog (der Hund); cat (die Katze)"])
        .choose("Lines in pairs");
    assert_eq!(played(&school), ["dog", "cat"]);
}

#[test]
fn typing_a_lists_name_again_offers_that_list() {
    let school = Computer::new();
    school.type_list("Week 13", &["owl"]);
    let again = school.lists_page().choose("Type them in").types("Week 13");
    again.choose("Open it").says(&["Week 13: 1 word"]);
}

#[test]
fn a_person_is_told_of_words_left_out() {
    Computer::with_list("Word,Clue,Extra\nowl,Hoots,wren\ncod,Swims,eel")
        .open_file("list")
        .choose("See what was left out")
        .switch(&["wren"])
        .says(&["3 lines or cells were left out", "3 words"]);
}

#[test]
fn a_list_can_be_split_and_swapped_and_lose_a_sheet() {
    let school = Computer::with_list("# Sky\nWolke-cloud\nRegen-rain\n# Form\nName");
    school
        .script("words list --split - --column 2")
        .says(&["cloud\tSky\tWolke\n"]);
    school
        .open_file("list")
        .choose("Split at \"-\"")
        .choose("Check the words")
        .choose("Swap words and clues")
        .choose("Tick the sheets to play")
        .switch(&["Form"])
        .fix("rain", "rainy", "");
    school.play("test list", &["cloud", "rainy"]).says(&[
        "Clue: Wolke",
        "Clue: Regen",
        "2 of 2 right",
    ]);
    school
        .page_of("list")
        .choose("Check the words")
        .choose("Swap words and clues")
        .says(&["Wolke  cloud\nRegen  rainy\n"]);
}

#[test]
fn a_typed_list_can_be_split() {
    Computer::new()
        .type_list("Typed", &["Ei=egg"])
        .choose("Check the words")
        .choose("Split each line at...")
        .types("=")
        .says(&["Ei    egg"]);
}

#[test]
fn a_file_that_looks_like_code_can_be_opened_as_lines() {
    let school = Computer::with_list("a = [1]\nowl");
    school.script("words list").fails(1, "--column lines");
    school.open_file("list").choose("Yes").says(&[
        "as lines anyway?",
        "source code",
        "list: 2 words",
    ]);
    let check = school
        .page_of("list")
        .choose("Check the words")
        .says(&["Words from: whole lines"]);
    check.choose("Split each line at...").types("=");
    assert_eq!(played(&school), ["a", "owl"]);
}

#[test]
fn a_sign_inside_most_words_brings_up_the_readings_and_one_choice_mends_the_list() {
    let school = Computer::with_list("1&saw&cuts\n2&nail&holds\n3&vice&grips\n");
    assert!(
        school
            .script("words list")
            .err
            .contains("Most words have \"&\" inside them")
    );
    let readings = school.open_file("list").says(&[
        "As it is now: 3 words. 1&saw&cuts",
        "Split at \"&\": 3 words. saw (cuts); nail (holds)",
    ]);
    readings.choose("Split at \"&\"");
    assert_eq!(played(&school), ["saw", "nail", "vice"]);
    school.open_file("list").never_says(&["another way"]);
}

#[test]
fn many_skipped_lines_are_counted_and_bring_up_the_readings() {
    let long = |number| {
        format!(
            "{}|{}\n",
            "abcdefg".split_at(number).0,
            "a long clue ".repeat(9).replace(' ', "_")
        )
    };
    let school = Computer::with_list(&format!(
        "owl\nwren\n{}",
        (1..7).map(long).collect::<String>().replace('|', "#")
    ));
    let page = school
        .open_file("list")
        .says(&["Split at \"#\": 8 words"])
        .go_back();
    page.says(&["6 lines or cells were left out"]);
}

#[test]
fn every_column_that_a_flag_can_name_is_among_the_readings() {
    let school = Computer::with_list("suomi\teesti\ntalo\tmaja\nkoira\tkoer\n");
    let readings = school
        .open_file("list")
        .choose("Check the words")
        .choose("Read it another way");
    readings.choose("Under \"eesti\"");
    assert_eq!(played(&school), ["maja", "koer"]);
    let school = Computer::with_list("Word,Clue,Code\nowl,Hoots,1\ncod,Swims,2\neel,Wriggles,ab\n");
    school
        .open_file("list")
        .choose("Check the words")
        .choose("Words from")
        .says(&["Code: 1, 2, ab"]);
}
