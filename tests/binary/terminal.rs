//! Whole games in a real pseudo-terminal, with the screen read back.

use rustix::process::Signal;

use crate::support::Player;
use crate::support::pty::Tty;

const GUESS: &str = "Your guess (? for help) ›";

#[test]
fn a_whole_game_is_redrawn_in_place_and_leaves_its_result() {
    let player = Player::with_list("# Pizza toppings\nolives - Black or green");
    let mut tty = Tty::start(&player, "--words list");
    tty.shows(&[
        "Pizza toppings 🍕",
        "│  _ _ _ _ _ _  │",
        "●●●●●●●●●● 10",
        "__|___|__",
        GUESS,
    ]);
    tty.type_keys("o\r")
        .shows(&["o _ _ _ _ _", "✓ Correct", "l m n · p q"]);
    tty.type_keys("z\r")
        .shows(&["✗ Incorrect", "●●●●●●●●●○ 9", "Missed  z", GUESS]);
    assert_eq!(tty.screen().matches("Guesses left").count(), 1);
    tty.type_keys("olives\r").shows(&[
        "You win! The word was olives.",
        "Black or green",
        "^   ^",
        "Play again?",
    ]);
    tty.type_keys("/review\r").shows(&["Z miss", "Play again?"]);
    tty.go_on().shows(&["_ _ _ _ _ _", "● 10"]);
    tty.type_keys("/giveup\r")
        .shows(&["You lose", "~~~~~~~~~~~~~~~~~", "Play again?"]);
    tty.type_keys("n\r")
        .exits(0)
        .shows(&["You lose. The word was olives.", "Rounds won: 1 of 2."]);
    assert!(!tty.has_written("\x1b[2J"));
}

#[test]
fn enter_plays_at_once_and_the_menu_sets_category_and_difficulty() {
    let player = Player::new();
    let mut tty = Tty::start(&player, "");
    tty.shows(&["S N O W M A N", "puddle", "› Play", "Quit"])
        .type_keys("\r")
        .shows(&["● 10", GUESS]);
    tty.type_keys("q\r/quit\r")
        .exits(0)
        .shows(&["snowman resume"]);
    let mut tty = Tty::start(&player, "");
    tty.shows(&[".---.", "Continue", "Quit"]).choose("Category");
    tty.choose("Animals").shows(&["Category: Animals"]);
    tty.choose("Difficulty")
        .choose("hard: 6 guesses")
        .shows(&["Difficulty: hard"]);
    tty.type_keys("\r").shows(&["Animals 🐘 · hard", "● 6"]);
}

#[test]
fn every_mode_is_on_the_menu() {
    for (labels, typed, expected) in [
        ("Daily word", "", "one snowman, one try"),
        ("Your own words|Open a file", "'list'\r\r", "word 1 of 1"),
        ("Your own words|Open a file", "absent\r", "no such file"),
        ("More games|Two players", "", "look away"),
        ("More games|Challenge", "\r", "turn it into a code"),
        (
            "More games|Challenge",
            "05HPRVVKENS6AP4DWDY0\r",
            "_ _ _ _ _ _ _",
        ),
        ("More games|Evil snowman", "", "dodge"),
        ("More games|Snowman guesses", "12\r", "11 12"),
        ("Your record", "", "Rounds played: 0"),
    ] {
        let player = Player::with_list("owl");
        let mut tty = Tty::start(&player, "");
        for label in labels.split('|') {
            tty.choose(label);
        }
        tty.type_keys(typed).shows(&[expected]);
    }
    let player = Player::new();
    Tty::start(&player, "")
        .shows(&["Quit"])
        .type_keys("\x1b")
        .exits(0);
}

#[test]
fn single_keys_guess_and_other_keys_cost_nothing() {
    let player = Player::with_list("owl");
    let mut tty = Tty::start(&player, "--words list --keys --art gallows");
    tty.shows(&["Press a letter"])
        .type_keys("\x1b[A\x1bOA\x1bOP\x1bOS\x1b[1;5C\x1b[15~\x1b[[A\x1b[3~\x1bx\to");
    tty.shows(&["o _ _", "● 10"])
        .type_keys("z")
        .shows(&["○ 9", "====="]);
    tty.type_keys("/clue\r")
        .shows(&["no clue"])
        .type_keys("\rowl\r")
        .shows(&["You win", "Play again?"]);
    tty.type_keys("y")
        .shows(&["_ _ _"])
        .type_keys("\x04")
        .exits(0);
}

