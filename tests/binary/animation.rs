//! What moves on the screen, and the animation in the README.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use chrono::{Datelike, Local, NaiveDate, TimeDelta};
use vt100::{Cell, Color, Screen};

use crate::support::Player;
use crate::support::pty::Tty;

/// Only in the dance does he wave a hand beside his scarf.
const DANCING: &str = "=}   \\|/";

#[test]
fn a_win_is_saved_and_then_danced_and_the_screen_is_still_afterward() {
    let player = Player::with_list("owl");
    let mut tty = Tty::start(&player, "--words list");
    tty.shows(&["Your guess"])
        .type_keys("owl\r")
        .shows(&[DANCING, "You win", "Play again?"]);
    assert_eq!(player.stats()["won"], 1);
    let written = tty.settle().written.len();
    assert!(tty.settle().written.len() == written && !tty.screen().contains(DANCING));
}

#[test]
fn a_key_ends_the_animation_and_is_not_lost() {
    for (flags, again) in [("--keys", "y"), ("", "y\r")] {
        let player = Player::with_list("owl");
        let mut tty = Tty::start(&player, &format!("--words list {flags}"));
        tty.shows(&["for help"])
            .type_keys("/giveup\r")
            .shows(&["You lose"]);
        tty.type_keys(again).shows(&["_ _ _", "● 10"]);
    }
}

#[test]
fn the_animation_can_be_turned_off() {
    let player = Player::with_list("owl");
    player
        .menu(&["Settings", "Animation"])
        .says(&["Animation: on", "Animation: off"]);
    let mut tty = Tty::start(&player, "--words list");
    tty.shows(&["Your guess"])
        .type_keys("owl\r")
        .shows(&["You win"]);
    assert!(!tty.next_frame() && !tty.screen().contains(DANCING));
}

#[test]
fn the_letters_that_have_just_opened_stand_out() {
    let player = Player::with_list("banana");
    let mut tty = Tty::start(&player, "--words list --keys");
    for (key, board, lit) in [
        ("a", "_ a _ a _ a", "aaa"),
        ("n", "_ a n a n a", "nn"),
        ("z", "Missed  z", ""),
    ] {
        let screen = tty
            .shows(&["Press"])
            .type_keys(key)
            .shows(&[board])
            .settle()
            .emulator
            .screen();
        let cells = (0..ROWS).flat_map(|row| cells_of(screen, row));
        assert_eq!(
            cells
                .filter(|cell| cell.inverse())
                .map(Cell::contents)
                .collect::<String>(),
            lit
        );
    }
}

#[test]
fn the_notice_for_screen_readers_goes_once_someone_has_played_on_the_screen() {
    let player = Player::new();
    player.run("", "/giveup");
    let mut tty = Tty::start(&player, "");
    tty.shows(&["Screen reader?"])
        .choose("Play")
        .type_keys("/giveup\rm\r")
        .shows(&["› Play"]);
    assert!(
        !Tty::start(&player, "")
            .shows(&["› Play"])
            .has_written("Screen reader?")
    );
}

const ROWS: u16 = 22;
const COLUMNS: u16 = 80;
/// Of a cell, in pixels.
const WIDTH: u16 = 9;
const HEIGHT: u16 = 18;
const INK: &str = "#e4e4e4";
const PAPER: &str = "#14181f";

/// The five words of a day, by the rule in docs/storage.md.
fn course_of(day: NaiveDate) -> Vec<&'static str> {
    let files = [
        include_str!("../../words/en/daily.txt"),
        include_str!("../../words/en/course.txt"),
    ];
    let line_of = |file: &'static str| {
        let lines = Vec::from_iter(file.lines().filter(|line| !line.starts_with('#')));
        lines[day.num_days_from_ce() as usize % lines.len()]
    };
    files
        .into_iter()
        .flat_map(|file| line_of(file).split('\t'))
        .collect()
}

/// Common letters, up to the fourth or to the one that makes so many misses.
fn first_letters(word: &str, mut misses: usize) -> Vec<String> {
    let mut letters = Vec::new();
    for letter in "eaot".chars() {
        if misses > 0
            && word
                .to_lowercase()
                .contains(|each: char| each.is_alphabetic() && !"eaot".contains(each))
        {
            misses -= usize::from(!word.to_lowercase().contains(letter));
            letters.push(letter.to_string());
        }
    }
    letters
}

/// A player who has played each of the six days before this one.
fn regular_player(today: NaiveDate) -> Player {
    let player = Player::new();
    for (days_ago, words) in (1..).zip([5, 5, 3, 5, 5, 5]) {
        let day = today - TimeDelta::days(days_ago);
        let mut lines = Vec::new();
        for word in &course_of(day)[..words] {
            lines.extend(first_letters(word, 3));
            lines.extend(
                (days_ago as usize + word.len())
                    .is_multiple_of(3)
                    .then(|| "/clue".into()),
            );
            lines.extend([word.to_string(), "y".into()]);
        }
        player.run(
            &format!("daily --date {day}"),
            &(lines.join("|") + "|/giveup"),
        );
    }
    player
}

