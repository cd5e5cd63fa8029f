//! Speech, with a script in place of espeak-ng that writes down what it was given.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::pty::Tty;
use crate::support::{Player, Run, finish, start};

/// It has no French, and it goes on speaking until it is stopped.
const ESPEAK: &str = r#"#!/bin/sh
case "$*" in *fr*) exit 1 ;; esac
text=$(/bin/cat)
[ -z "$text" ] && exit 0
echo "$2:" $text >> spoken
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
    let line = "de: Hund. Der Hund $(bellt) x . Hund";
    hears(&player, &[line]);
    assert!(!tty.shows(&["Listen: ", "Spell it"]).has_written("Hund"));
    tty.type_keys("\r");
    hears(&player, &[line, line]);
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
    let mut lines = vec!["en: English", "en: Hoots"];
    for (key, line) in [
        ("z", "en: Z"),
        ("o", "en: O"),
        ("w", "en: W"),
        ("l", "en: L. owl"),
    ] {
        hears(&player, &lines);
        tty.type_keys(key);
        lines.push(line);
    }
    hears(&player, &lines);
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
