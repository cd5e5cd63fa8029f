//! What is on the screen is what is played, whatever keys are pressed.

use rustix::process::{Pid, Signal, kill_process};

use crate::support::Player;
use crate::support::pty::Tty;

#[test]
fn control_keys_at_the_guess_prompt_do_nothing_at_all() {
    let player = Player::with_list("owl");
    let mut tty = Tty::start(&player, "--words list");
    tty.shows(&["Your guess"])
        .type_keys("x\x17\x7fx\x15\x7fx\x04\x7fo\r")
        .shows(&["o _ _", "● 10"]);
}

#[test]
fn wide_letters_are_rubbed_out_whole() {
    let player = Player::with_list("ねこ");
    let mut tty = Tty::start(&player, "--words list");
    tty.shows(&["Your guess"])
        .type_keys("いぬた\x7f\x7f\x7fねこ")
        .shows(&["› ねこ"]);
    assert!(
        tty.screen().trim_end().ends_with("› ねこ"),
        "{}",
        tty.screen()
    );
    tty.type_keys("\r").shows(&["You win"]);
}

#[test]
fn a_secret_can_be_started_again_and_takes_no_escape_sequence() {
    for arguments in ["friend", "friend --plain"] {
        for keys in [
            "dog\x15cat",
            "ca\x1b[1;5Dt",
            "c\x1bOPa\x1b[[A\x1b\x1b[At",
            "cab\x7ft",
        ] {
            let player = Player::new();
            let mut tty = Tty::start(&player, arguments);
            tty.shows(&["Your secret"])
                .type_keys(keys)
                .type_keys("\r")
                .shows(&["has 3 letters", "A clue"]);
            tty.type_keys("\r/giveup\r").shows(&["The word was cat."]);
        }
    }
    Player::new()
        .run("friend", "catt|/undo|cat||cat")
        .says(&["4 letters", "3 letters", "You win"]);
}

#[test]
fn with_single_keys_neither_alt_and_an_arrow_nor_a_paste_is_a_guess() {
    let player = Player::with_list("owl");
    let mut tty = Tty::start(&player, "--words list --keys");
    tty.shows(&["Press a letter"])
        .type_keys("\x1b\x1b[Ao")
        .shows(&["o _ _", "● 10"]);
    assert!(tty.emulator.screen().bracketed_paste());
    tty.type_keys("\x1b[200~banana\rn\r\x1b[201~")
        .shows(&["Pasting", "● 10"]);
    tty.type_keys("w").shows(&["o w _", "Correct"]);
    tty.type_keys("the rain in spain\rn")
        .shows(&["Pasting", "o w _", "● 10"]);
    tty.type_keys("\x04").exits(0);
    assert!(!tty.emulator.screen().bracketed_paste());
}

#[test]
fn unread_input_does_not_reach_the_shell() {
    let player = Player::with_list("owl");
    let mut tty = Tty::in_shell(
        &player,
        "\"$0\" --words list; echo next; read line; echo got $line",
    );
    tty.shows(&["Your guess"])
        .type_keys("/quit\rleftover\r")
        .shows(&["next"]);
    tty.type_keys("fresh\r").shows(&["got fresh"]);
}

#[test]
fn a_pasted_list_keeps_the_words_below_a_blank_line() {
    let player = Player::new();
    let mut tty = Tty::start(&player, "");
    tty.choose("Your own words")
        .choose("Type them in")
        .type_keys("Week\r")
        .shows(&["Word 1"]);
    tty.type_keys("\x1b[200~owl\r\rwren\r\x1b[201~")
        .shows(&["Word 3", "owl, wren"]);
    tty.type_keys("hawk\r\r")
        .shows(&["Week: 3 words", "Saved 3 words in Week.", "› Play"]);
}

#[test]
fn no_color_outranks_clicolor_force_unless_it_is_empty() {
    for (no_color, is_colored) in [("1", false), ("", true)] {
        for force in ["", "1"] {
            let player = Player::new();
            let mut tty = Tty::start_with(
                &player,
                "",
                (80, 24),
                &[("NO_COLOR", no_color), ("CLICOLOR_FORCE", force)],
            );
            assert_eq!(tty.shows(&["Quit"]).has_written("\x1b[0m"), is_colored);
        }
    }
}

