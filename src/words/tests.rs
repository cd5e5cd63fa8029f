use std::collections::{BTreeSet, HashSet};

use chrono::NaiveDate;
use rand::RngExt;
use rustrict::{CensorStr, Type};

use super::code::{self, BadCode};
use super::deck::Deck;
use super::{BANKS, Bank, fingerprint};
use crate::rules::tests::{awkward_text, rng, round_with, type_in};
use crate::rules::{Accents, Difficulty, Entry};
use crate::solver::rate::{Rater, Strategy};

static ENGLISH: &Bank = &BANKS[0];

/// Innocent words that the profanity filter flags, and why they stay.
const ALLOWED: &[(&str, &str)] = &[
    ("balls", "the round things that are juggled"),
    ("cracker lollipop", "things to eat"),
    ("daddy", "of daddy longlegs"),
    ("hitchcock's hokusai houdini norgay thoth", "names"),
    (
        "jewish slavery",
        "plain facts in the clues for bar mitzvah and Juneteenth",
    ),
];

/// Words of the other banks that the English filter flags. Each is the ordinary word or name in its own
/// language, and most only sound like a rude word or hold a few of its letters.
const INNOCENT_ABROAD: &str = "abrakadabra alfombra andarse arsène attraper bañarse bergführer bovary bras braun brazo \
    brazos bumerán cabra cebra cumbia diablada diccionario douche effi erlkönig fackel fagott \
    froschkönig fuchs fuchsteufelswild fucsia geysir glänzt grommeler hoja hojaldre honig hoquet \
    hornisse houx höflich höhle höhlt imaginar kanalisation klitzeklein kobra kranführer kuckuck \
    kuckucksuhr kunterbunt könig lavarse lechuga lechuza lokführerin morgenmuffel negra \
    nudelholz obra pañal peinarse peñasco pincel quedarse salvarse schwarze siembra spickzettel \
    tard teatro venga wolkenkuckucksheim zaunkönig";

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|each: char| !each.is_alphabetic() && each != '\'');
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn stem(word: &str) -> &str {
    let stems =
        ["ing", "ies", "es", "ed", "er", "s", "y", "e"].map(|ending| word.strip_suffix(ending));
    stems
        .into_iter()
        .flatten()
        .find(|stem| stem.len() >= 3)
        .unwrap_or(word)
}

fn at(difficulty: Difficulty) -> Vec<Entry> {
    super::every_bank_tests::entries(ENGLISH, difficulty)
}

#[test]
fn the_bank_is_as_big_as_promised() {
    assert!(at(Difficulty::Normal).len() >= 3000 && ENGLISH.categories.len() >= 24);
    assert!(
        at(Difficulty::Normal)
            .into_iter()
            .filter(|entry| entry.text.contains(' '))
            .count()
            >= 200
    );
    for category in ENGLISH.categories {
        assert!(category.numbers.len() >= 40, "{}", category.name);
        assert_eq!(
            ENGLISH
                .cards(Some(category.name), Difficulty::Normal)
                .unwrap()
                .len(),
            category.numbers.len()
        );
    }
}

#[test]
fn english_starter_words_have_six_letters_at_most_and_clues_of_their_own() {
    let starters = at(Difficulty::Starter);
    assert!(starters.len() >= 400);
    for Entry { text, clue, .. } in &starters {
        assert!(
            (3..=6).contains(&text.len()) && text.bytes().all(|each| each.is_ascii_lowercase()),
            "{text}"
        );
        assert!(
            clue.len() <= 50 && crate::rules::text::length(ENGLISH.picture_of(text)) <= 1,
            "{text}"
        );
    }
    let clues: HashSet<&String> = starters.iter().map(|entry| &entry.clue).collect();
    assert_eq!(
        (clues.len(), ENGLISH.picture_of("dog")),
        (starters.len(), "🐶")
    );
}

#[test]
fn easy_has_words_in_every_category_and_none_that_britain_spells_otherwise() {
    let easy = at(Difficulty::Easy);
    assert!(easy.len() >= 600);
    for category in ENGLISH.categories {
        assert!(
            easy.iter()
                .filter(|entry| entry.category == category.name)
                .count()
                >= 5,
            "{}",
            category.name
        );
    }
    let american = words_of(
        "airplane aluminum armor ax center centimeter check checkers chili color cozy curb donut favorite gray \
         harbor jewelry liter math meter mold mom mustache neighbor omelet pajamas plow practice program \
         theater tire watercolor yogurt",
    );
    for entry in easy.iter().chain(&at(Difficulty::Starter)) {
        assert!(
            !words_of(&entry.text)
                .iter()
                .any(|word| american.contains(word)),
            "{}",
            entry.text
        );
    }
}

#[test]
fn no_entry_clue_or_fingerprint_stands_twice() {
    let mut seen = HashSet::new();
    for Entry { text, clue, .. } in at(Difficulty::Normal).into_iter() {
        let letters = words_of(&text).concat();
        for key in [
            letters.trim_end_matches('s').to_owned() + &"s".repeat(letters.ends_with("ss").into()),
            clue,
            fingerprint(&text).to_string(),
        ] {
            assert!(seen.insert(key), "{text}");
        }
    }
}

