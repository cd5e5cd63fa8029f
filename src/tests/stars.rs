//! Par and stars, the riddle in a close round, and what the snowman says.

use std::collections::HashSet;

use super::Computer;
use super::visit::Visit;
use crate::language::{Language, Occasion};
use crate::rules::{Difficulty, Settings};
use crate::words::{BANKS, par_of};

/// The daily word of that day is Pompeii.
const POMPEII: &str = "daily --date 2000-01-01";
const PAR: usize = 2;
const CLUE: &str = "Clue: ";

fn pompeii(flags: &str, misses: usize) -> Visit {
    Computer::new()
        .start(&format!("{POMPEII} {flags}"))
        .misses(misses, "pompeii")
}

fn remarks(visit: &Visit, occasion: Occasion) -> usize {
    let quips = Language::english().quips_for(occasion);
    let is_one = |said: &&String| {
        quips
            .iter()
            .any(|quip| quip.split("{count}").all(|part| said.contains(part)))
    };
    visit
        .after("The snowman says: ")
        .iter()
        .filter(is_one)
        .count()
}

#[test]
fn stars_go_by_par_and_each_help_takes_one_but_never_the_last() {
    for (misses, expected) in [
        (0, [3, 2, 1]),
        (PAR, [3, 2, 1]),
        (PAR + 1, [2, 1, 1]),
        (PAR + 2, [2, 1, 1]),
        (PAR + 3, [1, 1, 1]),
    ] {
        let helps: [&[&str]; 3] = [&[], &["/clue"], &["/clue", "/hint"]];
        for (help, stars) in helps.into_iter().zip(expected) {
            let round = pompeii("", misses).types_each(help).types("pompeii");
            assert_eq!(round.after("Stars: "), [format!("{stars} of 3")]);
        }
    }
    pompeii("", 0).types("/giveup").never_says(&["Stars"]);
}

#[test]
fn a_win_scores_its_misses_minus_par_with_one_off_for_boldness_and_two_on_for_each_help() {
    for (lines, score) in [
        ("p o m e i", "-2"),
        ("z y x p o m e i", "+1"),
        // Of its seven letters, four are still hidden, and then only three.
        ("p o pompeii", "-3"),
        ("p i pompeii", "-2"),
        ("/clue /clue p i pompeii", "0"),
        // Both hints are P, until that is tried.
        ("/hint z /hint p i pompeii", "+1"),
        ("/hint p /hint i pompeii", "+2"),
    ] {
        let round = pompeii("", 0).types_each(&Vec::from_iter(lines.split(' ')));
        round.says(&[&format!("This word: {score}.")]);
    }
}

#[test]
fn each_hint_still_counts_once_after_a_resume() {
    let home = Computer::new();
    home.play(POMPEII, &["/hint", "p", "/hint"]);
    home.play("resume", &["/hint", "i", "pompeii"])
        .says(&["This word: +2."]);
}

#[test]
fn the_visit_has_a_total() {
    let home = Computer::new();
    let (mut visit, mut word) = home.deal("--difficulty normal");
    let mut total = 0;
    for _ in 0..3 {
        let par: i32 = visit.after("Par: ").pop().unwrap().parse().unwrap();
        total += par + 1;
        visit = visit
            .types(&word)
            .says(&[&format!("This visit: {total} under par.")])
            .types("y");
        word = home.word_in_play();
    }
    visit
        .types("/giveup")
        .says(&[&format!(
            "This visit: {total} under par, and one round lost."
        )])
        .never_says(&["Rounds won"]);
}

#[test]
fn par_follows_the_levels_guesses_and_never_melts_him() {
    for (flags, par) in [
        ("", "2"),
        ("--difficulty easy", "4"),
        ("--difficulty hard", "1"),
        ("--lives 2", "1"),
        ("--lives 1", "0"),
        ("--lives 99", "2"),
    ] {
        assert_eq!(pompeii(flags, 0).after("Par: "), [par], "{flags}");
    }
    for bank in &BANKS {
        let hard = Settings {
            alphabet: &bank.language.alphabet,
            ..Settings::at(Difficulty::Hard)
        };
        assert!(
            bank.texts()
                .all(|word| (1..=4).contains(&par_of(word, hard)))
        );
    }
}

#[test]
fn the_player_is_told_before_a_star_goes_and_when_it_has_gone() {
    let (warning, loss) = ("The next miss costs a star.", "That cost a star.");
    pompeii("", PAR - 1).never_says(&[warning]);
    pompeii("", PAR).says(&[warning]).never_says(&[loss]);
    pompeii("", 9).says(&[warning, loss, warning, loss]);
    pompeii("", 0).types("/hint").says(&[loss]);
    pompeii("--lives 3", 2).never_says(&[warning]);
}

#[test]
fn a_line_to_send_says_what_made_the_round_easier() {
    for (flags, remark) in [
        ("--clues", "misses, with the clue showing +"),
        ("--difficulty hard", "misses, at hard +"),
        (
            "--difficulty easy",
            "misses, at easy, with the clue showing +",
        ),
    ] {
        pompeii(flags, 0).types("pompeii").says(&[remark]);
    }
}

#[test]
fn only_the_bank_has_a_par_and_starter_shows_no_score() {
    let home = Computer::with_list("owl - Hoots");
    for flags in ["--difficulty easy", "--difficulty hard", "daily"] {
        home.start(flags).says(&["\nPar: "]);
    }
    home.start("resume").says(&["\nPar: "]);
    for flags in ["--words list", "evil", "challenge 05HPRVVKENS6AP4DWDY0"] {
        home.start(flags).never_says(&["Par"]);
    }
    let (round, word) = home.deal("--difficulty starter --category animals");
    round
        .types(&word)
        .says(&["You win"])
        .never_says(&["Par", "Stars"]);
}

