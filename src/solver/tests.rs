use rand::RngExt;
use rand::seq::IndexedRandom;

use super::candidates::{Keys, MISS, split};
use super::rate::{Rater, Rating, Strategy};
use super::review::{self, Luck, Verdict};
use super::{Basis, Dictionary, Solver, evil, search};
use crate::rules::tests::{after, rng, round_with, type_in};
use crate::rules::{Accents, Entry, Guess, Key, Move, Outcome, Round};
use crate::words::{BANKS, GameRng};

fn dictionary_of(words: &str) -> Dictionary {
    Dictionary::new(words.split(' '), Accents::Folded)
}

fn random_words(rng: &mut GameRng, alphabet: &[Key], length: usize, count: usize) -> Vec<String> {
    let word = |_| {
        (0..length)
            .map(|_| *alphabet.choose(rng).unwrap())
            .collect()
    };
    let mut words: Vec<String> = (0..count).map(word).collect();
    words.sort();
    words.dedup();
    words
}

/// Tries every letter at every turn, and remembers nothing.
fn fewest_lost(words: Vec<&Keys>, keys: &[Key], lives: u8) -> usize {
    match (lives, words.len()) {
        (0, all) => all,
        (_, 1) => 0,
        _ => keys
            .iter()
            .map(|&key| lost_after(key, words.clone(), keys, lives))
            .min()
            .unwrap(),
    }
}

fn lost_after(key: Key, words: Vec<&Keys>, keys: &[Key], lives: u8) -> usize {
    let rest: Vec<Key> = keys.iter().copied().filter(|&other| other != key).collect();
    let groups = split(words.iter().map(|&word| (word.into(), word)).collect(), key).into_iter();
    groups
        .map(|(reply, group)| {
            fewest_lost(
                group.iter().map(|(_, word)| *word).collect(),
                &rest,
                lives - u8::from(reply == MISS),
            )
        })
        .sum()
}

fn rate(dictionary: &Dictionary, words: &[String], lives: u8, strategy: Strategy) -> Vec<Rating> {
    let entries: Vec<Entry> = words
        .iter()
        .map(|word| Entry::new(word, "", "").unwrap())
        .collect();
    let settings = round_with("any", lives, Accents::Folded).settings();
    Rater {
        entries: &entries,
        dictionary,
        settings,
        strategy,
        progress: &|_| (),
    }
    .rate()
}

fn losses(ratings: &[Rating]) -> usize {
    ratings.iter().filter(|rating| !rating.won).count()
}

#[test]
fn the_search_loses_exactly_as_few_as_trying_everything() {
    let keys = ['a', 'b', 'c', 'd', 'e', 'f'];
    let mut greedy_did_worse = 0;
    for seed in 0..150 {
        let mut rng = rng(seed);
        let (length, count, lives) = (
            rng.random_range(2..5),
            rng.random_range(2..30),
            rng.random_range(1..4),
        );
        let words = random_words(&mut rng, &keys, length, count);
        let dictionary = Dictionary::new(words.iter(), Accents::Folded);
        let optimum = fewest_lost(dictionary.words().collect(), &keys, lives);
        assert_eq!(
            losses(&rate(&dictionary, &words, lives, Strategy::LookAhead)),
            optimum,
            "seed {seed}"
        );
        greedy_did_worse +=
            usize::from(losses(&rate(&dictionary, &words, lives, Strategy::Greedy)) > optimum);
    }
    assert!(
        greedy_did_worse > 5,
        "these dictionaries are too easy to tell anything"
    );
}

#[test]
fn with_no_work_to_spend_the_likeliest_letter_is_chosen() {
    let dictionary = dictionary_of("ab ac ad bc");
    let words: Vec<&Keys> = dictionary.words().collect();
    assert_eq!(
        search::best_within(0, &words, &['a', 'b', 'c', 'd'], 1),
        Some('a')
    );
}

#[test]
fn shared_games_go_just_as_separate_ones_do() {
    let mut rng = rng(1);
    let keys: Vec<Key> = ('a'..='j').collect();
    let dictionary = Dictionary::new(
        random_words(&mut rng, &keys, 3, 120).iter(),
        Accents::Folded,
    );
    let mut secrets = random_words(&mut rng, &keys, 3, 40);
    secrets.extend(["abc def", "bad-egg", "it's", "zzzzz"].map(String::from));
    let solver = Solver::new(&dictionary);
    for (secret, rating) in secrets
        .iter()
        .zip(rate(&dictionary, &secrets, 4, Strategy::LookAhead))
    {
        let mut round = round_with(secret, 4, Accents::Folded);
        while round.outcome().is_none() {
            let advice = solver.advise(&round.board()).unwrap();
            type_in(&mut round, &advice.key.to_string()).unwrap();
        }
        assert_eq!(rating, Rating::from(&round.board()), "{secret}");
    }
}

