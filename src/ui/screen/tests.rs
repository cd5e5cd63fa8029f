use std::collections::HashSet;

use console::{measure_text_width, strip_ansi_codes};

use super::frame::{Frame, View};
use super::round::{Detail, Scene, Screen};
use super::stage::Stage;
use super::theme::ScreenTheme;
use super::{art, big_letters, color};
use crate::rules::tests::{after, round_with, type_in};
use crate::rules::{Accents, Board, MAX_LENGTH};
use crate::solver::{Dictionary, Solver, review};
use crate::ui::review::{Judged, Review};
use crate::ui::{Art, Heading, sentences};
use crate::words::BANKS;

fn screen(width: usize) -> Screen {
    Screen {
        theme: ScreenTheme {
            has_symbols: true,
            margin: 0,
        },
        art: Art::Snowman,
        width,
        has_big_letters: false,
    }
}

fn round(width: usize, board: &Board, detail: Detail) -> Vec<String> {
    let scene = Scene {
        board,
        heading: &Heading::default(),
        speech: "",
        step: None,
    };
    screen(width).round(scene, detail).unwrap()
}

fn plain(lines: &[impl ToString]) -> Vec<String> {
    lines
        .iter()
        .map(|line| strip_ansi_codes(&line.to_string()).into_owned())
        .collect()
}

#[test]
fn every_miss_changes_the_picture_and_every_loss_ends_on_the_same_one() {
    for art in [Art::Snowman, Art::Gallows] {
        let ending = plain(
            &art.at(art::LARGE)
                .of(&after("a", &["/giveup"]).board(), None),
        );
        for lives in 1..=20 {
            let mut round = round_with("a", lives, Accents::Folded);
            let mut pictures = vec![
                plain(&art.at(art::LARGE).of(&after("a", &["a"]).board(), None)),
                plain(&art.at(art::LARGE).of(&round.board(), None)),
            ];
            for letter in ('b'..='z').take(lives.into()) {
                type_in(&mut round, &letter.to_string()).unwrap();
                pictures.push(plain(&art.at(art::LARGE).of(&round.board(), None)));
            }
            assert_eq!(pictures.last(), Some(&ending));
            assert_eq!(
                HashSet::<&Vec<String>>::from_iter(&pictures).len(),
                pictures.len()
            );
            assert!(
                pictures
                    .iter()
                    .flatten()
                    .all(|row| row.len() == art::LARGE.width + 2 && row.is_ascii())
            );
        }
    }
}

#[test]
fn every_stroke_of_a_picture_has_its_paint() {
    let large = [
        include_str!("art/snowman.txt"),
        include_str!("art/gallows.txt"),
    ]
    .concat();
    let small = [
        include_str!("art/snowman-small.txt"),
        include_str!("art/gallows-small.txt"),
    ]
    .concat();
    for (row, gap) in large
        .lines()
        .map(|row| (row, 30))
        .chain(small.lines().map(|row| (row, 13)))
    {
        let row = format!("{row:60}");
        let (strokes, paints) = row.split_at(gap);
        let agree = strokes
            .chars()
            .zip(paints.chars())
            .all(|(stroke, paint)| (stroke == ' ') == (paint == ' '));
        assert!(agree || row.starts_with("# "), "{row}");
    }
}

#[test]
fn every_entry_fits_the_screen_beside_its_picture() {
    let extremes = ["a".repeat(MAX_LENGTH), "ab ".repeat(26), "雪".repeat(40)];
    for secret in BANKS
        .iter()
        .flat_map(|bank| bank.texts())
        .map(String::from)
        .filter(|text| text.len() > 15)
        .chain(extremes)
    {
        let board = after(&secret, &["/giveup"]).board();
        let full = round(78, &board, Detail::Picture(art::LARGE));
        assert!(
            full.len() <= 16 && full.iter().all(|line| measure_text_width(line) <= 78),
            "{secret}"
        );
        let small = round(38, &board, Detail::Boxed);
        assert!(
            small.iter().all(|line| measure_text_width(line) <= 38),
            "{secret}"
        );
    }
}

#[test]
fn a_phrase_wraps_between_words_and_wide_letters_keep_the_box_square() {
    let rows = |secret, guesses| plain(&round(26, &after(secret, guesses).board(), Detail::Boxed));
    let wrapped = [
        "│  _ o o _              │",
        "│  _ e _ o _ e   _ o _  │",
        "│  _ e _ _              │",
    ];
    assert_eq!(rows("look before you leap", &["o", "e"])[2..5], wrapped);
    let large = plain(&round(
        62,
        &after("look before you leap and never after", &["o"]).board(),
        Detail::Tight,
    ));
    let inside = large.iter().filter_map(|row| row.split('│').nth(1));
    assert_eq!(
        Vec::from_iter(inside.map(|row| row.trim().is_empty())),
        [false, true, false, true, false]
    );
    assert_eq!(rows("雪だ", &["雪"])[1..3], ["╭────────╮", "│  雪 _  │"]);
}

