//! Par and stars, the riddle in a close round, and what the snowman says.

use super::Computer;
use super::visit::Visit;
use crate::language::{Language, Occasion};

/// The daily word of that day is Pompeii.
const POMPEII: &str = "daily --date 2000-01-01";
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
fn stars_go_by_par_and_help_takes_one_but_never_the_last() {
    let par: usize = pompeii("", 0).after("Par: ")[0].parse().unwrap();
    for (misses, alone, helped) in [
        (0, 3, 2),
        (par, 3, 2),
        (par + 1, 2, 1),
        (par + 2, 2, 1),
        (par + 3, 1, 1),
    ] {
        let stars = |help: &[&str]| {
            pompeii("", misses)
                .types_each(help)
                .types("pompeii")
                .after("Stars: ")
        };
        assert_eq!(stars(&[]), [format!("{alone} of 3")]);
        for help in [&["/clue"][..], &["/hint"], &["/clue", "/hint"]] {
            assert_eq!(stars(help), [format!("{helped} of 3")]);
        }
    }
    pompeii("", 0).types("/giveup").never_says(&["Stars"]);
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
    pompeii("", 2)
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
