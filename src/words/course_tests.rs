//! Writes a new language's course.txt, and checks every language's. words/README.md has the method.

use std::collections::HashMap;
use std::path::Path;
use std::{env, fs};

use chrono::NaiveDate;

use super::every_bank_tests::{check, entries, seal};
use super::misses::{chances_of_misses, expected_misses};
use super::{BANKS, Bank, par_of};
use crate::rules::{Difficulty, Scorecard, Settings, guesses_after, text};

type Course = Vec<&'static str>;

/// No word of a course comes again, as a course's or as a daily word, within this many days.
fn rest_in_days(bank: &Bank) -> usize {
    if bank.language.code() == "en" {
        367
    } else {
        184
    }
}

fn lines_of(file: &'static str) -> Vec<&'static str> {
    file.lines().filter(|line| !line.starts_with('#')).collect()
}

/// Those of one whole turn of the calendar.
fn courses_of(bank: &Bank) -> Vec<Course> {
    let days = NaiveDate::default()
        .iter_days()
        .take(lines_of(bank.calendar).len());
    days.map(|day| bank.course_for(day)).collect()
}

fn cost_of(word: &str, bank: &Bank) -> f64 {
    expected_misses(word, bank.language.alphabet.by_frequency)
}

/// The calendar goes round, so its last day is next to its first.
fn days_apart(one: usize, other: usize, days: usize) -> usize {
    one.abs_diff(other).min(days - one.abs_diff(other))
}

/// For a player who tries the letters from the commonest down, asks for no clue, and sees the answer
/// with a chance of `insight` for each letter that shows.
fn chance_to_finish(course: &[&str], insight: f64, bank: &'static Bank) -> f64 {
    let alphabet = &bank.language.alphabet;
    // The chance that he is still standing with 0 guesses, with 1, and so on.
    let mut standing = [0.0; 11];
    standing[10] = 1.0;
    for (number, word) in (1..).zip(course) {
        let at_least = [
            vec![1.0],
            chances_of_misses(word, alphabet.by_frequency, 1.0 - insight),
        ]
        .concat();
        let at_least = |misses: u8| at_least.get(usize::from(misses)).unwrap_or(&0.0);
        let mut next = [0.0; 11];
        for guesses in 1..=10 {
            let par = par_of(word, Settings::for_course(number, guesses, alphabet));
            for misses in 0..guesses {
                let stars = Scorecard {
                    par,
                    misses,
                    helps: 0,
                    was_named_early: false,
                }
                .stars();
                let chance =
                    standing[usize::from(guesses)] * (at_least(misses) - at_least(misses + 1));
                next[usize::from(guesses_after(guesses - misses, stars))] += chance;
            }
        }
        standing = next;
    }
    standing.iter().sum()
}

fn share_finished(courses: &[Course], insight: f64, bank: &'static Bank) -> f64 {
    let chances = courses
        .iter()
        .map(|course| chance_to_finish(course, insight, bank));
    chances.sum::<f64>() / courses.len() as f64
}

/// The entries that are no starter words, in an order that looks random.
fn candidates(bank: &Bank) -> Vec<&'static str> {
    let starters = entries(bank, Difficulty::Starter);
    let mut words: Vec<&str> = bank.texts().collect();
    words.retain(|word| text::length(word) > 3 && !starters.iter().any(|each| each.text == *word));
    words.sort_by_key(|word| crc32fast::hash(word.as_bytes()));
    words
}

/// One for each day. They come round in laps, and those of three words or more are taken first.
fn phrases(bank: &Bank, days: usize) -> Vec<&'static str> {
    let laps = days / rest_in_days(bank);
    let mut phrases = candidates(bank);
    phrases.retain(|phrase| phrase.contains(' '));
    phrases.sort_by_key(|phrase| (phrase.split(' ').count() < 3, text::length(phrase) < 12));
    assert!(
        phrases.len() >= days.div_ceil(laps),
        "the bank needs {} phrases",
        days.div_ceil(laps)
    );
    phrases.truncate(days.div_ceil(laps));
    phrases.sort_by_key(|phrase| crc32fast::hash(phrase.as_bytes()));
    (0..days)
        .map(|day| phrases[day * laps % days / laps])
        .collect()
}