#[test]
fn fast_typing_is_neither_lost_nor_echoed() {
    let player = Player::with_list("abcdefghijklmnopqrstuvwxyz");
    let mut tty = Tty::start(&player, "--words list --keys");
    tty.shows(&["Press a letter"])
        .type_keys("zyxwvutsrqponmlkjihgfedcba")
        .shows(&["You win"]);
    assert!(
        !["zy", "qp", "cb"]
            .iter()
            .any(|typed| tty.has_written(typed))
    );
}

/// Each kind of prompt: the arguments and keys that lead to it, and how it is known.
const PROMPTS: [(&str, &str, &str); 7] = [
    ("", "", "Quit"),
    ("--words list", "", GUESS),
    ("--words list --keys", "", "Press a letter"),
    ("--words list", "owl\r", "Play again?"),
    ("friend", "", "Your secret"),
    ("friend --plain", "", "Your secret"),
    ("--words list --plain", "", "Your guess"),
];

fn at_each_prompt(stop: impl Fn(&mut Tty)) {
    for (arguments, keys, prompt) in PROMPTS {
        let player = Player::with_list("owl");
        stop(
            Tty::start(&player, arguments)
                .shows(&[if keys.is_empty() { prompt } else { GUESS }])
                .type_keys(keys)
                .shows(&[prompt]),
        );
    }
}

#[test]
fn ctrl_c_restores_the_terminal_at_every_prompt() {
    at_each_prompt(|tty| {
        tty.type_keys("\x03").exits(130);
    });
}

#[test]
fn sigterm_does_too() {
    at_each_prompt(|tty| {
        tty.signal(Signal::TERM).exits(143);
    });
}

#[test]
fn a_signal_in_a_flood_of_keys_is_not_missed() {
    for _ in 0..10 {
        let player = Player::with_list("owl");
        let mut tty = Tty::start(&player, "--words list --keys");
        tty.shows(&["Press a letter"])
            .type_keys(&"7".repeat(500))
            .shows(&["not a letter"]);
        tty.signal(Signal::TERM).exits(143);
    }
}

#[test]
fn a_round_survives_ctrl_c_and_kill_9() {
    let player = Player::with_list("owl");
    let mut tty = Tty::start(&player, "--words list");
    tty.shows(&[GUESS])
        .type_keys("o\r\x03")
        .exits(130)
        .shows(&["Your round is saved"]);
    let mut tty = Tty::start(&player, "");
    tty.shows(&["Continue"])
        .choose("Continue")
        .type_keys("z\r")
        .shows(&["o _ _", "Missed  z"]);
    // A move is saved just after it is drawn, and before the next key is read.
    tty.type_keys("x").shows(&["› x"]);
    tty.signal(Signal::KILL).wait();
    player
        .run("resume", "")
        .says(&["Word: o _ _\nGuesses left: 9"]);
}

#[test]
fn control_codes_typed_at_a_prompt_are_not_echoed() {
    let player = Player::with_list("owl - Hoots");
    for (arguments, keys, reply) in [
        ("--words list", "\x0e\u{202e}\u{9b}o\x0e\r", "o _ _"),
        ("test list", "\x0eo\u{202e}w\u{9b}l\r", "1 of 1"),
    ] {
        let mut tty = Tty::start(&player, arguments);
        tty.shows(&["›"]).type_keys(keys).shows(&[reply]);
        assert!(
            !["\x0e", "\u{202e}", "\u{9b}"]
                .iter()
                .any(|code| tty.has_written(code))
        );
    }
}

#[test]
fn a_secret_is_never_echoed() {
    for arguments in [
        "friend",
        "friend --plain",
        "challenge",
        "challenge --screen-reader",
    ] {
        let player = Player::new();
        let mut tty = Tty::start(&player, arguments);
        tty.shows(&["Your secret"])
            .type_keys("zyzzyva\r")
            .shows(&["A clue"])
            .type_keys("\r");
        tty.shows(&[if arguments.starts_with("friend") {
            "_ _ _"
        } else {
            "Send this"
        }]);
        assert!(!tty.has_written("zy"), "{arguments}");
    }
}

#[test]
fn a_small_window_shrinks_the_picture_and_loses_it_before_the_word() {
    let player = Player::with_list("look before you leap - Think first");
    let mut tty = Tty::start(&player, "--words list");
    tty.shows(&[".---.", GUESS]).resize(40, 12).type_keys("o\r");
    tty.shows(&["│  _ o o _ ", "(o>o)", "Guesses left", "Correct", GUESS]);
    assert!(!tty.screen().contains(".---."));
    tty.resize(10, 3).type_keys("l\r").shows(&["l o o _"]);
    tty.resize(80, 24)
        .type_keys("z\r")
        .shows(&[".---.", "l _ _ _", "Missed  z"]);
    tty.resize(40, 12)
        .type_keys("/giveup\r")
        .shows(&["l o o k", "You lose", "Play again?"]);
    Tty::start_with(&player, "", (40, 12), &[])
        .shows(&["S N O W M A N", "› Play"])
        .type_keys("\r")
        .shows(&[GUESS]);
}

