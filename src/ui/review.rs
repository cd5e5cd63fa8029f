//! The review of a round: each guess with its chance, and a kind word.

use super::plain::speech;
use super::sentences::percent;
use super::spelling::capital;
use super::{Page, Table, Tone};
use crate::language::{thousands, tr};
use crate::rules::Guess;
use crate::solver::review::{Luck, Step, Verdict, verdict};

/// What a verdict on a round's guesses has to allow for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Judged {
    Fairly,
    Dodged,
    GaveUp,
}

pub struct Review<'a> {
    pub word: &'a str,
    pub steps: &'a [Step],
    pub judged: Judged,
    /// Whether to say how many words fitted at each guess.
    pub counts_words: bool,
}

impl Review<'_> {
    pub fn page(&self) -> Page {
        let comment = [
            tr!("The word was {word}.", word = self.word),
            kind_word(verdict(self.steps), self.judged),
        ];
        let names = [
            tr!("Guess"),
            tr!("Words fit"),
            tr!("Chance"),
            tr!("Best bet"),
        ];
        let mut table = Table::new(tr!("Your guesses and their chances"), names);
        for step in self.steps {
            table.add(self.cells(step));
        }
        Page {
            spoken: Some(self.steps.iter().map(in_words).collect()),
            notes: vec![Tone::Advice.note(comment.join(" "))],
            ..table.page()
        }
    }

    fn cells(&self, step: &Step) -> [String; 4] {
        let Step {
            turn, chance, best, ..
        } = step;
        let guess = match turn.guess {
            Guess::Letter(key) => capital(key),
            Guess::Whole(_) => tr!("a guess in the review" => "word"),
        };
        let guess = if step.was_hinted {
            tr!("{guess} hint", guess)
        } else if turn.is_miss() {
            tr!("{guess} miss", guess)
        } else {
            tr!("{guess} hit", guess)
        };
        let counted = best.filter(|_| self.counts_words);
        let fitted = counted.map(|best| thousands(best.basis.words_that_fit()));
        let best = best.map(|best| format!("{} {}", capital(best.key), percent(best.chance)));
        [Some(guess), fitted, chance.map(percent), best].map(Option::unwrap_or_default)
    }
}

fn in_words(step: &Step) -> String {
    let Step {
        turn, chance, best, ..
    } = step;
    let guess = speech::guess(&turn.guess);
    if step.was_hinted {
        return tr!("{guess}, from a hint.", guess);
    }
    let mut sentences = vec![if turn.is_miss() {
        tr!("{guess}, a miss.", guess)
    } else {
        tr!("{guess}, a hit.", guess)
    }];
    sentences
        .extend(chance.map(|chance| tr!("Its chance was {chance}.", chance = percent(chance))));
    if let Some(best) =
        best.filter(|best| chance.is_some() && turn.guess != Guess::Letter(best.key))
    {
        sentences.push(tr!(
            "The best bet, at {chance}, was the letter {letter}.",
            letter = speech::guess(&Guess::Letter(best.key)),
            chance = percent(best.chance)
        ));
    }
    sentences.join(" ")
}

fn kind_word(verdict: Option<Verdict>, judged: Judged) -> String {
    let verdict = verdict.map(|verdict| (verdict.well_chosen, verdict.luck));
    match (judged, verdict) {
        (Judged::GaveUp, _) => {
            tr!("You gave up on this one. Next time, /clue or /hint might help.")
        }
        (_, None) => tr!("You chose too few letters for me to tell luck from skill."),
        (Judged::Dodged, Some((true, _))) => {
            tr!("Good choices! It was not luck, because I was dodging.")
        }
        (Judged::Dodged, Some((false, _))) => {
            tr!("I was dodging. The best bets would catch me sooner.")
        }
        (_, Some((true, Luck::Good))) => tr!("Smart choices, and you were lucky too."),
        (_, Some((true, Luck::Even))) => tr!("Smart choices! That was skill."),
        (_, Some((true, Luck::Bad))) => tr!("You chose well, and the misses were just bad luck."),
        (_, Some((false, Luck::Good))) => tr!("You took some chances, and they worked!"),
        (_, Some((false, _))) => tr!("The best bets can help you next time."),
    }
}
