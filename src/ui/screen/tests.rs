use std::collections::HashSet;

use console::{measure_text_width, strip_ansi_codes};

use super::art;
use super::round::{Detail, Screen};
use super::theme::ScreenTheme;
use crate::rules::tests::{after, round_with, type_in};
use crate::rules::{Accents, MAX_LENGTH};
use crate::solver::{Dictionary, Solver, review};
use crate::ui::review::{Judged, Review};
use crate::ui::{Art, Heading, sentences};
use crate::words::BANKS;

fn screen(width: usize) -> Screen {
    Screen {
        theme: ScreenTheme {
            utf8: true,
            margin: 0,
        },
        art: Art::Snowman,
        width,
        is_large: false,
    }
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
        let ending = plain(&art.of(&after("a", &["/giveup"]).board(), art::LARGE));
        for lives in 1..=20 {
            let mut round = round_with("a", lives, Accents::Folded);
            let mut pictures = vec![
                plain(&art.of(&after("a", &["a"]).board(), art::LARGE)),
                plain(&art.of(&round.board(), art::LARGE)),
            ];
            for letter in ('b'..='z').take(lives.into()) {
                type_in(&mut round, &letter.to_string()).unwrap();
                pictures.push(plain(&art.of(&round.board(), art::LARGE)));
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
        let full = screen(78)
            .round(&board, &Heading::default(), Detail::Picture(art::LARGE))
            .unwrap();
        assert!(
            full.len() <= 16 && full.iter().all(|line| measure_text_width(line) <= 78),
            "{secret}"
        );
        let small = screen(38)
            .round(&board, &Heading::default(), Detail::Boxed)
            .unwrap();
        assert!(
            small.iter().all(|line| measure_text_width(line) <= 38),
            "{secret}"
        );
    }
}

#[test]
fn a_phrase_wraps_between_words_and_wide_letters_keep_the_box_square() {
    let rows = |secret, guesses| {
        plain(
            &screen(26)
                .round(
                    &after(secret, guesses).board(),
                    &Heading::default(),
                    Detail::Boxed,
                )
                .unwrap(),
        )
    };
    let wrapped = [
        "│  _ o o _              │",
        "│  _ e _ o _ e   _ o _  │",
        "│  _ e _ _              │",
    ];
    assert_eq!(rows("look before you leap", &["o", "e"])[2..5], wrapped);
    assert_eq!(rows("雪だ", &["雪"])[1..3], ["╭────────╮", "│  雪 _  │"]);
}

#[test]
fn the_longest_review_fits_the_screen() {
    let mut round = round_with("the quick brown fox", 20, Accents::Folded);
    for letter in "adgjlmpsvyzthequickbrownfx".split_inclusive(|_| true) {
        type_in(&mut round, letter).unwrap();
    }
    let dictionary = Dictionary::new(["the", "quick", "brown", "fox"].iter(), Accents::Folded);
    let steps = review::steps(&Solver::new(&dictionary), round.history());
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
