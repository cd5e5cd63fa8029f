use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use unicode_segmentation::UnicodeSegmentation;

use super::*;
use crate::ui::{Meaning, interpret};

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn round_with(secret: &str, lives: u8, accents: Accents) -> Round {
    let settings = Settings {
        lives,
        accents,
        ..Settings::at(Difficulty::Normal)
    };
    Round::new(Entry::new(secret, "", "").unwrap(), settings)
}

/// The same as `after`, for an entry of a vocabulary list.
fn in_a_list(secret: &str, lines: &[&str]) -> Round {
    let settings = Settings {
        is_vocabulary: true,
        ..Settings::at(Difficulty::Normal)
    };
    let mut round = Round::new(Entry::bare(secret), settings);
    for line in lines {
        type_in(&mut round, line).unwrap();
    }
    round
}

/// A round of ten lives after these lines, each of which must be a move.
pub fn after(secret: &str, lines: &[&str]) -> Round {
    let mut round = round_with(secret, 10, Accents::Folded);
    lines
        .iter()
        .for_each(|line| type_in(&mut round, line).unwrap());
    round
}

pub fn type_in(round: &mut Round, line: &str) -> Result<(), Refusal> {
    let next = match line {
        "/hint" => Move::Hint(round.word().hint().unwrap_or_default()),
        "/giveup" => Move::GiveUp,
        _ => Move::Guess(guess_in(line, round)?),
    };
    round.play(next);
    Ok(())
}

/// Reads a line as the game does. It must not be a command.
fn guess_in(line: &str, round: &Round) -> Result<Guess, Refusal> {
    match interpret(line, || round.fit(line)) {
        Meaning::Unclear(refusal) => Err(refusal),
        _ => round.validate(line),
    }
}

fn near_miss(line: &str, round: &Round) -> Option<Move> {
    round.near_miss(line, &guess_in(line, round).err()?)
}

/// Short text made of the characters most likely to cause trouble.
pub fn awkward_text(rng: &mut Xoshiro256PlusPlus) -> String {
    let pool: Vec<char> =
        "aeinstAEZ éÉñßẞøłıİœəйиЙЖσςΣόοשםמकि्ष雪がか한-'’2/?_🍕ℹ\u{301}\u{200d}\u{202e}\u{fe0f}"
            .chars()
            .collect();
    (0..rng.random_range(0..9))
        .map(|_| *pool.choose(rng).unwrap())
        .collect()
}

fn shown(round: &Round) -> String {
    round.board().slots.iter().map(Slot::text).collect()
}

fn refusal(secret: &str, earlier: &[&str], line: &str) -> Refusal {
    guess_in(line, &after(secret, earlier)).unwrap_err()
}

#[test]
fn a_hit_opens_every_occurrence_for_free_and_a_miss_costs_one() {
    assert_eq!(shown(&after("closure", &["l", "s", "e"])), "_l_s__e");
    let round = after("Banana", &["A", "b", "z"]);
    assert_eq!(
        (shown(&round).as_str(), round.board().guesses_left),
        ("Ba_a_a", 9)
    );
}

#[test]
fn the_last_life_loses_and_so_does_giving_up() {
    let mut round = round_with("cat", 2, Accents::Folded);
    type_in(&mut round, "x").unwrap();
    assert_eq!(round.outcome(), None);
    type_in(&mut round, "y").unwrap();
    assert_eq!(round.outcome(), Some(Outcome::Lost));
    assert_eq!(after("cat", &["/giveup"]).outcome(), Some(Outcome::Lost));
}

#[test]
fn what_is_not_a_letter_shows_from_the_start() {
    assert_eq!(shown(&after("R2-D2's go, 🍕!", &[])), "_2-_2'_ __, 🍕!");
}

#[test]
fn the_whole_word_wins_however_it_is_typed() {
    for (secret, typed) in [
        ("ice cream", "ICE CREAM"),
        ("ice cream", "icecream"),
        ("rock ’n’ roll", "rock 'n' roll"),
        ("R2-D2", "r2d2"),
        ("straße", "STRASSE"),
        ("café", "cafe"),
        ("λόγος", "ΛΟΓΟΣ"),
    ] {
        assert_eq!(
            after(secret, &[typed]).outcome(),
            Some(Outcome::Won),
            "{typed}"
        );
    }
}

