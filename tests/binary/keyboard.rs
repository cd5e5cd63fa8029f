//! What is on the screen is what is played, whatever keys are pressed.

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
fn wide_letters_are_rubbed_out_and_stepped_over_whole() {
    let player = Player::with_list("ねこ");
    let mut tty = Tty::start(&player, "--words list");
    tty.shows(&["Your guess"])
        .type_keys("いぬ\x7f\x7fこ")
        .shows(&["› こ"]);
    tty.type_keys("\x1b[Dたね")
        .shows(&["› たねこ"])
        .type_keys("\x1b[D\x7f")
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
        .shows(&["Week: 3 words", "Saved 3 lines in", "› Play"]);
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