#[test]
fn the_longest_review_fits_the_screen() {
    let mut round = round_with("the quick brown fox", 20, Accents::Folded);
    for letter in "adgjlmpsvyzthequickbrownfx".split_inclusive(|_| true) {
        type_in(&mut round, letter).unwrap();
    }
    let dictionary = Dictionary::new(["the", "quick", "brown", "fox"].iter(), Accents::Folded);
    let steps = review::steps(&round, &Solver::new(&dictionary), &Solver::new(&dictionary));
    let page = plain(
        &screen(78).page(
            &Review {
                word: "the quick brown fox",
                steps: &steps,
                judged: Judged::Fairly,
                counts_words: true,
            }
            .page(),
            22,
        ),
    );
    assert!(page.len() <= 22 && page.iter().all(|line| line.len() <= 78));
    assert_eq!(
        page.concat().matches(" hit ").count() + page.concat().matches(" miss ").count(),
        26
    );
}

#[test]
fn letters_and_chances_are_named_truly() {
    assert_eq!(
        ['e', 'é', 'ß', 'ı', 'й'].map(crate::ui::capital),
        ["E", "É", "ß", "ı", "Й"]
    );
    assert_eq!(
        [0.0, 0.001, 0.62, 0.999, 1.0].map(sentences::percent),
        ["0%", "1%", "62%", "99%", "100%"]
    );
}

#[test]
fn every_animation_has_all_its_frames_and_the_evil_snowman_has_his_own_face() {
    for (art, size) in Art::ALL
        .into_iter()
        .flat_map(|art| [(art, art::LARGE), (art, art::SMALL)])
    {
        for is_evil in [false, true] {
            let picture = art::Picture { art, size, is_evil };
            for last in ["a", "/giveup"] {
                let board = after("a", &[last]).board();
                let frames: Vec<_> = (0..art::STEPS)
                    .map(|step| plain(&picture.of(&board, Some(step))))
                    .collect();
                assert!(frames.iter().all(|rows| rows.len() == size.height
                    && rows.iter().all(|row| row.len() == size.width + 2)));
                assert!(HashSet::<&Vec<String>>::from_iter(&frames).len() >= 3);
            }
            let is_another = plain(&picture.numbered(0)) != plain(&art.at(size).numbered(0));
            assert_eq!(is_another, is_evil && art == Art::Snowman);
        }
    }
}

/// By the Web Content Accessibility Guidelines, for a color of xterm's 256.
fn luminance(number: u8) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let parts = match number {
        232.. => [8 + 10 * (number - 232); 3],
        _ => [36, 6, 1].map(|place| level((number - 16) / place % 6)),
    };
    let [red, green, blue] = parts.map(|part| match f64::from(part) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn every_color_can_be_read_on_white_and_on_black() {
    let codes = include_str!("color.rs").split("Color(\"\\x1b[").skip(1);
    let codes: Vec<&str> = codes.map(|rest| rest.split('m').next().unwrap()).collect();
    assert!(codes.len() > 12);
    for code in codes
        .into_iter()
        .filter(|code| !["0", "0;1"].contains(code))
    {
        let (_, number) = code.split_once("38;5;").expect("one of the 256");
        let light = luminance(number.parse().unwrap()) + 0.05;
        let (on_white, on_black) = (1.05 / light, light / 0.05);
        assert!(
            on_white >= 3.3 && on_black >= 4.4,
            "{code}: {on_white:.1} and {on_black:.1}"
        );
    }
}

#[test]
fn a_bigger_window_never_gives_a_smaller_snowman() {
    let heading = Heading {
        can_be_big: true,
        ..Heading::default()
    };
    for secret in [
        "owl",
        "constellation",
        "if the shoe fits, wear it",
        "people who live in glass houses should not throw stones",
    ] {
        let board = after(secret, &["o"]).board();
        for window in (24..60)
            .step_by(2)
            .flat_map(|rows| (80..200).step_by(7).map(move |columns| (rows, columns)))
        {
            let stage = Stage::for_big_letters(&board, window);
            assert!(stage.rows <= window.0 && stage.columns <= window.1);
            let screen = Screen {
                has_big_letters: stage.has_big_letters,
                ..screen(stage.columns - 2)
            };
            let frame = Frame {
                screen,
                height: stage.rows - 2,
                heading: &heading,
                question: "",
                step: None,
            };
            let shown =
                plain(&frame.screenfuls(&View::Round(board.clone(), Vec::new()), &[])[0]).concat();
            assert!(shown.contains("__|___|__"), "{secret} in {window:?}");
            assert_ne!(
                shown.contains('▀'),
                shown.contains('│'),
                "{secret} in {window:?}"
            );
        }
    }
}

#[test]
fn big_accents_touch_no_other_line_and_a_capital_keeps_its_height() {
    let big = |text: &str, width| {
        let places: Vec<_> = text
            .split_inclusive(|_| true)
            .map(|letter| (letter, color::PLAIN))
            .collect();
        plain(&big_letters::rows(&places, width).unwrap())
    };
    for phrase in ["pingüino ñandú", "pqgjy ÁÄÊÑ"] {
        let rows = big(phrase, 64);
        assert!(!rows[rows.len() / 2].contains(['▀', '█']), "{phrase}");
    }
    for (accented, capital) in [("Á", "A"), ("Ä", "A"), ("É", "E")] {
        assert_eq!(big(accented, 8)[2..], big(capital, 8)[2..]);
        assert!(!big(accented, 8)[..2].concat().trim().is_empty());
    }
    assert!(!big("ß", 8)[5].contains(['▄', '█']));
}