#[test]
fn a_wrong_whole_word_costs_one_and_opens_nothing() {
    let round = after("cat", &["a", "car"]);
    assert_eq!((shown(&round).as_str(), round.misses()), ("_a_", 1));
}

#[test]
fn punctuation_buys_no_free_try() {
    assert_eq!(after("cat", &["dog."]).misses(), 1);
    assert_eq!(after("cat", &["cat!"]).outcome(), Some(Outcome::Won));
    for typed in ["/cat", "c-a-t", "-cat"] {
        assert!(guess_in(typed, &after("cat", &[])).is_err(), "{typed}");
    }
}

#[test]
fn each_refusal_has_its_reason() {
    assert_eq!(refusal("cat", &[], "  "), Refusal::Empty);
    assert_eq!(refusal("cat", &[], "7"), Refusal::NotALetter("7".into()));
    assert_eq!(
        refusal("cat", &[], "ab"),
        Refusal::WrongLength {
            typed: 2,
            needed: 3
        }
    );
    assert_eq!(refusal("cat", &[], "a b c"), Refusal::Typo("a b c".into()));
    assert_eq!(
        refusal("cat", &[], "/go"),
        Refusal::UnknownCommand("/go".into())
    );
    assert_eq!(
        refusal("cat", &["e"], "É"),
        Refusal::AlreadyTried(Guess::Letter('e'))
    );
    let dog = Guess::Whole("DOG".into());
    assert_eq!(refusal("cat", &["dog"], "DOG"), Refusal::AlreadyTried(dog));
}

#[test]
fn a_whole_word_that_contradicts_the_board_is_a_typo() {
    for (secret, earlier, typed) in [
        ("cat", "a", "dog"),
        ("cat", "o", "dog"),
        ("cat", "a", "baa"),
        ("ice cream", "z", "icec ream"),
        ("R2-D2", "z", "r3-d3"),
    ] {
        assert_eq!(
            refusal(secret, &[earlier], typed),
            Refusal::Typo(typed.into())
        );
    }
}

#[test]
fn a_plain_key_opens_its_accented_and_final_forms() {
    for (key, opens) in [
        ("e", "éÈêəe\u{301}"),
        ("n", "ñÑ"),
        ("s", "ßẞş"),
        ("o", "øØœ"),
        ("l", "łŁ"),
        ("i", "ıİí"),
        ("d", "đð"),
        ("σ", "ςΣ"),
        ("ο", "όΌ"),
        ("Й", "йи\u{306}"),
        ("מ", "ם"),
        ("ا", "أإ"),
        ("क", "कि"),
    ] {
        assert_eq!(after(opens, &[key]).outcome(), Some(Outcome::Won), "{key}");
    }
    assert_eq!(shown(&after("йи", &["и"])), "_и");
}

#[test]
fn slips_that_cost_nothing() {
    for name in ["help", "Hint", "QUIT", "clue", "menu", "give up"] {
        assert_eq!(
            refusal("wren", &[], name),
            Refusal::BareCommand(format!("/{}", name.to_lowercase()))
        );
        assert_eq!(after(name, &[name]).outcome(), Some(Outcome::Won));
    }
    for (secret, typed) in [
        ("кот", "o"),
        ("кот", "cat"),
        ("ねこ", "k"),
        ("cat", "с"),
        ("ねこ", "한"),
        ("कम", "ก"),
    ] {
        assert_eq!(
            refusal(secret, &[], typed),
            Refusal::OtherScript(typed.into())
        );
    }
    assert_eq!(after("Tシャツ", &["z", "ね", "ー"]).misses(), 3);
    assert_eq!(
        refusal("gas station", &[], "gas staton"),
        Refusal::WrongLength {
            typed: 9,
            needed: 10
        }
    );
}

#[test]
fn a_near_miss_is_noted_and_other_slips_are_not() {
    let is_noted = |secret, typed| near_miss(typed, &after(secret, &["e"])).is_some();
    for (secret, typed) in [
        ("friend", "frend"),
        ("friend", "freind"),
        ("because", "becuz"),
        ("night", "nite"),
        ("der Hund", "de Hund"),
    ] {
        assert!(is_noted(secret, typed), "{typed}");
    }
    for (secret, typed) in [
        ("friend", "fr"),
        ("friend", "banana split"),
        ("held", "help"),
        ("die Straße", "die Tur"),
        ("friend", "e"),
        ("friend", "/frend"),
    ] {
        assert!(!is_noted(secret, typed), "{typed}");
    }
}