#[test]
fn a_zoomed_window_keeps_a_small_snowman_and_a_projector_has_the_game_in_its_middle() {
    let player = Player::with_list("снеговик - Made of snow");
    let mut tty = Tty::start_with(&player, "--words list --difficulty easy", (53, 15), &[]);
    tty.shows(&["(o>o)", "Clue: Made", GUESS])
        .type_keys("б\r")
        .shows(&["(o>o),", "а·вгд", "Incorrect"]);
    tty.resize(200, 60)
        .type_keys("в\r")
        .shows(&["а · · г д", "Correct", GUESS]);
    let (row, column) = tty.emulator.screen().cursor_position();
    assert!(
        (30..42).contains(&row) && (80..100).contains(&column),
        "{}",
        tty.screen()
    );
    assert!(
        tty.screen()
            .lines()
            .all(|line| line.chars().take(60).all(|each| each == ' '))
    );
}

#[test]
fn the_menu_survives_a_resize_however_small_and_the_next_one_fits() {
    let player = Player::new();
    let mut tty = Tty::start(&player, "");
    tty.shows(&["Quit"]).resize(80, 2).type_keys("j").settle();
    tty.resize(40, 12)
        .settle()
        .choose("Difficulty")
        .choose("normal");
    tty.shows(&["S N O W M A N", "› Play"]);
    tty.resize(80, 24)
        .settle()
        .choose("Difficulty")
        .choose("normal")
        .shows(&[".---.", "› Play", "Quit"]);
}

#[test]
fn one_sitting_goes_through_a_round_to_the_menu_into_another_mode_and_out() {
    let player = Player::new();
    let mut tty = Tty::start(&player, "");
    tty.shows(&["Quit"]).type_keys("\rq\r").shows(&["orrect"]);
    tty.type_keys("/menu\r").shows(&["› Play", "Continue: "]);
    tty.choose("Continue")
        .type_keys("/giveup\r")
        .shows(&["You lose", "m for the menu"]);
    tty.type_keys("m\r")
        .choose("Daily word")
        .shows(&["one try"]);
    tty.type_keys("/giveup\r")
        .shows(&["You lose", "your card"])
        .go_on()
        .shows(&["He melted on word 1"])
        .type_keys("m\r")
        .choose("Daily word")
        .shows(&["already played", "Enter to go back"]);
    tty.go_on()
        .shows(&["› Play"])
        .choose("Quit")
        .exits(0)
        .shows(&["To send: "]);
    assert_eq!(player.stats()["played"], 2);
}

#[test]
fn in_a_cramped_window_the_question_and_the_reply_are_the_last_to_go() {
    let player = Player::with_list(&format!(
        "look before you leap - {}",
        "A long clue. ".repeat(9)
    ));
    let mut tty = Tty::start_with(&player, "--words list --difficulty easy", (30, 8), &[]);
    tty.shows(&["Your guess"]).type_keys("o\ro\r").shows(&[
        "_ o o _",
        "already tried",
        "Your guess",
    ]);
    let mut tty = Tty::start_with(&player, "reverse", (40, 12), &[]);
    tty.shows(&["How many"])
        .type_keys("15\r1 2\r")
        .shows(&["14 15", "spelling", "My guess is"]);
}

#[test]
fn a_screen_reader_hears_the_board_as_a_person_would_say_it() {
    let player = Player::with_list("it's a go-kart - A go-kart is one");
    let mut tty = Tty::start(&player, "--words list --screen-reader");
    tty.shows(&["type slash help"])
        .type_keys("a\rz\r\r/clue\r?\r")
        .shows(&[
            "2 blanks, apostrophe, blank, next word, A, next word, 2 blanks, hyphen, blank, A",
            "9 guesses left. Missed: Z.",
            "slash give up",
        ]);
    assert!(!tty.has_written("Word:") && !tty.has_written("_"));
}

#[test]
fn a_screen_reader_need_be_asked_for_only_once() {
    let player = Player::new();
    for arguments in ["menu --screen-reader", ""] {
        Tty::start(&player, arguments)
            .shows(&["1. Play"])
            .type_keys("\x04")
            .exits(0);
    }
}