/// Courses whose middle words are from the easiest `percent` of the bank: one from each third of those.
/// When all of a third are resting, the easiest word that is free stands in.
fn courses_from(percent: usize, bank: &Bank) -> Vec<Course> {
    let calendar = lines_of(bank.calendar);
    let days = calendar.len();
    let mut words = candidates(bank);
    words.retain(|word| !word.contains(' '));
    words.sort_by_cached_key(|word| cost_of(word, bank).to_bits());
    let pool = &words[..words.len() * percent / 100];
    let mut days_of: HashMap<&str, Vec<usize>> =
        words.iter().map(|&word| (word, Vec::new())).collect();
    let mut courses = Vec::new();
    for (day, &word) in calendar.iter().enumerate() {
        days_of.insert(word, vec![day]);
        courses.push(vec![word]);
    }
    for (day, phrase) in phrases(bank, days).into_iter().enumerate() {
        for third in pool.chunks(pool.len().div_ceil(3)) {
            let has_rested = |word: &&&str| {
                days_of[*word]
                    .iter()
                    .all(|&other| days_apart(day, other, days) >= rest_in_days(bank))
            };
            let is_of_a_new_kind = |word: &&&str| {
                courses[day]
                    .iter()
                    .all(|other| category(other, bank) != category(word, bank))
            };
            let turn = |word: &&&str| {
                (
                    days_of[*word].len(),
                    crc32fast::hash(format!("{word}{day}").as_bytes()),
                )
            };
            let is_free = |word: &&&str| has_rested(word) && is_of_a_new_kind(word);
            let best = third.iter().filter(is_free).min_by_key(turn);
            let easiest = || words.iter().find(is_free);
            let word = *best
                .or_else(easiest)
                .expect("the bank needs more single words");
            days_of.get_mut(word).unwrap().push(day);
            courses[day].push(word);
        }
        courses[day][1..].sort_by_key(|word| cost_of(word, bank).to_bits());
        courses[day].push(phrase);
    }
    courses
}

fn category(word: &str, bank: &Bank) -> Option<&'static str> {
    Some(bank.category_of(bank.number_of(word)?).name)
}

/// It leaves out more and more of the hardest words, until a good player finishes often enough.
fn new_course_file(bank: &'static Bank) -> String {
    let mut tries = (1..=10).rev().map(|tenths| courses_from(10 * tenths, bank));
    let courses = tries
        .find(|courses| share_finished(courses, 0.2, bank) >= 0.35)
        .unwrap();
    let lines: String = courses
        .iter()
        .map(|course| course[1..].join("\t") + "\n")
        .collect();
    seal(&lines) + &lines
}

#[test]
fn each_generated_course_file_is_there_and_unchanged() {
    check(|bank, require| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("words/{}/course.txt", bank.language.code()));
        if !path.exists() && !bank.calendar.is_empty() && env::var_os("UPDATE").is_some() {
            return fs::write(path, new_course_file(bank)).unwrap();
        }
        let lines = lines_of(bank.courses);
        require(lines.len() == lines_of(bank.calendar).len(), "course.txt needs a line for each daily word: `UPDATE=1 cargo test generated` writes it, once".into());
        require(
            lines.is_empty() || bank.courses.starts_with(&seal(&(lines.join("\n") + "\n"))),
            "course.txt has been changed: put it back".into(),
        );
    });
}

#[test]
fn a_course_gets_harder_has_no_starter_word_and_ends_on_a_phrase_with_a_clue() {
    check(|bank, require| {
        let starters = bank.cards(None, Difficulty::Starter).unwrap();
        let is_fit = |word: &&str| {
            bank.number_of(word)
                .is_some_and(|number| !starters.contains(&number))
        };
        for course in courses_of(bank) {
            let gets_harder =
                course.len() == 5 && course[1..4].is_sorted_by_key(|word| cost_of(word, bank));
            require(
                gets_harder && course[4].contains(' ') && course[1..].iter().all(is_fit),
                format!(
                    "the words of this course must stay in the bank, and out of `## starter`: {course:?}"
                ),
            );
        }
    });
}

#[test]
fn no_word_of_a_course_comes_again_soon() {
    check(|bank, require| {
        let courses = courses_of(bank);
        let mut last_seen = HashMap::new();
        for (day, course) in courses.iter().chain(&courses).enumerate() {
            for word in course {
                let has_rested = last_seen
                    .insert(word, day)
                    .is_none_or(|last| day - last >= rest_in_days(bank));
                require(has_rested, format!("{word} comes again too soon"));
            }
        }
    });
}

#[test]
fn a_good_player_finishes_between_a_third_and_a_half_of_the_courses() {
    for bank in &BANKS {
        let courses = courses_of(bank);
        let shares = [0.1, 0.2, 0.4].map(|insight| share_finished(&courses, insight, bank));
        println!("{}: {shares:.2?}", bank.language.code());
        assert!((1.0 / 3.0..0.5).contains(&shares[1]));
    }
}