#[test]
fn single_keys_take_any_alphabet_and_ctrl_s_does_not_freeze_them() {
    let player = Player::with_list("ёж𐌰ね");
    let mut tty = Tty::start(&player, "--words list --keys");
    tty.shows(&["Press a letter"])
        .type_keys("\x13ё\x1bжね")
        .shows(&["ё _ _ ね", "● 10"]);
    tty.type_keys("𐌰ж").shows(&["You win"]);
}

/// At the ordinary prompt and with `--keys`: the flags, and what ends a guess.
const BOTH_WAYS: [(&str, &str); 2] = [("--words list", "\r"), ("--words list --keys", "")];

fn at_an_empty_prompt(check: impl Fn(&mut Tty, &str)) {
    for (arguments, enter) in BOTH_WAYS {
        let player = Player::with_list("owl");
        check(
            Tty::start(&player, arguments).shows(&["for help) ›"]),
            enter,
        );
    }
}

#[test]
fn arrow_and_function_keys_do_nothing_and_ctrl_d_leaves() {
    at_an_empty_prompt(|tty, enter| {
        tty.type_keys("\x1bOP\x1b[1;5D\x1b[15~\x1b[Ao")
            .type_keys(enter);
        tty.shows(&["o _ _", "● 10"]).type_keys("\x04").exits(0);
    });
}

#[test]
fn a_test_answer_takes_no_function_key_and_can_be_started_again() {
    let player = Player::with_list("owl - Hoots");
    let mut tty = Tty::start(&player, "test list");
    tty.shows(&["Spell it"])
        .type_keys("wren\x15o\x1bOPw\x1b[1;5Dl\r")
        .shows(&["1 of 1"]);
}

#[test]
fn ctrl_c_just_after_a_resize_is_not_lost() {
    for wait in [0, 1, 20, 45, 50, 55, 100] {
        for (arguments, keys, prompt) in [("", "", "› Play"), ("--words list", "ow", "› ow")] {
            let player = Player::with_list("owl");
            let mut tty = Tty::start(&player, arguments);
            tty.shows(&["›"])
                .type_keys(keys)
                .shows(&[prompt])
                .resize(70, 20);
            std::thread::sleep(std::time::Duration::from_millis(wait));
            tty.type_keys("\x03").exits(130);
        }
    }
}

#[test]
fn a_resize_redraws_with_no_key_and_the_smallest_window_ends_nothing() {
    at_an_empty_prompt(|tty, enter| {
        let whole = tty.screen();
        tty.resize(53, 15).shows(&["(o>o)", "for help) ›"]);
        tty.resize(80, 24).shows(&[&whole]);
        assert_eq!(tty.screen(), whole);
        tty.resize(80, 2).type_keys("o").type_keys(enter).settle();
        tty.resize(1, 24).type_keys("w").type_keys(enter).settle();
        tty.resize(80, 24).shows(&["o w _", ".---."]);
    });
}

#[test]
fn a_resize_keeps_what_was_typed_and_the_place_in_a_menu() {
    let player = Player::with_list("owl");
    let mut tty = Tty::start(&player, "--words list");
    tty.shows(&["Your guess"]).type_keys("ow").shows(&["› ow"]);
    tty.resize(53, 15)
        .settle()
        .type_keys("l\r")
        .shows(&["You win"]);
    tty.type_keys("m\r").point_at("Settings");
    tty.resize(80, 24).shows(&[".---.", "› Settings"]);
}

#[test]
fn keys_typed_ahead_of_a_line_prompt_reach_it() {
    let player = Player::with_list("owl");
    let mut tty = Tty::start(&player, "--words list --keys");
    tty.shows(&["Press a letter"]).type_keys("z\rowl\r");
    tty.shows(&["You win", "Missed  z"]);
}