#[test]
fn settings_take_effect_at_once_and_at_the_next_start() {
    let player = Player::new();
    let mut tty = Tty::start(&player, "");
    tty.shows(&["Quit"]);
    assert!(
        tty.screen()
            .lines()
            .next()
            .unwrap()
            .contains("snowman menu --screen-reader")
    );
    tty.choose("Settings")
        .choose("One key a guess")
        .shows(&["› One key a guess: on"])
        .go_back()
        .choose("Play");
    tty.shows(&["Press a letter"])
        .type_keys("/menu\r")
        .choose("Settings")
        .choose("Screen reader")
        .shows(&["4. Screen reader: on"]);
    tty.type_keys("\x04").exits(0);
    let mut tty = Tty::start(&player, "");
    tty.shows(&["1. Play"])
        .type_keys("sett\r")
        .shows(&["Screen reader"])
        .type_keys("screen\r");
    tty.shows(&["› Screen reader: off"])
        .go_back()
        .go_back()
        .exits(0);
}

#[test]
fn a_tiny_or_dumb_terminal_gets_plain_mode() {
    let player = Player::new();
    for (size, terminal) in [((30, 5), "xterm"), ((80, 24), "dumb")] {
        let mut tty = Tty::start_with(&player, "", size, &[("TERM", terminal)]);
        tty.shows(&["Your guess"]).type_keys("\x04").exits(0);
        assert!(!tty.has_written("\x1b"));
    }
}

#[test]
fn no_color_and_no_utf8_are_honored() {
    let player = Player::new();
    let mut tty = Tty::start_with(&player, "", (80, 24), &[("NO_COLOR", "1"), ("LC_ALL", "C")]);
    tty.shows(&["> Play"])
        .choose("Category")
        .choose("Animals")
        .choose("Play")
        .type_keys("e\r")
        .shows(&["orrect"]);
    tty.type_keys("/giveup\rn\r").exits(0);
    assert!(tty.written.is_ascii() && !tty.has_written("\x1b[0m"));
}

#[test]
fn skipped_lines_are_named_in_the_preview_and_take_one_line_over_the_board() {
    let player = Player::with_list(&format!("owl\n{}", "42\n".repeat(30)));
    Tty::start(&player, "--words list --no-save").shows(&[
        "1 word, 30 skipped",
        ".---.",
        "_ _ _",
        GUESS,
    ]);
    let mut tty = Tty::start(&player, "menu --no-save");
    tty.choose("Your own words")
        .choose("Open a file")
        .type_keys("list\r")
        .shows(&["Read it another way"])
        .go_back()
        .shows(&["30 lines or cells were left out", "› Play"]);
    tty.choose("Check the words")
        .choose("How the file")
        .shows(&["line 13", "18 more"]);
}

#[test]
fn ctrl_c_interrupts_a_list_that_is_loading() {
    let player = Player::new();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(player.path("slow"))
            .status()
            .unwrap()
            .success()
    );
    let mut tty = Tty::start(&player, "");
    tty.choose("Your own words")
        .choose("Open a file")
        .type_keys("slow\r");
    // This returns once the game has opened the other end.
    let _never_written = std::fs::File::create(player.path("slow")).unwrap();
    tty.type_keys("\x03").exits(130);
}

#[test]
fn a_line_that_scrolls_the_window_leaves_a_whole_screen() {
    let player = Player::with_list("owl");
    let mut tty = Tty::start(&player, "--words list");
    tty.shows(&[GUESS])
        .type_keys(&format!("{}\r", "7".repeat(900)));
    tty.shows(&["not a letter", "Snowman", ".---."]);
}

#[test]
fn enter_alone_and_a_new_round_mend_a_spoiled_screen() {
    let player = Player::with_list("owl");
    let mut tty = Tty::start(&player, "--words list");
    for (keys, news) in [("\r", "Type a letter"), ("/giveup\ry\r", "● 10")] {
        tty.shows(&[GUESS]).emulator.process(b"\x1b[2J");
        tty.type_keys(keys)
            .shows(&["Snowman", "_ _ _", news, GUESS]);
    }
}

#[test]
fn the_linux_console_gets_big_letters_and_no_symbol_that_its_font_lacks() {
    let player = Player::new();
    let mut tty = Tty::start_with(
        &player,
        "daily --date 2000-01-01",
        (120, 40),
        &[("TERM", "linux")],
    );
    tty.shows(&["for help"])
        .type_keys("pompeii\r")
        .shows(&["+ You win", "*** -3", "█"]);
    assert!(
        tty.screen()
            .chars()
            .all(|each| each.is_ascii() || "▀▄█".contains(each))
    );
}
