//! What every language's folder must be like. words/README.md gives these rules to its writers.

use std::collections::HashSet;
use std::path::Path;
use std::{env, fs};

use super::misses::chances_of_misses;
use super::{BANKS, Bank, Category, fingerprint};
use crate::language::without_accents;
use crate::rules::tests::type_in;
use crate::rules::{Alphabet, Difficulty, Entry, Outcome, Round, Settings, text};
use crate::solver::rate::{Rater, Strategy};
use crate::solver::{Dictionary, MOST_LETTERS};
use crate::words::par_at_normal;

const FEWEST_DAYS: usize = 730;

pub fn entries(bank: &Bank, difficulty: Difficulty) -> Vec<Entry> {
    let cards = bank.cards(None, difficulty).unwrap();
    cards
        .iter()
        .map(|card| bank.entry(*card, difficulty))
        .collect()
}

fn settings(bank: &'static Bank, lives: u8) -> Settings {
    Settings {
        alphabet: &bank.language.alphabet,
        lives,
        ..Settings::at(Difficulty::Normal)
    }
}

/// Runs a check on each bank, and fails with every fault that it found.
pub fn check(find_faults: impl Fn(&'static Bank, &mut dyn FnMut(bool, String))) {
    let mut faults = Vec::new();
    for bank in &BANKS {
        let mut require = |holds: bool, cure: String| {
            faults.extend((!holds).then(|| format!("words/{}: {cure}", bank.language.code())));
        };
        find_faults(bank, &mut require);
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_language_has_a_name_and_its_letters() {
    assert_eq!(BANKS[0].language.alphabet, Alphabet::ENGLISH);
    check(|bank, require| {
        let Alphabet {
            order,
            by_frequency,
            stand_ins,
            ..
        } = bank.language.alphabet;
        let letters: HashSet<char> = order.chars().collect();
        require(
            !bank.language.name.is_empty(),
            "give language.txt a name".into(),
        );
        require(
            ('a'..='z').all(|letter| letters.contains(&letter)) && letters.len() <= MOST_LETTERS,
            format!("`letters` must have a to z, and {MOST_LETTERS} at most"),
        );
        require(
            letters == by_frequency.chars().collect(),
            "`commonest first` must have the same letters as `letters`".into(),
        );
        let words: Vec<&str> = bank.language.letter_words.split(' ').collect();
        require(
            words.len() == letters.len()
                && order
                    .chars()
                    .zip(words)
                    .all(|(letter, word)| word.to_lowercase().contains(letter)),
            "`letter words` must have a word for each of the letters, in their order".into(),
        );
        for letter in order.chars().filter(|letter| !letter.is_ascii()) {
            require(
                stand_ins
                    .iter()
                    .any(|(own, key)| *own == letter && !key.is_alphabetic()),
                format!("give {letter} a stand-in that is no letter"),
            );
        }
    });
}

#[test]
fn each_bank_is_big_enough_at_every_level() {
    check(|bank, require| {
        for (level, fewest) in [
            (Difficulty::Starter, 200),
            (Difficulty::Easy, 200),
            (Difficulty::Normal, 1200),
        ] {
            let in_each = bank.categories.iter().map(|each| bank.numbers(each, level));
            let count: usize = in_each.map(|numbers| numbers.len()).sum();
            require(
                count >= fewest,
                format!("{level} has {count} entries, and needs {fewest}"),
            );
        }
        require(bank.categories.len() >= 15, "it needs 15 categories".into());
        for category in bank.categories {
            let count = |level| bank.numbers(category, level).len();
            require(
                count(Difficulty::Normal) >= 40 && count(Difficulty::Easy) >= 5,
                format!(
                    "{} needs 40 entries, and 5 of them easy or starter",
                    category.name
                ),
            );
        }
    });
}

#[test]
fn no_entry_or_clue_stands_twice() {
    check(|bank, require| {
        let mut seen = HashSet::new();
        for Entry { text, clue, .. } in entries(bank, Difficulty::Normal) {
            let keys = [text.to_lowercase(), clue, fingerprint(&text).to_string()];
            require(
                keys.into_iter().all(|key| seen.insert(key)),
                format!("{text}, or its clue, stands twice"),
            );
        }
    });
}

#[test]
fn every_entry_is_clean_and_can_be_won_with_its_languages_letters() {
    check(|bank, require| {
        for entry in entries(bank, Difficulty::Normal) {
            let text = entry.text.clone();
            require(
                Entry::new(&text, &entry.category, &entry.clue).as_ref() == Ok(&entry),
                format!("{text} has a doubled space or a hidden character"),
            );
            let mut round = Round::new(entry, settings(bank, 1));
            let keys: Vec<char> = round.word().keys().collect();
            for key in keys
                .into_iter()
                .filter(|&key| bank.language.alphabet.order.contains(key))
            {
                let _already_tried = type_in(&mut round, &key.to_string());
            }
            require(
                round.outcome() == Some(Outcome::Won),
                format!("{text} has a letter that no key opens"),
            );
        }
    });
}

#[test]
fn every_clue_is_short_and_keeps_its_secret() {
    check(|bank, require| {
        for entry in [Difficulty::Normal, Difficulty::Starter]
            .into_iter()
            .flat_map(|level| entries(bank, level))
        {
            let (word, clue) = (without_accents(&entry.text), without_accents(&entry.clue));
            require(
                (10..=70).contains(&text::length(&entry.clue)),
                format!("the clue for {word} must have 10 to 70 characters"),
            );
            require(
                entry.masked_clue() == entry.clue && (word.len() < 4 || !clue.contains(&word)),
                format!("the clue for {word} gives it away"),
            );
        }
    });
}

#[test]
fn starter_words_are_short_and_their_clues_are_plain() {
    check(|bank, require| {
        for Entry { text, clue, .. } in entries(bank, Difficulty::Starter) {
            require(
                (3..=7).contains(&text::length(&text)) && text.chars().all(char::is_alphabetic),
                format!("the starter word {text} must have 3 to 7 letters"),
            );
            require(
                text::length(&clue) <= 50 && text::length(bank.picture_of(&text)) <= 1,
                format!(
                    "{text} needs a plain clue of 50 characters at most, and one picture at most"
                ),
            );
        }
    });
}

#[test]
fn hard_costs_more_misses_than_easy_in_every_language() {
    check(|bank, require| {
        let average = |level| {
            let entries = entries(bank, level);
            let misses = entries.iter().map(|entry| {
                let mut round = Round::new(entry.clone(), settings(bank, 99));
                for letter in bank.language.alphabet.by_frequency.chars() {
                    let _already_won = type_in(&mut round, &letter.to_string());
                }
                f64::from(round.misses())
            });
            misses.sum::<f64>() / entries.len() as f64
        };
        let (easy, hard) = (average(Difficulty::Easy), average(Difficulty::Hard));
        println!(
            "{}: {easy:.1} misses on easy, {hard:.1} on hard",
            bank.language.code()
        );
        require(
            hard >= 1.4 * easy,
            "hard is no harder than easy: check `commonest first`".into(),
        );
    });
}

/// A good player is the ordinary one of misses.rs, with twice the chance of seeing the answer.
#[test]
fn a_good_player_makes_par_in_about_half_of_normal_rounds() {
    check(|bank, require| {
        let alphabet = &bank.language.alphabet;
        let chance_of_par = |word: &str| {
            let misses = chances_of_misses(word, alphabet.by_frequency, 0.8);
            1.0 - misses
                .get(usize::from(par_at_normal(word, alphabet)))
                .unwrap_or(&0.0)
        };
        let share = bank.texts().map(chance_of_par).sum::<f64>() / bank.all_numbers().len() as f64;
        println!(
            "{}: par in {:.0}% of rounds",
            bank.language.code(),
            100.0 * share
        );
        require(
            (0.42..0.58).contains(&share),
            format!("par is made in {share:.2} of rounds: check `commonest first`"),
        );
    });
}

#[test]
fn the_solver_learns_each_language_from_its_bank() {
    check(|bank, require| {
        if !bank.common_words.is_empty() {
            return;
        }
        let known = bank.known_words().into_iter();
        let mut words: Vec<String> = known.map(str::to_lowercase).collect();
        words.sort_by_key(|word| fingerprint(word));
        words.dedup();
        let is_long =
            |word: &&String| text::length(word) >= 5 && word.chars().all(char::is_alphabetic);
        let unseen: Vec<String> = words.iter().filter(is_long).take(200).cloned().collect();
        words.retain(|word| !unseen.contains(word));
        let rater = Rater {
            entries: &Vec::from_iter(unseen.iter().map(|word| Entry::bare(word))),
            dictionary: &Dictionary::new(words.into_iter(), bank.letter_rules()),
            settings: settings(bank, 10),
            strategy: Strategy::LookAhead,
            progress: &|_| (),
        };
        let won = rater.rate().iter().filter(|rating| rating.won).count();
        println!("{}: {won} of {}", bank.language.code(), unseen.len());
        require(
            won * 4 >= unseen.len() * 3,
            format!(
                "the solver wins only {won} of {} words that it has not seen: add more everyday words",
                unseen.len()
            ),
        );
    });
}

/// The first line of a calendar, which shows any later change to its words.
pub fn seal(words: &str) -> String {
    format!(
        "# Never change this file: every release must agree on it. {:08x}\n",
        crc32fast::hash(words.as_bytes())
    )
}

/// Its single words, in an order that looks random.
fn new_calendar(bank: &Bank) -> String {
    let mut words: Vec<&str> = bank
        .texts()
        .filter(|word| text::length(word) >= 5 && !word.contains(' '))
        .collect();
    words.sort_by_key(|word| crc32fast::hash(word.as_bytes()));
    let words = words.join("\n") + "\n";
    seal(&words) + &words
}

/// The English calendar has no seal, and is pinned in tests.rs.
#[test]
fn each_generated_calendar_is_long_enough_and_unchanged() {
    check(|bank, require| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("words/{}/daily.txt", bank.language.code()));
        if !path.exists() && env::var_os("UPDATE").is_some() {
            return fs::write(path, new_calendar(bank)).unwrap();
        }
        let days: Vec<&str> = bank
            .calendar
            .lines()
            .filter(|line| !line.starts_with('#'))
            .collect();
        require(
            days.len() >= FEWEST_DAYS && HashSet::<&&str>::from_iter(&days).len() == days.len(),
            format!(
                "daily.txt needs {FEWEST_DAYS} different words: `UPDATE=1 cargo test generated` writes it, once"
            ),
        );
        let is_sealed = bank.calendar.starts_with(&seal(&(days.join("\n") + "\n")));
        require(
            is_sealed || days.is_empty() || bank.language.code() == "en",
            "daily.txt has been changed: put it back".into(),
        );
    });
}

#[test]
fn no_entry_is_won_by_a_part_of_it() {
    check(|bank, require| {
        for text in bank.texts() {
            let start = text.split([',', ';', '/']).next().unwrap();
            let is_won = crate::rules::Word::new(text, bank.letter_rules()).is_spelled(start);
            require(
                start == text || !is_won,
                format!("{text} is won by {start}"),
            );
        }
    });
}

#[test]
fn hard_deals_no_starter_word() {
    check(|bank, require| {
        let starters = bank.cards(None, Difficulty::Starter).unwrap();
        for card in bank.cards(None, Difficulty::Hard).unwrap() {
            let word = bank.entry(card, Difficulty::Hard).text;
            require(!starters.contains(&card), format!("hard deals {word}"));
        }
    });
}

/// Terminals disagree on how wide an emoji is that needs a variation selector.
#[test]
fn each_category_has_an_emoji_of_one_wide_character() {
    check(|bank, require| {
        for Category { name, emoji, .. } in bank.categories {
            require(
                emoji.chars().count() == 1 && console::measure_text_width(emoji) == 2,
                format!("choose another emoji for {name}"),
            );
        }
    });
}
