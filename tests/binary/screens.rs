//! Whole screens, compared with the text files in tests/screens.

use crate::support::Player;
use crate::support::pty::Tty;

const LIST: &str = "# Pizza toppings\nolives - Black or green\n";

fn tour(columns: u16, rows: u16) {
    let player = Player::with_list(LIST);
    let file = |screen: &str| format!("{columns}x{rows}/{screen}");
    let mut tty = Tty::start_with(&player, "", (columns, rows), &[]);
    tty.shows(&["Quit"]).looks_like(&file("menu"));
    tty.choose("Your own words").choose("Open a file");
    tty.type_keys("list\r").shows(&["› Play"]);
    tty.looks_like(&file("preview"));
    tty.choose("Play").type_keys("o\rz\r").shows(&["Missed  z"]);
    tty.looks_like(&file("round"));
    tty.type_keys("olives\r").shows(&["You win"]);
    tty.looks_like(&file("win"));
    tty.type_keys("y\re\r/giveup\r").shows(&["You lose"]);
    tty.looks_like(&file("loss"));
    tty.type_keys("m\r").choose("Your record");
    tty.shows(&["Rounds played"]).looks_like(&file("record"));
}

#[test]
fn an_ordinary_window() {
    tour(80, 24);
}

#[test]
fn a_zoomed_window() {
    tour(53, 15);
}

/// Plain mode only appends, so one tall window holds the whole visit.
fn tour_in_lines(flag: &str, file: &str) {
    const MENU: &str = "Type a number";
    let player = Player::with_list(LIST);
    let mut tty = Tty::start_with(&player, &format!("menu {flag}"), (120, 200), &[]);
    tty.shows(&[MENU]);
    for (line, next_question) in [
        ("your own words", MENU),
        ("open a file", "File:"),
        ("list", MENU),
        ("play", "help"),
        ("o", "Your guess"),
        ("z", "Your guess"),
        ("olives", "Play again?"),
        ("y", "Your guess"),
        ("e", "Your guess"),
        ("/giveup", "Play again?"),
        ("m", MENU),
        ("your record", MENU),
    ] {
        tty.answer(line, next_question);
    }
    tty.looks_like(file);
}

#[test]
fn plain_lines() {
    tour_in_lines("--plain", "plain");
}

#[test]
fn spoken_lines() {
    tour_in_lines("--screen-reader", "spoken");
}

#[test]
fn the_calendar_of_earlier_days_fits_above_its_menu() {
    let player = Player::new();
    let mut tty = Tty::start(&player, "");
    tty.choose("More games")
        .choose("Earlier days")
        .shows(&["Page 1 of", "not played"]);
    assert_eq!(tty.screen().matches('·').count(), 5 * 7);
}
