//! The longer things to read: the review of a round, and the player's record.

use super::sentences::{capital, percent};
use super::{Note, Page, Style, Tone, speaks_utf8};
use crate::english::{counted, thousands};
use crate::rules::Guess;
use crate::solver::review::{Luck, Step, Verdict, verdict};
use crate::store::record::{Record, Tally};

const LONGEST_BAR: usize = 20;

pub fn review(steps: &[Step], was_dodged: bool) -> Page {
    let row = |guess: &str, fitted: &str, chance: &str, best: &str| {
        format!("{guess:9}{fitted:>9}{chance:>8}{best:>10}")
    };
    let step_row = |step: &Step| {
        let guess = match step.turn.guess {
            Guess::Letter(key) => capital(key),
            Guess::Whole(_) => "word".into(),
        };
        let guess = format!(
            "{guess} {}",
            if step.turn.is_miss() { "miss" } else { "hit" }
        );
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".into());
        let fitted = step.best.map(|best| thousands(best.basis.words_that_fit()));
        let best = step
            .best
            .map(|best| format!("{} {:>4}", capital(best.key), percent(best.chance)));
        row(
            &guess,
            &or_dash(fitted),
            &or_dash(step.chance.map(percent)),
            &or_dash(best),
        )
    };
    Page {
        title: "Your guesses and their chances".into(),
        header: row("Guess", "Words fit", "Chance", "Best bet"),
        rows: steps.iter().map(step_row).collect(),
        notes: vec![kind_word(verdict(steps), was_dodged)],
    }
}

fn kind_word(verdict: Option<Verdict>, was_dodged: bool) -> Note {
    let verdict = verdict.map(|verdict| (verdict.well_chosen, verdict.luck));
    Tone::Advice.note(match verdict {
        None => "There were too few letters for me to tell luck from skill.",
        Some((true, _)) if was_dodged => "Fine choices, and luck had no say: I was dodging.",
        Some((false, _)) if was_dodged => {
            "Luck had no say, as I was dodging; the best bets corner me sooner."
        }
        Some((true, Luck::Good)) => "Smart choices, and luck was on your side too.",
        Some((true, Luck::Even)) => "That was skill: smart choices, with no more luck than usual.",
        Some((true, Luck::Bad)) => "You chose well, and the misses were just bad luck.",
        Some((false, Luck::Good)) => "Your long shots came in: good luck, or a good hunch!",
        Some((false, Luck::Even)) => {
            "Your luck was about even, and the best bets will take you further."
        }
        Some((false, Luck::Bad)) => "Luck was against you, and the best bets will tip it your way.",
    })
}

pub fn record(record: &Record, style: Style) -> Page {
    let bar = match style {
        Style {
            screen_reader: true,
            ..
        } => "",
        _ if style.is_full_screen() && speaks_utf8() => "█",
        _ => "#",
    };
    let Record {
        total,
        streak,
        daily_streak,
        ..
    } = record;
    let mut rows = vec![
        format!("Rounds played: {}", thousands(total.played)),
        format!("Rounds won: {}{}", thousands(total.won), share_won(*total)),
        format!("Helped by a clue or hint: {}", thousands(record.helped)),
        format!("Current streak: {}", counted(streak.current, "win")),
        format!("Best streak: {}", counted(streak.best, "win")),
        format!(
            "Daily streak: {} (best {})",
            counted(daily_streak.current, "day"),
            daily_streak.best
        ),
    ];
    let sections = [
        ("Misses a round", chart(&record.by_misses, bar)),
        ("Won by difficulty", results(&record.by_difficulty)),
        ("Won by category", results(&record.by_category)),
    ];
    for (name, section) in sections
        .into_iter()
        .filter(|(_, section)| !section.is_empty())
    {
        rows.extend([String::new(), name.into()].into_iter().chain(section));
    }
    Page {
        title: "Your record".into(),
        rows,
        ..Page::default()
    }
}

fn share_won(tally: Tally) -> String {
    match tally.played {
        0 => String::new(),
        played => format!(" ({})", percent(tally.won as f64 / played as f64)),
    }
}

fn chart(counts: &[usize], bar: &str) -> Vec<String> {
    let most = counts.iter().copied().max().unwrap_or(1);
    let row = |(misses, &count): (usize, &usize)| {
        let bar = bar.repeat((count * LONGEST_BAR).div_ceil(most));
        format!(
            "{misses:4}: {}",
            format!("{bar} {}", thousands(count)).trim_start()
        )
    };
    counts.iter().enumerate().map(row).collect()
}

fn results(tallies: &[(String, Tally)]) -> Vec<String> {
    let played = tallies.iter().filter(|(_, tally)| tally.played > 0);
    played
        .map(|(name, tally)| format!("  {name}: {} of {}", tally.won, tally.played))
        .collect()
}