#[test]
fn at_normal_a_miss_that_leaves_two_guesses_brings_the_clue_and_that_is_no_help() {
    let home = Computer::new();
    let round = home
        .start(POMPEII)
        .misses(7, "pompeii")
        .never_says(&[CLUE])
        .misses(1, "pompeii");
    let round = round
        .says(&["Incorrect", "The snowman says", CLUE, "Guesses left: 2"])
        .misses(1, "pompeii");
    assert_eq!(
        (remarks(&round, Occasion::Rescue), round.after(CLUE).len()),
        (1, 1)
    );
    round.leave();
    home.start("resume")
        .says(&[CLUE])
        .types("/clue")
        .types("pompeii")
        .says(&["You win"]);
    assert_eq!(home.stats()["helped"], 0);
    pompeii("--difficulty hard", 5).never_says(&[CLUE]);
    pompeii("--lives 2", 1).never_says(&[CLUE]);
    Computer::with_list("owl - Hoots")
        .start("--words list")
        .misses(9, "owl")
        .never_says(&[CLUE]);
}

#[test]
fn he_speaks_when_there_is_something_to_say() {
    assert_eq!(
        remarks(&pompeii("", 0).types("pompeii"), Occasion::Flawless),
        1
    );
    assert_eq!(
        remarks(&pompeii("", 9).types("pompeii"), Occasion::LastDrip),
        1
    );
    assert_eq!(
        remarks(&pompeii("", 1).types("pompeii"), Occasion::NamedEarly),
        1
    );
    assert_eq!(remarks(&pompeii("", 10), Occasion::Melted), 1);
    assert_eq!(remarks(&pompeii("", 2), Occasion::RunOfMisses), 0);
    assert_eq!(
        remarks(
            &pompeii("", 3).types("p").misses(4, "pompeii"),
            Occasion::RunOfMisses
        ),
        1
    );
    assert_eq!(
        remarks(
            &pompeii("", PAR).types_each(&["p", "i", "pompeii"]),
            Occasion::JustMadePar
        ),
        1
    );
    pompeii("--lives 9", 1)
        .types_each(&["p", "o", "i", "pompeii"])
        .says(&["You win"])
        .never_says(&["snowman says"]);
}

#[test]
fn he_does_not_repeat_himself_and_hails_a_best_streak_once() {
    let home = Computer::with_list("owl");
    let mut rounds = home.start("--words list");
    for result in [
        "owl", "owl", "owl", "owl", "/giveup", "owl", "owl", "owl", "owl",
    ] {
        rounds = rounds.types(result).types("y");
    }
    assert_eq!(remarks(&rounds, Occasion::BestStreak), 1);
    assert!(
        rounds
            .after("The snowman says: ")
            .windows(2)
            .all(|pair| pair[0] != pair[1])
    );
    let rounds = rounds.types("owl");
    assert_eq!(remarks(&rounds, Occasion::BestStreak), 2);
    assert!(
        rounds
            .after("The snowman says: ")
            .pop()
            .unwrap()
            .contains('5')
    );
}

#[test]
fn the_evil_snowmans_numbers_are_true() {
    let home = Computer::new();
    let mut round = home.start("evil --lives 26 --seed 4");
    let mut before = usize::MAX;
    for letter in "eaoiustrnlcdmphgbfywkvxzjq".chars() {
        let gloat = round.after("The snowman says: ").pop().unwrap();
        let Ok(words) = gloat
            .replace(|each: char| !each.is_ascii_digit(), "")
            .parse()
        else {
            break;
        };
        assert!(words <= before && words > 1);
        before = words;
        round = round.types(&letter.to_string());
    }
    // With one word left he cannot dodge, so whatever is guessed he ends on that word.
    assert!(before < usize::MAX && remarks(&round, Occasion::EvilIsCornered) == 1);
    let tried = round.after("Tried: ").pop().unwrap();
    let word = round.types("/giveup").answers().concat();
    let again = home
        .start("evil --lives 26 --seed 4")
        .types_each(&Vec::from_iter(tried.split(' ')));
    again.types(&word).says(&["You win"]);
}

#[test]
fn losing_to_the_evil_snowman_does_not_end_a_streak() {
    let home = Computer::with_list("owl");
    home.play("--words list", &["owl"]);
    home.play("evil", &["/giveup"]).never_says(&["streak"]);
    home.play("--words list", &["owl"])
        .says(&["Streak: 2 wins."]);
    assert_eq!(home.stats()["current_streak"], 2);
}

#[test]
fn when_he_guesses_he_speaks_for_himself() {
    let round = Computer::new()
        .play("reverse", &["5", "2", "no"])
        .says(&["\nCorrect! There", "\nIncorrect. There"]);
    assert_eq!(
        [Occasion::GuessedRight, Occasion::GuessedWrong].map(|each| remarks(&round, each)),
        [1, 1]
    );
}

#[test]
fn the_evil_snowman_introduces_himself_once_and_says_no_line_twice_in_a_round() {
    for seed in 0..5 {
        let mut round = Computer::new().start(&format!("evil --lives 26 --seed {seed}"));
        for letter in "zqxjkvwyfbghpmdclnrtsuioae".chars() {
            if round.answers().is_empty() {
                round = round.types(&letter.to_string());
            }
        }
        let said = round.after("The snowman says: ");
        let lines = said
            .iter()
            .map(|line| line.replace(|each: char| each.is_ascii_digit(), ""));
        assert!(
            said.len() > 10 && HashSet::<String>::from_iter(lines).len() == said.len(),
            "{said:?}"
        );
        assert_eq!(round.types("y").out.matches("Watch out!").count(), 1);
    }
}