#[test]
fn hiragana_and_katakana_open_each_other() {
    assert_eq!(shown(&after("パンだ", &["ぱ", "ダ"])), "パ_だ");
    assert_eq!(shown(&after("がっこう", &["ｶﾞ"])), "が___");
    assert_eq!(after("ケーキ", &["けーき"]).outcome(), Some(Outcome::Won));
}

#[test]
fn following_the_hints_wins_without_a_miss() {
    for (mut round, _) in awkward_rounds() {
        while let Some(key) = round.word().hint() {
            type_in(&mut round, &crate::ui::capital(key)).unwrap();
            assert_eq!(round.misses(), 0, "{round:?}");
        }
        assert_eq!(round.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn exact_accents_keep_letters_apart() {
    let mut round = round_with("élève", 10, Accents::Exact);
    type_in(&mut round, "e").unwrap();
    type_in(&mut round, "E\u{301}").unwrap();
    assert_eq!(shown(&round), "é___e");
    assert_eq!(
        type_in(&mut round, "eleve"),
        Err(Refusal::Typo("eleve".into()))
    );
}

#[test]
fn every_latin_letter_has_a_key_on_an_english_keyboard() {
    for letter in (char::MIN..'\u{2000}').filter(|&each| Script::of(each) == Script::LATIN) {
        let key = key_of(&letter.to_string(), Accents::Folded);
        assert!(key.is_none_or(|key| key.is_ascii_lowercase()), "{letter}");
        assert!(
            key.is_some() || !(letter.is_alphabetic() && letter < 'ƀ'),
            "{letter}"
        );
    }
}

#[test]
fn a_clue_has_its_answer_masked() {
    let masked = |secret, clue| Entry::new(secret, "", clue).unwrap().masked_clue();
    assert_eq!(masked("café", "A CAFE, or cafés"), "A ____, or ____s");
    assert_eq!(
        masked("ice cream!", "Ice-cream is cold"),
        "_________ is cold"
    );
    assert_eq!(
        masked("ice cream", "Icecream, a nice creamy thing"),
        "________, a nice creamy thing"
    );
    assert_eq!(masked("ox", "An ox in a box"), "An __ in a box");
}

#[test]
fn only_a_clue_that_tells_something_new_marks_the_round_as_helped() {
    let helped = |clue, difficulty: Difficulty| {
        let entry = Entry::new("cat", "", clue).unwrap();
        let mut round = Round::new(
            entry,
            Settings {
                difficulty,
                ..after("cat", &[]).settings()
            },
        );
        round.play(Move::Clue);
        round.was_helped()
    };
    assert!(helped("Purrs", Difficulty::Normal));
    assert!(!helped("Purrs", Difficulty::Easy));
    assert!(!helped("", Difficulty::Normal));
}

#[test]
fn cleaning_leaves_only_visible_text() {
    let messy = "\u{feff} a\u{200b}b\u{a0}\t\x1b[31mc\u{202e}\x07 ﬁn\u{200d} ";
    assert_eq!(text::clean(messy), "ab c fin");
    assert_eq!(text::clean("می\u{200c}روم"), "می\u{200c}روم");
}

fn awkward_rounds() -> impl Iterator<Item = (Round, Xoshiro256PlusPlus)> {
    (0..1500).filter_map(|seed| {
        let mut rng = rng(seed);
        let entry = Entry::new(&awkward_text(&mut rng), "", "").ok()?;
        let accents = *[Accents::Folded, Accents::Exact].choose(&mut rng)?;
        Some((round_with(&entry.text, 10, accents), rng))
    })
}

#[test]
fn every_secret_is_won_by_typing_its_keys_or_itself() {
    for (fresh, _) in awkward_rounds() {
        let (mut by_keys, mut at_once) = (fresh.clone(), fresh.clone());
        for key in fresh.word().keys() {
            let _repeated = type_in(&mut by_keys, &key.to_string());
        }
        type_in(&mut at_once, &fresh.entry().text).unwrap();
        for round in [by_keys, at_once] {
            assert_eq!(
                (round.outcome(), round.misses()),
                (Some(Outcome::Won), 0),
                "{round:?}"
            );
        }
    }
}

#[test]
fn the_board_shows_exactly_the_letters_guessed() {
    for (mut round, mut rng) in awkward_rounds() {
        let secret = round.entry().text.to_string();
        let mut guessed = Vec::new();
        for _ in 0..40 {
            if round.outcome().is_some() {
                break;
            }
            let board = round.board();
            assert_eq!(board.answer, None);
            for (slot, grapheme) in board.slots.iter().zip(secret.graphemes(true)) {
                let key = key_of(grapheme, board.settings.accents);
                let others = super::alphabet::other_keys_of(grapheme, board.rules);
                let is_hidden = key.is_some_and(|key| !guessed.contains(&key))
                    && !others.iter().any(|key| guessed.contains(key));
                assert_eq!(
                    slot.text(),
                    if is_hidden { "_" } else { grapheme },
                    "{round:?}"
                );
            }
            if let Ok(next) = guess_in(&awkward_text(&mut rng), &round).map(Move::Guess) {
                if let Move::Guess(Guess::Letter(key)) = next {
                    guessed.push(key);
                }
                round.play(next);
            }
        }
    }
}

#[test]
fn a_right_answer_is_right_however_the_list_wrote_it() {
    for (secret, typed) in [
        ("Auto/Wagen", "Auto"),
        ("Auto/Wagen", "wagen"),
        ("der Wagen / das Auto", "das Auto"),
        ("cansado/a", "cansado"),
        ("cansado/a", "cansada"),
        ("profesor/a", "profesora"),
        ("Lehrer/-in", "Lehrerin"),
        ("el/la turista", "el turista"),
        ("Bär", "Baer"),
        ("Füße", "Fuesse"),
        ("ёжик", "ежик"),
        ("cœur", "coeur"),
        ("کتاب", "كتاب"),
        ("بيت", "بیت"),
    ] {
        assert!(in_a_list(secret, &[typed]).is_clean(), "{secret} {typed}");
    }
    for (secret, typed) in [("Bär", "Baer"), ("ёжик", "ежик"), ("el/la turista", "el")] {
        assert!(
            !Word::new(secret, Accents::Exact)
                .with_either_answer()
                .is_spelled(typed),
            "{secret}"
        );
    }
}

#[test]
fn either_half_of_a_joined_letter_is_a_hit() {
    for (secret, keys) in [
        ("cœur", ["o", "e"]),
        ("cœur", ["e", "o"]),
        ("कक्षा घर", ["ष", "क"]),
    ] {
        assert_eq!(after(secret, &keys).misses(), 0, "{secret}");
    }
}

#[test]
fn a_missing_article_or_a_part_of_a_letter_costs_nothing() {
    for (secret, typed) in [
        ("der Hund", "Hund"),
        ("la cocina", "cocina"),
        ("l'école", "ecole"),
    ] {
        let round = after(secret, &[]);
        assert_eq!(
            (guess_in(typed, &round), near_miss(typed, &round)),
            (Err(Refusal::NoArticle), None)
        );
    }
    for (secret, typed) in [("학교", "ㅎ"), ("किताब", "ि"), ("किताब", "्")]
    {
        assert_eq!(
            guess_in(typed, &after(secret, &[])),
            Err(Refusal::PartOfALetter(typed.into()))
        );
    }
    assert!(after("ㅎ", &["ㅎ"]).is_clean());
}

#[test]
fn an_accent_may_be_left_off_but_not_added_and_no_letter_may_be_missing() {
    for (secret, wrong, right) in [
        ("Hand", "Händ", "Hand"),
        ("Nuss", "Nuß", "NUSS"),
        ("élève", "éléve", "éleve"),
        ("Fuß", "Fus", "Fuss"),
        ("œuf", "ouf", "oeuf"),
        ("λόγος", "λογός", "λογος"),
    ] {
        let mut round = after(secret, &[]);
        if type_in(&mut round, wrong).is_err() {
            round.play(near_miss(wrong, &round).unwrap());
        }
        assert_eq!(
            (round.outcome(), round.misspellings().next()),
            (None, Some(wrong))
        );
        type_in(&mut round, right).unwrap();
        assert!(round.outcome() == Some(Outcome::Won) && !round.is_clean());
    }
}

#[test]
fn a_wrong_word_as_long_as_either_answer_costs_a_guess() {
    assert_eq!(in_a_list("Auto/Wagen", &["Haus", "Karre"]).misses(), 2);
}
