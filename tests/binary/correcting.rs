//! Putting a list's reading right from the menu.

use std::fs;

use crate::support::Player;

const OPEN: &str = "your own|open|list";
const HANDOUT: &str = "Room Nine\n\nowl - hoots\nwrne - sings\nThanks\ncod - swims\n";

fn played(player: &Player) -> Vec<String> {
    let report = player.run("progress list", "").out;
    report
        .lines()
        .map(|line| line.split('\t').next().unwrap().into())
        .collect()
}

#[test]
fn a_lists_page_shows_no_word_until_it_is_asked() {
    let player = Player::with_list(HANDOUT);
    let run = player.run("menu", OPEN);
    run.says(&["list: 4 words", "Check the words"]);
    assert!(
        !["owl", "Skipped line", "--column"]
            .iter()
            .any(|text| run.out.contains(text))
    );
}

#[test]
fn corrections_last_survive_an_edit_and_leave_the_file_alone() {
    let player = Player::with_list(HANDOUT);
    let steps = "check|tick|3 5||fix|wrne|wren|is small|owl||-||add|eel|wriggles|";
    player.run("menu", &format!("{OPEN}|{steps}")).says(&[
        "3. Thanks, ticked. (odd: no clue)",
        "5. Room Nine, not ticked",
        "Thanks, not ticked",
        "Added: eel",
    ]);
    assert_eq!(played(&player), ["owl", "wren", "cod", "eel", "Room Nine"]);
    assert_eq!(fs::read_to_string(player.path("list")).unwrap(), HANDOUT);
    player.run("words list", "").says(&["wrne", "Thanks"]);

    fs::write(player.path("list"), "Thanks\nWRNE\n").unwrap();
    assert_eq!(played(&player), ["wren", "eel"]);
    let run = player.run("--words ./list --clues --player Mia", "/giveup|y|/giveup");
    assert!(run.out.contains("Clue: is small") && run.out.contains("Clue: wriggles"));
}

#[test]
fn the_last_word_cannot_be_dropped() {
    let player = Player::with_list("owl");
    player
        .run("menu", &format!("{OPEN}|check|tick|owl||"))
        .says(&["at least one word"]);
}

#[test]
fn columns_are_chosen_by_their_samples_and_hold_everywhere() {
    let player = Player::with_list("dog\tel perro\tle chien\ncat\tel gato\tle chat\n");
    player
        .run(
            "menu",
            &format!("{OPEN}|words|column 2|check|clues from|column 3"),
        )
        .says(&["2. Column 1: dog, cat", "Column 2: el perro, el gato"]);
    assert_eq!(played(&player), ["el perro", "el gato"]);
    player
        .run("--words list --clues", "")
        .says(&["Clue: le ch"]);
    player.run("progress list --column 1", "").says(&["dog"]);
    player
        .run("words list --clue-column 3", "")
        .says(&["dog\t\tle chien"]);
}

#[test]
fn lines_can_come_in_pairs() {
    let player = Player::with_list("dog\nder Hund\ncat\ndie Katze\n");
    player.run("menu", &format!("{OPEN}|words|lines in pairs"));
    assert_eq!(played(&player), ["dog", "cat"]);
}

#[cfg(unix)]
#[test]
fn the_checklist_scrolls_in_a_small_window_and_keeps_its_ticks_through_a_resize() {
    use crate::support::pty::Tty;
    let words: String = ('a'..='t')
        .map(|letter| format!("{letter}ox - a clue\n"))
        .collect();
    let player = Player::with_list(&format!("Room Nine\n\n{words}Thanks\n"));
    let mut tty = Tty::start_with(&player, "", (53, 15), &[]);
    tty.choose("Your own words")
        .choose("Open a file")
        .type_keys("list\r");
    tty.choose("Check the words")
        .choose("Tick")
        .point_at("Thanks")
        .looks_like("53x15/checklist");
    tty.type_keys(" ")
        .shows(&["›   Thanks"])
        .resize(80, 24)
        .settle();
    tty.type_keys("\r").shows(&["list: 20 words"]);
}

#[cfg(unix)]
#[test]
fn typing_a_lists_name_again_offers_that_list() {
    use crate::support::pty::Tty;
    let player = Player::new();
    player.run("menu", "your own|type|Week 13|owl|");
    let mut tty = Tty::start(&player, "");
    tty.choose("Your own words")
        .choose("Type them in")
        .type_keys("Week 13\r");
    tty.choose("Open it").shows(&["Week 13: 1 word"]);
}

#[test]
fn a_person_is_told_of_words_left_out_and_can_split_swap_and_leave_out_a_sheet() {
    let school = Player::with_list("Word,Clue,Extra\nowl,Hoots,wren\ncod,Swims,eel");
    school
        .run("menu", "your own|open|list|see what|wren||")
        .says(&["3 more may be words", "3 words"]);

    let school = Player::with_list("# Sky\nWolke-cloud\nRegen-rain\n# Form\nName");
    school
        .run("words list --split - --column 2", "")
        .says(&["cloud\tSky\tWolke\n"]);
    school.run(
        "menu",
        "your own|open|list|split|-|swap|check|tick the sheets|form||fix|rain|rainy||",
    );
    school
        .run("test list", "cloud|rainy")
        .says(&["Clue: Wolke", "Clue: Regen", "2 of 2 right"]);
    school
        .run("menu", "your own|list|swap|check")
        .says(&["Wolke  cloud\nRegen  rainy\n"]);
    school
        .run("menu", "your own|type|Typed|Ei=egg||split|=|check")
        .says(&["Ei    egg"]);
}

#[test]
fn a_file_that_looks_like_code_can_be_opened_as_lines() {
    let school = Player::with_list("a = [1]\nowl");
    school.run("words list", "").fails(1, "--column lines");
    school.run("menu", "your own|open|list|yes").says(&[
        "as lines anyway?",
        "source code",
        "list: 2 words",
    ]);
    school
        .run("menu", "your own|list")
        .says(&["Words from: whole lines"]);
}