#[test]
fn every_entry_has_a_short_clue_that_does_not_give_it_away() {
    let little = words_of(
        "the and for with you your are not has have but all from that than out its it's one one's don't can't",
    );
    let mut faults = Vec::new();
    for entry in at(Difficulty::Normal)
        .into_iter()
        .chain(at(Difficulty::Starter))
    {
        let mut telling = words_of(&entry.text);
        telling.retain(|word| word.len() > 2 && !little.contains(word));
        let gives_away = |said: &String| {
            telling
                .iter()
                .map(|word| stem(word))
                .any(|word| stem(said) == word || word.len() > 3 && said.contains(word))
        };
        if !(10..=70).contains(&entry.clue.len())
            || entry.masked_clue() != entry.clue
            || words_of(&entry.clue).iter().any(gives_away)
        {
            faults.push(format!("{}: {}", entry.text, entry.clue));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn nothing_that_the_game_shows_is_flagged_as_profane() {
    let mut shown: Vec<String> = at(Difficulty::Normal)
        .into_iter()
        .chain(at(Difficulty::Starter))
        .flat_map(|entry| [entry.text, entry.clue])
        .collect();
    shown.extend(
        ENGLISH
            .calendar
            .lines()
            .chain(ENGLISH.common_words.lines())
            .map(String::from),
    );
    let words: HashSet<String> = shown.iter().flat_map(|text| words_of(text)).collect();
    let mut flagged: Vec<&str> = words
        .iter()
        .map(String::as_str)
        .filter(|word| word.is_inappropriate())
        .collect();
    flagged.sort();
    let mut allowed: Vec<&str> = ALLOWED
        .iter()
        .flat_map(|(words, _)| words.split(' '))
        .collect();
    allowed.sort();
    assert_eq!(flagged, allowed);
}

/// An innocent word of another language must not spell a rude English one on a classroom's board.
#[test]
fn no_entry_of_another_language_is_flagged_as_profane_in_english() {
    let entries = BANKS[1..].iter().flat_map(|bank| bank.texts());
    let words: BTreeSet<String> = entries.flat_map(words_of).collect();
    let flagged = words.iter().filter(|word| word.is_inappropriate());
    assert_eq!(
        Vec::from_iter(flagged),
        Vec::from_iter(INNOCENT_ABROAD.split(' '))
    );
}

#[test]
fn the_dictionary_has_nothing_severe_or_blocked() {
    let rot13 = |word: &str| {
        word.bytes()
            .map(|letter| char::from((letter - b'a' + 13) % 26 + b'a'))
            .collect()
    };
    let blocked: HashSet<String> = include_str!("../../words/en/dictionary/offensive.rot13")
        .lines()
        .map(rot13)
        .collect();
    let words = ENGLISH
        .common_words
        .lines()
        .chain(ENGLISH.other_words.lines());
    let unfit: Vec<&str> = words
        .filter(|word| blocked.contains(*word) || word.is(Type::INAPPROPRIATE & Type::SEVERE))
        .collect();
    assert_eq!(unfit, [""; 0]);
}

#[test]
fn hard_costs_players_who_are_not_the_model_about_twice_the_misses_of_easy() {
    let in_order = |order: &str, entry: &Entry| {
        let mut round = round_with(&entry.text, 26, Accents::Folded);
        order
            .split_inclusive(|_| true)
            .for_each(|letter| type_in(&mut round, letter).unwrap());
        round.misses()
    };
    let dictionary = ENGLISH.dictionary();
    let settings = round_with("any", 26, Accents::Folded).settings();
    let greedy = Rater {
        entries: &[],
        dictionary,
        settings,
        strategy: Strategy::Greedy,
        progress: &|_| (),
    };
    type Player<'a> = &'a dyn Fn(&[Entry]) -> Vec<u8>;
    let players: [Player<'_>; 3] = [
        &|entries| {
            entries
                .iter()
                .map(|entry| in_order("etaoinshrdlcumwfgypbvkjxqz", entry))
                .collect()
        },
        &|entries| {
            entries
                .iter()
                .map(|entry| in_order("eaioutnsrhldcmpgbfywkvxzjq", entry))
                .collect()
        },
        &|entries| {
            Rater { entries, ..greedy }
                .rate()
                .iter()
                .map(|rating| rating.misses)
                .collect()
        },
    ];
    let (easy, hard) = (at(Difficulty::Easy), at(Difficulty::Hard));
    for player in players {
        let average = |entries: &[Entry]| {
            player(entries).into_iter().map(f64::from).sum::<f64>() / entries.len() as f64
        };
        let (easy, hard) = (average(&easy), average(&hard));
        println!(
            "{easy:.2} misses on easy, {hard:.2} on hard: {:.2}x",
            hard / easy
        );
        assert!(hard >= 1.9 * easy);
    }
}

#[test]
fn no_card_repeats_before_all_are_dealt() {
    for seed in 0..200 {
        let (mut rng, size) = (rng(seed), seed as usize % 9 + 1);
        let mut dealt: Vec<usize> = (0..rng.random_range(0..=size)).collect();
        let mut deck = Deck::in_tiers(dealt.clone(), [(dealt.len()..size).collect()]);
        dealt.extend((0..size * 4).map(|_| deck.deal(&mut rng)));
        for pass in dealt.chunks(size) {
            assert_eq!(
                HashSet::<&usize>::from_iter(pass).len(),
                pass.len(),
                "seed {seed}"
            );
        }
        assert!(size == 1 || dealt.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

/// If this fails, people on different releases would get different words. Undo the change.
#[test]
fn the_daily_word_never_changes() {
    let on = |date: &str| {
        ENGLISH
            .entry_for(ENGLISH.word_for(date.parse().unwrap()), Difficulty::Normal)
            .text
    };
    assert_eq!(
        [on("2000-01-01"), on("2026-12-25"), on("2040-02-29")],
        ["Pompeii", "parchment", "plateau"]
    );
    assert_eq!(crc32fast::hash(ENGLISH.calendar.as_bytes()), 0x48622881);
    assert_eq!(fingerprint("foobar"), 0xBF9C_F968);
}

#[test]
fn no_daily_word_repeats_within_1500_days() {
    let days = NaiveDate::from_ymd_opt(2026, 1, 1)
        .unwrap()
        .iter_days()
        .take(1500);
    assert_eq!(
        days.map(|day| ENGLISH.word_for(day))
            .collect::<HashSet<_>>()
            .len(),
        1500
    );
}

/// Codes that people have sent must stay valid.
#[test]
fn a_released_code_still_opens() {
    let entry = Entry::new("crème brûlée", "", "Crack it with a spoon").unwrap();
    assert_eq!(
        code::decode("05HQ5GX8DNJJ0RKJREXPSGX9CM4M6WK1CDNJ0TBM41VPJX3841GJ0WVGDXQPX6HMBZ0G"),
        Ok(entry)
    );
    assert_eq!(
        code::decode("05HPRVVKENS6AP4DWDY0").unwrap().text,
        "closure"
    );
}

#[test]
fn a_code_survives_a_chat_message_and_every_slip_is_caught() {
    for seed in 0..60 {
        let mut rng = rng(seed);
        let Ok(entry) = Entry::new(&awkward_text(&mut rng), "", &awkward_text(&mut rng)) else {
            continue;
        };
        let code = code::encode(&entry);
        let (start, end) = code.split_at(5);
        let chatted = format!(
            "`snowman challenge {start}\n{}`.",
            end.to_lowercase().replace('0', "o")
        );
        assert_eq!(code::decode(&chatted), Ok(entry));
        for place in 0..code.len() {
            let (before, here, after) = (&code[..place], &code[place..=place], &code[place + 1..]);
            let other = if here == "7" { "K" } else { "7" };
            for slip in [
                [before, other, after].concat(),
                [before, after].concat(),
                [before, here, here, after].concat(),
                before.into(),
            ] {
                assert_eq!(code::decode(&slip), Err(BadCode::Mistyped), "{slip}");
            }
        }
    }
}

#[test]
fn what_a_code_holds_is_untrusted() {
    assert_eq!(
        code::decode(&code::seal(b"\x02owl".into())),
        Err(BadCode::Newer)
    );
    let mut opened = 0;
    for seed in 0..2000 {
        let mut rng = rng(seed);
        let bytes: Vec<u8> = (0..rng.random_range(0..12))
            .map(|_| rng.random_range(0..140))
            .collect();
        assert!(code::decode(&String::from_utf8_lossy(&bytes)).is_err());
        if let Ok(entry) = code::decode(&code::seal([&[1], &bytes[..]].concat())) {
            assert!(![entry.text, entry.clue].concat().contains(char::is_control));
            opened += 1;
        }
    }
    assert!(opened > 100);
}

#[test]
fn every_starter_word_has_a_witty_clue_too() {
    for card in ENGLISH.cards(None, Difficulty::Starter).unwrap() {
        let [plain, witty] =
            [Difficulty::Starter, Difficulty::Normal].map(|level| ENGLISH.entry(card, level));
        assert_ne!(plain.clue, witty.clue, "{}", plain.text);
    }
}

#[test]
fn a_player_who_takes_the_likeliest_letter_makes_par_in_about_half_of_rounds_too() {
    let entries: Vec<Entry> = at(Difficulty::Normal).into_iter().step_by(4).collect();
    let settings = round_with("any", 26, Accents::Folded).settings();
    let rater = Rater {
        entries: &entries,
        dictionary: ENGLISH.dictionary(),
        settings,
        strategy: Strategy::Greedy,
        progress: &|_| (),
    };
    let rated = entries.iter().zip(rater.rate());
    let made = rated.filter(|(entry, rating)| {
        rating.misses <= super::par_at_normal(&entry.text, settings.alphabet)
    });
    let percent = 100 * made.count() / entries.len();
    println!("par in {percent}% of rounds");
    assert!((42..58).contains(&percent));
}
