//! Speech, with a script in place of espeak-ng that writes down what it was given.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::pty::Tty;
use crate::support::{Player, Run, finish, start};

/// It writes a bar between lines. Like the real one, it drops the last byte. It has no French, and it goes on speaking until it is stopped.
const ESPEAK: &str = r#"#!/bin/sh
case "$*" in *fr*) exit 1 ;; esac
text=$(/bin/sed -z 's/.$//')
[ -z "$text" ] && exit 0
echo "$2:" $(echo "$text" | /bin/sed -z 's/\n\(.\)/ | \1/g') >> spoken
echo $$ > speaking
exec /bin/sleep 60
"#;

fn with_a_voice(list: &str) -> Player {
    let player = Player::with_list(list);
    fs::write(player.path("espeak-ng"), ESPEAK).unwrap();
    fs::set_permissions(player.path("espeak-ng"), fs::Permissions::from_mode(0o755)).unwrap();
    player
}

fn run(player: &Player, arguments: &str, input: &str) -> Run {
    let mut command = player.command(arguments);
    command.env("PATH", player.path(""));
    finish(start(command), input)
}

fn start_in_a_terminal(player: &Player, arguments: &str) -> Tty {
    let folder = player.path("").display().to_string();
    Tty::start_with(player, arguments, (80, 24), &[("PATH", &folder)])
}

#[track_caller]
fn hears(player: &Player, lines: &[&str]) {
    let spoken = || fs::read_to_string(player.path("spoken")).unwrap_or_default();
    for _ in 0..1000 {
        if spoken().lines().eq(lines.iter().copied()) {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("heard {:?}", spoken());
}

#[test]
fn a_test_is_dictated_and_enter_alone_repeats_it() {
    let player = with_a_voice("Hund - Der Hund $(bellt) [[x]]");
    let mut tty = start_in_a_terminal(&player, "test list --ask voice --bank de");
    let check = "de: Hallo! Wenn du mich hörst, drück Enter.";
    let line = "de: Hund. | Der Hund $(bellt) x . | Hund.";
    hears(&player, &[check]);
    assert!(player.marks().is_empty());
    tty.shows(&["Sound check"]).go_on();
    hears(&player, &[check, line]);
    assert!(!tty.shows(&["Listen: ", "Spell it"]).has_written("Hund"));
    tty.go_on();
    hears(&player, &[check, line, line]);
    tty.type_keys("Hund\r")
        .shows(&["1 of 1 right"])
        .go_on()
        .exits(0);
    let speaker = fs::read_to_string(player.path("speaking")).unwrap();
    assert!(!std::path::Path::new("/proc").join(speaker.trim()).exists());
}

#[test]
fn no_test_is_run_without_a_voice() {
    run(&Player::with_list("owl"), "test list --ask voice", "owl")
        .says_on_failing("Install espeak-ng");
    let player = with_a_voice("chat");
    run(&player, "test list --ask voice --bank fr", "chat")
        .says_on_failing("no voice for Français");
    assert!(player.marks().is_empty());
}

#[test]
fn a_round_is_silent_until_reading_aloud_is_chosen_with_starter() {
    let player = with_a_voice("owl - Hoots");
    run(&player, "--words list --clues", "o|owl").says(&["You win"]);
    let mut tty = start_in_a_terminal(&player, "");
    tty.choose("Difficulty")
        .choose("starter")
        .shows(&["read aloud?"])
        .choose("Yes");
    hears(&player, &["en: English"]);
    tty.choose("Your own words").choose("list").choose("Play");
    let mut lines = vec![
        "en: English",
        "en: Find the hidden word. Press its letters, one at a time. | Hoots.",
    ];
    for (key, line) in [
        ("z", "en: No Z, sorry."),
        ("7", "en: Press a letter."),
        ("\x1b[A", "en: Press a letter."),
        ("\t", "en: Try the letter O, as in orange."),
        ("o", "en: Yes, O!"),
        (" ", "en: Hoots."),
        (
            "?",
            "en: Press a letter. If it is in the word, you will see it. | The space bar says the clue again. | The Tab key gives you a letter.",
        ),
        ("z", "en: You already had Z. Try a new one!"),
        (&"w".repeat(45), "en: Yes, W!"),
        (
            "l",
            "en: Yes, L! | Hooray! You did it! | O, W, L. | The word is owl. | Press Enter to play again.",
        ),
        ("n", "en: Press Enter to play again."),
        ("\x1b", "en: Press Enter to play again."),
        ("\r", "en: Hoots."),
        ("o", "en: Yes, O!"),
        ("w", "en: Yes, W!"),
        (
            "l",
            "en: Yes, L! | Well done! | O, W, L. | The word is owl. | Press Enter to play again.",
        ),
        ("\r", "en: Hoots."),
        (
            "/giveup\r",
            "en: Good try! | The word is owl. | Press Enter to play again.",
        ),
    ] {
        hears(&player, &lines);
        tty.type_keys(key);
        lines.push(line);
    }
    hears(&player, &lines);
}

#[test]
fn a_person_who_hears_nothing_is_given_no_test() {
    let player = with_a_voice("owl");
    let mut tty = start_in_a_terminal(&player, "test list --ask voice");
    tty.shows(&["Can you hear it?"])
        .type_keys("n\r")
        .exits(1)
        .shows(&["Check the volume"]);
    assert!(player.marks().is_empty());
    run(&player, "test list --ask voice", "owl").says(&["1 of 1 right"]);
}

impl Run {
    #[track_caller]
    fn says_on_failing(&self, cure: &str) {
        assert!(
            self.status == Some(1) && self.err.contains(cure) && !self.out.contains("Listen"),
            "{self:?}"
        );
    }
}