/// The shell takes the terminal back, spoils the screen, and waits for a line before `fg`.
fn stop_and_continue(
    arguments: &str,
    prompt: &str,
    stop: impl Fn(&mut Tty, &Player),
) -> (Tty, Player) {
    let player = Player::with_list("owl");
    let script = format!(
        "set -m; sh -c 'echo $$ > pid; exec \"$0\" {arguments}' \"$0\"; stty sane; printf '\\033[2Jstopped'; read line; fg"
    );
    let mut tty = Tty::in_shell(&player, &script);
    stop(tty.shows(&[prompt]), &player);
    tty.shows(&["stopped"])
        .type_keys("\r")
        .shows(&[".---.", prompt]);
    (tty, player)
}

fn stop_from_outside(_: &mut Tty, player: &Player) {
    let pid = std::fs::read_to_string(player.path("pid")).unwrap();
    let pid = Pid::from_raw(pid.trim().parse().unwrap()).unwrap();
    kill_process(pid, Signal::TSTP).unwrap();
}

#[test]
fn the_screen_works_after_ctrl_z_or_a_stop_from_outside() {
    let ctrl_z = |tty: &mut Tty, _: &Player| {
        tty.type_keys("\x1a");
    };
    for (arguments, enter) in BOTH_WAYS {
        for stop in [ctrl_z, stop_from_outside] {
            let (mut tty, _player) = stop_and_continue(arguments, "for help) ›", stop);
            tty.type_keys("o").type_keys(enter).shows(&["o _ _"]);
            assert!(!tty.screen().contains("stopped"));
        }
    }
    let (mut tty, _player) = stop_and_continue("", "› Play", stop_from_outside);
    tty.choose("Your record").shows(&["Rounds played"]);
}

#[test]
fn two_columns_can_be_pasted_with_a_blank_row_even_if_the_paste_is_not_marked() {
    let cells = "dog\tder Hund\r\t\r\rcat\tdie Katze\r";
    for pasted in [cells.to_owned(), format!("\x1b[200~{cells}\x1b[201~")] {
        let player = Player::new();
        let mut tty = Tty::start(&player, "");
        tty.choose("Your own words")
            .choose("Type them in")
            .type_keys("Week\r")
            .shows(&["Word 1"]);
        tty.type_keys(&pasted).shows(&["Word 3"]).type_keys("\r");
        tty.choose("Check the words")
            .shows(&["dog   der Hund", "cat   die Katze"]);
    }
    let player = Player::new();
    let mut tty = Tty::start(&player, "menu --plain");
    tty.type_keys("your own\rtype\rWeek\r").shows(&["Word 1"]);
    tty.type_keys(cells)
        .shows(&["Word 3"])
        .type_keys("\r")
        .shows(&["Saved 2 words"]);
}

#[test]
fn escape_at_an_empty_prompt_goes_to_the_menu_except_at_starter() {
    for flags in ["--seed 1", "--seed 1 --keys"] {
        Tty::start(&Player::new(), flags)
            .shows(&["for help"])
            .type_keys("\x1b")
            .shows(&["› Play"]);
        Tty::start(&Player::new(), flags)
            .shows(&["for help"])
            .type_keys("/giveup\r")
            .shows(&["Play again?"])
            .type_keys("\x1b")
            .shows(&["› Play"]);
        let player = Player::new();
        let mut child = Tty::start(&player, &format!("{flags} --difficulty starter"));
        child
            .shows(&["for help"])
            .type_keys("\x1b")
            .settle()
            .type_keys("/giveup\r")
            .shows(&["Good try"]);
        assert!(!child.has_written("Your record"));
    }
}

#[test]
fn the_home_menu_notices_midnight() {
    let player = Player::new();
    // A time zone in which it is four seconds to midnight.
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let behind = (now + 4) % 86_400;
    let zone = format!(
        "ZZZ{}:{:02}:{:02}",
        behind / 3600,
        behind / 60 % 60,
        behind % 60
    );
    let mut tty = Tty::start_with(&player, "daily", (80, 24), &[("TZ", &zone)]);
    tty.shows(&["for help"])
        .type_keys("/giveup\r")
        .shows(&["card"])
        .type_keys("/menu\r");
    tty.shows(&["Done for today"])
        .shows(&["Today's is waiting"]);
}
