//! Tours the game in a language made from the template: accented, and 40% longer than English.

use std::fs;

use crate::support::Player;
use crate::support::pty::Tty;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

/// Leaves each `{name}` as it is.
fn accented(english: &str) -> String {
    let mut is_a_name = false;
    let accent = |each: char| {
        is_a_name = each == '{' || (is_a_name && each != '}');
        let place = PLAIN.find(each).filter(|_| !is_a_name);
        place.map_or(each, |place| ACCENTED.chars().nth(place).unwrap())
    };
    english.chars().map(accent).collect()
}

fn made_up(english: &str) -> String {
    let mut longer = accented(english);
    for place in 0..english.len() * 2 / 5 {
        longer.push(if place % 7 == 1 { ' ' } else { 'ü' });
    }
    longer
}

fn translation() -> String {
    let mut english = Vec::new();
    let mut file = String::new();
    for line in include_str!("../../words/template.pot").lines() {
        let (keyword, quoted) = line.split_once(' ').unwrap_or_default();
        let text = quoted.get(1..quoted.len().saturating_sub(1)).unwrap_or("");
        match keyword {
            "msgid" => english = vec![text],
            "msgid_plural" => english.push(text),
            _ => {}
        }
        file += &match keyword {
            "msgstr" | "msgstr[0]" => format!("{keyword} \"{}\"\n", made_up(english[0])),
            "msgstr[1]" => format!("{keyword} \"{}\"\n", made_up(english[1])),
            _ => format!("{line}\n"),
        };
    }
    file
}

/// A step is a menu item to choose, or after `:` a line to type.
const TOURS: &[&[&str]] = &[
    &[
        "Your own words",
        "Open a file",
        ":жж",
        ":слова",
        "Check the words",
        "Tick",
        ":",
        "Fix",
        "снег",
        ":",
        ":",
        "Back",
        "How the",
        ":",
        "Back",
        "Progress",
        ":",
        "Play",
        ":?",
        ":с",
        ":ж",
        ":ж",
        ":q",
        ":/clue",
        ":/hint",
        ":снег",
        ":/review",
        ":ы",
        ":y",
        ":/giveup",
        ":m",
        "Your record",
    ],
    &[
        "Your own words",
        "Type them in",
        ":урок",
        ":дом",
        ":",
        "Spelling test",
        ":",
        ":дам",
        ":n",
        "Class report",
        ":",
        "Remove this",
        "No",
        "Back",
        "Settings",
        "Player",
        "Add a class",
        ":Оля",
        ":Ия",
        ":",
        ":",
        "Back",
        "Teacher's PIN",
        "PIN",
        "Player",
        "Rename, join",
        "Оля",
        "Join",
        "Ия",
        "Yes",
        "Ия",
        "Back",
        "Your own words",
        "урок",
        "Class report",
        "Scores",
        ":",
        "One pupil",
    ],
    &[
        "Difficulty",
        "Back",
        "Settings",
        "Player",
        "New player",
        ":Оля",
        "Picture",
        "Back",
    ],
    &[
        "More games",
        "Two players",
        ":дом",
        ":",
        ":дом",
        ":m",
        "More games",
        "Challenge",
        ":ы",
        ":",
    ],
    &[
        "More games",
        "Evil snowman",
        ":/hint",
        ":/menu",
        "More games",
        "Snowman guesses",
        ":0",
        ":4",
        ":9",
        ":1",
        ":?",
    ],
];

/// What may stay as it is: the commands that are shown, the temporary folder, the pictures, and
/// the snowman's lines, which are data beside the catalogue.
fn english_in(screen: &str, player: &Player) -> Vec<String> {
    let folder = player.path("home/lists/урок.txt").display().to_string();
    let allowed = format!(
        "snowman menu --screen-reader --column lines challenge English Español Deutsch Français VVV vvvvv {folder} abcdefghijklmnopqrstuvwxyz"
    );
    let quips = include_str!("../../words/en/snowman.txt")
        .lines()
        .filter(|line| !line.starts_with('#'));
    let quips: Vec<&str> = quips
        .flat_map(|line| line.split(|each: char| !each.is_ascii_alphabetic()))
        .collect();

    let words = screen.split(|each: char| !each.is_ascii_alphabetic());
    let words =
        words.filter(|word| word.len() > 2 && !allowed.contains(word) && !quips.contains(word));
    words.map(String::from).collect()
}

#[track_caller]
fn check(tty: &mut Tty, player: &Player) {
    let screen = tty.settle().screen();
    assert_eq!(english_in(&screen, player), [""; 0], "in:\n{screen}");
    let (rows, _) = tty.emulator.screen().size();
    let has_overflowed = (0..rows.get()).any(|row| tty.emulator.screen().row_wrapped(row));
    assert!(!has_overflowed, "a row is too long in:\n{screen}");
    assert!(
        str::from_utf8(&tty.written).is_ok(),
        "a letter is cut in:\n{screen}"
    );
}

fn tour(steps: &[&str], size: (u16, u16)) {
    let player = Player::new();
    fs::write(player.path("слова"), "снег - белый\n42\n").unwrap();
    fs::write(player.path("made-up.po"), translation()).unwrap();
    let mut tty = Tty::start_with(&player, "", size, &[("SNOWMAN_TRANSLATION", "made-up.po")]);
    tty.shows(&[&accented("Play")]);
    for step in steps {
        check(&mut tty, &player);
        while tty.screen().contains(&accented("Enter to go on")) {
            check(tty.go_on(), &player);
        }
        match step.strip_prefix(':') {
            _ if *step == "PIN" => tty.type_keys(&player.run("pin", "").out),
            Some("") => tty.go_on(),
            Some(line) => tty.type_keys(line).type_keys("\r"),
            None => tty.choose(&accented(step)),
        };
    }
    check(&mut tty, &player);
}

#[test]
fn no_english_is_left_and_every_screen_fits() {
    std::thread::scope(|scope| {
        for steps in TOURS {
            for size in [(80, 24), (53, 15)] {
                scope.spawn(move || tour(steps, size));
            }
        }
    });
}

#[test]
fn no_english_is_left_in_plain_lines_or_reports() {
    let player = Player::new();
    fs::write(player.path("слова"), "снег - белый\n42\n").unwrap();
    fs::write(player.path("made-up.po"), translation()).unwrap();
    for (arguments, input) in [
        ("--words слова", "?|с|ж|/hint|снег|/review|m|0|/quit"),
        ("--words слова --screen-reader", "с|/giveup"),
        ("--words жж", ""),
        ("stats", ""),
        ("challenge 0", ""),
    ] {
        let mut command = player.command(arguments);
        command.env("SNOWMAN_TRANSLATION", "made-up.po");
        let run = crate::support::finish(crate::support::start(command), input);
        assert_eq!(english_in(&(run.out + &run.err), &player), [""; 0]);
    }
}
