//! What is said when a round is over. Scripts rely on how some of these start: see docs/commands.md.

use super::sentences::{against_par, clue, signed};
use super::spelling::spelled;
use super::{Note, Tone};
use crate::language::{tr, trn};
use crate::rules::{Board, COST_OF_HELP, Difficulty, Scorecard};
use crate::store::record::Tally;

/// The result, the answer, and the answer's clue. A word that `is_to_be_learned` is spelled aloud.
pub fn of(board: &Board, is_to_be_learned: bool) -> Vec<Note> {
    let Some(word) = &board.answer else {
        return vec![Tone::Good.note(tr!("You win! I could not find your word."))];
    };
    let mut notes = vec![verdict(word, board.player_has_won())];
    if is_to_be_learned {
        notes.push(
            Tone::Plain.only_spoken(tr!("It is spelled {letters}.", letters = spelled(word))),
        );
    }
    notes.extend(board.clue.as_deref().map(|text| clue(text, "")));
    notes
}

fn verdict(word: &str, has_won: bool) -> Note {
    let (note, of_a_phrase) = if has_won {
        let note = Tone::Good.note(tr!("You win! The word was {word}.", word));
        (
            note.or_for_a_child(tr!("You did it! The word is {word}.", word)),
            tr!("You win! The answer was \"{phrase}\".", phrase = word),
        )
    } else {
        let note = Tone::Bad.note(tr!("You lose. The word was {word}.", word));
        (
            note.or_for_a_child(tr!("Good try! The word is {word}.", word)),
            tr!("You lose. The answer was \"{phrase}\".", phrase = word),
        )
    };
    if word.contains(' ') {
        note.or_on_screen(of_a_phrase)
    } else {
        note
    }
}

/// The stars and the score of a win, with the reasons for them.
pub fn stars(board: &Board) -> Vec<Note> {
    let Some(card) = board.scorecard.filter(|_| board.player_has_won()) else {
        return Vec::new();
    };
    let (stars, why) = (card.stars(), reasons(card, board.settings.difficulty));
    let scored = |score: String| format!("{} {why}", tr!("This word: {score}.", score));
    vec![
        Tone::Stars
            .note(tr!("Stars: {stars} of 3", stars))
            .or_spoken(trn!("One star.", "{count} stars.", stars.into()))
            .or_on_screen(why.clone()),
        Tone::Plain
            .note(scored(signed(card.score())))
            .or_spoken(scored(against_par(card.score())))
            .or_on_screen(String::new()),
    ]
}

fn reasons(card: Scorecard, level: Difficulty) -> String {
    let (misses, par) = (usize::from(card.misses), card.par);
    let mut reasons = vec![match misses {
        0 => tr!("No misses, and par was {par}.", par),
        // A child who only just made it should not have that rubbed in.
        _ if level == Difficulty::Easy && card.stars() == 1 && card.misses > par => {
            tr!("You kept going, and you saved him.")
        }
        _ => trn!(
            "One miss, and par was {par}.",
            "{count} misses, and par was {par}.",
            misses,
            par
        ),
    }];
    if card.was_named_early {
        reasons.push(tr!("Naming it early took one off."));
    }
    if card.helps > 0 {
        reasons.push(tr!(
            "Help added {points}.",
            points = COST_OF_HELP * i32::from(card.helps)
        ));
    }
    reasons.join(" ")
}

/// How the visit has gone. `total` is the sum of its scores, if this round had a par. `streak` is the
/// wins in a row before this round, if it counts toward them.
pub fn tally(
    Tally { won, played }: Tally,
    total: Option<i32>,
    streak: Option<usize>,
    has_won: bool,
) -> Note {
    let mut sentences = vec![match total.map(against_par) {
        Some(score) if won == played => tr!("This visit: {score}.", score),
        Some(score) => trn!(
            "This visit: {score}, and one round lost.",
            "This visit: {score}, and {count} rounds lost.",
            played - won,
            score
        ),
        None => tr!("Rounds won: {won} of {played}.", won, played),
    }];
    match streak {
        Some(wins) if has_won => sentences.push(trn!(
            "Streak: {count} win.",
            "Streak: {count} wins.",
            wins + 1
        )),
        Some(wins @ 1..) => sentences.push(trn!(
            "Your streak was {count} win.",
            "Your streak was {count} wins.",
            wins
        )),
        _ => {}
    }
    // A six-year-old has no use for a score.
    Tone::Plain
        .note(sentences.join(" "))
        .or_for_a_child(String::new())
}
