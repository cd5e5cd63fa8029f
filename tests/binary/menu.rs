//! The menus as numbered lines, which take a number or the start of a name.

use crate::support::Player;

#[test]
fn one_sitting_goes_through_a_round_to_the_menu_into_another_mode_and_out() {
    let player = Player::new();
    let round = ["cat", "PIZZA", "", "q", "/menu", "cont", "/giveup", "m"];
    let evil = [
        "More games",
        "Evil snowman",
        "/giveup",
        "m",
        "Your record",
        "Quit",
    ];
    player.menu(&[&round[..], &evil].concat()).says(&[
        "\n1. Play\n2. Category: Anything\n",
        "2. Category: Pizza toppings",
        "\nCategory: Pizza toppings\n",
        "2. Continue: Pizza toppings",
        "Tried: q",
        "You lose",
        "Watch out",
        "Rounds won: 0 of 2.",
        "Rounds played: 2",
        "1. Play",
    ]);
}

#[test]
fn a_wrong_answer_is_explained_and_an_empty_one_goes_back() {
    let run = Player::new().menu(&["99", "your", "\x1b[2Jx", "More games", "", "3", ""]);
    run.says(&[
        "numbers go from 1 to",
        "fits Your own words and Your record",
        "not on this menu",
        "Two players",
        "1. Play",
        "hard",
    ]);
    assert!(run.after("Word: ").is_empty() && !run.out.contains('\x1b'));
}

#[test]
fn a_name_is_never_a_path() {
    let home = Player::new();
    let names = [
        "..",
        "../x",
        "a/b",
        "a\\b",
        "a_2f_b",
        "CON",
        "雪",
        "history.tsv",
        &"🍕".repeat(24),
    ];
    for name in names {
        let run = home.run(&format!("daily --player {name}"), "/giveup");
        assert_eq!(run.says(&["You lose"]).err, "");
    }
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1);
    assert_eq!(std::fs::read_dir(home.path("home")).unwrap().count(), 1);
    home.run(&format!("--player {}", "a".repeat(25)), "")
        .fails(2, "up to 24");
}

#[cfg(unix)]
#[test]
fn a_resumed_round_has_the_settings_from_the_menu() {
    let player = Player::new();
    player.menu(&["Difficulty", "starter", "Play", "/hint", "/quit"]);
    let mut tty = crate::support::pty::Tty::start(&player, "resume");
    tty.shows(&["Press a letter"])
        .type_keys("/")
        .shows(&["Command"]);
    tty.type_keys("menu\r").shows(&["Difficulty: starter"]);
}