/// `UPDATE=1 cargo test readme` draws today's course in docs/course.svg.
#[test]
fn the_readme_has_a_short_animation_of_a_real_course() {
    let today = Local::now().date_naive();
    let player = regular_player(today);
    let mut tty = Tty::start(&player, &format!("daily --date {today} --keys"));
    let mut frames = Vec::new();
    let mut film = |tty: &Tty, seconds: f64| frames.push((drawn(tty.emulator.screen()), seconds));
    for word in course_of(today) {
        film(tty.shows(&["Press a letter"]).settle(), 1.4);
        for letter in first_letters(word, 2) {
            film(tty.type_keys(&letter).settle(), 0.7);
        }
        film(tty.type_keys(&format!("\r{word}")).settle(), 0.7);
        tty.type_keys("\r");
        // Every other frame is enough, and keeps the file small.
        while tty.next_frame() {
            film(&tty, 0.28);
            tty.next_frame();
        }
        film(tty.shows(&["You win"]), 1.6);
        tty.go_on();
    }
    film(
        tty.shows(&["All five", "A full week", "To send"]).settle(),
        6.0,
    );
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/course.svg");
    if std::env::var_os("UPDATE").is_some() {
        fs::write(&path, animation_of(&frames)).unwrap();
    }
    let kept = fs::read_to_string(path).unwrap();
    assert!(kept.len() < 600_000 && kept.contains(">standing!<"));
}

fn cells_of(screen: &Screen, row: u16) -> impl Iterator<Item = &Cell> {
    (0..COLUMNS).filter_map(move |column| screen.cell(row, column))
}

/// Each frame shows for its seconds. A viewer that animates nothing shows the last.
fn animation_of(frames: &[(String, f64)]) -> String {
    let total: f64 = frames.iter().map(|(_, seconds)| seconds).sum();
    let (width, height) = ((COLUMNS + 2) * WIDTH, (ROWS + 1) * HEIGHT);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
         font-family='DejaVu Sans Mono, Menlo, Consolas, monospace' font-size='15' fill='{INK}'>\n\
         <rect width='{width}' height='{height}' rx='8' fill='{PAPER}'/>\n"
    );
    let mut start = 0.0;
    for (place, (frame, seconds)) in frames.iter().enumerate() {
        let (from, to) = (start / total, (start + seconds) / total);
        let opacity = u8::from(place + 1 == frames.len());
        writeln!(
            svg,
            "<g opacity='{opacity}'><animate attributeName='opacity' calcMode='discrete' values='0;1;0' \
             keyTimes='0;{from:.4};{to:.4}' dur='{total:.2}s' repeatCount='indefinite'/>\n{frame}</g>"
        )
        .unwrap();
        start += seconds;
    }
    svg + "</svg>\n"
}

/// Each word is stretched over its own cells, so that the picture holds together in any font.
fn drawn(screen: &Screen) -> String {
    let mut svg = String::new();
    for row in 0..ROWS {
        let mut cells: Vec<(u16, &Cell)> = (1..).zip(cells_of(screen, row)).collect();
        cells.retain(|(_, cell)| !cell.contents().trim().is_empty());
        let look = |cell: &Cell| (cell.fgcolor(), cell.bold(), cell.inverse());
        for word in cells
            .chunk_by(|(at, one), (next_at, next)| at + 1 == *next_at && look(one) == look(next))
        {
            let (color, is_bold, is_lit) = look(word[0].1);
            let (x, y, width) = (
                word[0].0 * WIDTH,
                (row + 1) * HEIGHT + 4,
                word.len() as u16 * WIDTH,
            );
            let mut style = String::from(if is_bold { " font-weight='bold'" } else { "" });
            match in_hex(color) {
                Some(fill) if is_lit => {
                    write!(
                        svg,
                        "<rect x='{x}' y='{}' width='{width}' height='{HEIGHT}' fill='{fill}'/>",
                        y - 14
                    )
                    .unwrap();
                }
                Some(fill) => style += &format!(" fill='{fill}'"),
                None => {}
            }
            if word.len() > 1 {
                style += &format!(" textLength='{width}'");
            }
            let text: String = word.iter().map(|(_, cell)| cell.contents()).collect();
            write!(
                svg,
                "<text x='{x}' y='{y}'{style}>{}</text>",
                html_escape::encode_text(&text)
            )
            .unwrap();
        }
    }
    svg
}

/// As xterm has its 256 colors.
fn in_hex(color: Color) -> Option<String> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match color {
        Color::Idx(gray @ 232..) => [8 + 10 * (gray - 232); 3],
        Color::Idx(number @ 16..) => [36, 6, 1].map(|place| level((number - 16) / place % 6)),
        _ => return None,
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}