#[test]
fn advice_says_what_it_rests_on() {
    let dictionary = dictionary_of("cat cot cut dog tot running sing ring king");
    let advise = |secret, guesses| {
        let advice = Solver::new(&dictionary).advise(&after(secret, guesses).board())?;
        Some((advice.key, advice.basis))
    };
    assert_eq!(advise("cat", &["t"]), Some(('c', Basis::Dictionary(3))));
    assert_eq!(
        advise("cat king", &["i", "n", "g", "t"]),
        Some(('c', Basis::Phrase(6)))
    );
    assert_eq!(
        advise("zing", &["z", "i", "n"]),
        Some(('g', Basis::Spelling))
    );
    assert_eq!(advise("кот", &["о"]), Some(('а', Basis::Frequency)));
    assert_eq!(advise("雪だるま", &[]), None);
}

#[test]
fn the_spelling_model_finishes_words_that_it_has_never_seen() {
    let dictionary = Dictionary::new(BANKS[0].everyday_words().into_iter(), Accents::Folded);
    let solver = Solver::new(&dictionary);
    for (secret, known, expected) in [
        ("zorbingly", "zorbinly", 'g'),
        ("quibbet", "qibet", 'u'),
        ("flumation", "flumaton", 'i'),
    ] {
        let advice = solver
            .advise(&after(secret, &known.split_inclusive(|_| true).collect::<Vec<_>>()).board())
            .unwrap();
        assert_eq!((advice.key, advice.basis), (expected, Basis::Spelling));
        assert!(advice.chance > 0.25 && advice.chance <= 1.0);
    }
}

#[test]
fn the_review_tells_luck_from_skill() {
    let dictionary = dictionary_of("bat cat fat hat mat pat rat sat zip");
    let solver = Solver::new(&dictionary);
    let no_category = Dictionary::new(std::iter::empty::<&str>(), Accents::Folded);
    let steps = |secret, guesses: &[&str]| {
        review::steps(&after(secret, guesses), &solver, &Solver::new(&no_category))
    };
    let first = &steps("bat", &["z", "bat"])[0];
    assert_eq!(
        (first.chance, first.best.unwrap().chance),
        (Some(1.0 / 9.0), 8.0 / 9.0)
    );
    let verdict = |secret, guesses| review::verdict(&steps(secret, guesses));
    assert_eq!(
        verdict("cat", &["a", "t", "b", "f", "h", "m", "p", "r"]),
        Some(Verdict {
            well_chosen: true,
            luck: Luck::Bad
        })
    );
    assert_eq!(
        verdict("cat", &["a", "q", "x", "t"]),
        Some(Verdict {
            well_chosen: false,
            luck: Luck::Even
        })
    );
    assert_eq!(verdict("cat", &["cat"]), None);
}

/// Plays one guess as the evil chooser does.
fn against_evil(round: &Round, guess: Guess, words: &[&str], rng: &mut GameRng) -> Round {
    let secret = *evil::dodge(words, &round.board(), &guess)
        .choose(rng)
        .unwrap();
    let mut dodged = round.replayed(secret, round.moves());
    assert_eq!(
        dodged.board(),
        round.board(),
        "an earlier reply has changed"
    );
    dodged.play(Move::Guess(guess));
    dodged
}

#[test]
fn the_evil_chooser_never_contradicts_itself() {
    let keys: Vec<Key> = ('a'..='h').collect();
    for seed in 0..300 {
        let mut rng = rng(seed);
        let words = random_words(&mut rng, &keys, 3, 25);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut round = round_with(words[0], 6, Accents::Folded);
        while round.outcome().is_none() {
            let word = *words.choose(&mut rng).unwrap();
            let typed = if rng.random_bool(0.4) {
                word
            } else {
                &word[..1]
            };
            let typed = if rng.random_bool(0.3) {
                &keys.choose(&mut rng).unwrap().to_string()
            } else {
                typed
            };
            if let Ok(guess) = round.validate(typed) {
                round = against_evil(&round, guess, &words, &mut rng);
            }
        }
        assert!(words.contains(&round.entry().text.as_str()));
    }
}

#[test]
fn the_evil_chooser_dodges_and_yet_hints_beat_it_at_ten_guesses() {
    let words: Vec<&str> = BANKS[0].everyday_words().into_iter().collect();
    let dictionary = BANKS[0].dictionary();
    let solver = Solver::new(dictionary);
    for length in evil::LENGTHS {
        let start = words.iter().find(|word| word.len() == length).unwrap();
        let mut round = round_with(start, 10, Accents::Folded);
        assert!(
            !evil::dodge(&words, &round.board(), &Guess::Whole(start.to_string())).contains(start)
        );
        while round.outcome().is_none() {
            let key = solver.advise(&round.board()).unwrap().key;
            round = against_evil(&round, Guess::Letter(key), &words, &mut rng(0));
        }
        println!("{length} letters: {} misses", round.misses());
        assert!(
            round.outcome() == Some(Outcome::Won) && round.misses() > 0,
            "{round:?}"
        );
    }
}
