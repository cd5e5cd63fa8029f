//! The longer things to read: the review of a round, the player's record, and tables.

use super::ink::width_of;
use super::sentences::{capital, percent, the_word_was};
use super::{Page, Style, Tone, speaks_utf8};
use crate::english::{counted, thousands};
use crate::rules::{Entry, Guess};
use crate::solver::review::{Luck, Step, Verdict, verdict};
use crate::store::progress::{Need, Progress};
use crate::store::record::{Record, Tally};

const LONGEST_BAR: usize = 20;

/// What a verdict on a round's guesses has to allow for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Judged {
    Fairly,
    Dodged,
    GaveUp,
}

pub fn review(answer: &str, steps: &[Step], judged: Judged) -> Page {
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
        header: steps
            .first()
            .map(|_| row("Guess", "Words fit", "Chance", "Best bet"))
            .unwrap_or_default(),
        rows: steps.iter().map(step_row).collect(),
        notes: vec![Tone::Advice.note(format!(
            "{} {}",
            the_word_was(answer),
            kind_word(verdict(steps), judged)
        ))],
    }
}

fn kind_word(verdict: Option<Verdict>, judged: Judged) -> &'static str {
    match (
        judged,
        verdict.map(|verdict| (verdict.well_chosen, verdict.luck)),
    ) {
        (Judged::GaveUp, _) => "You gave up on this one. Next time, /hint can give you a letter.",
        (_, None) => "That was too quick for me to tell luck from skill.",
        (Judged::Dodged, Some((true, _))) => {
            "Good choices! It was not luck, because I was dodging."
        }
        (Judged::Dodged, Some((false, _))) => "I was dodging. The best bets would catch me sooner.",
        (_, Some((true, Luck::Good))) => "Smart choices, and you were lucky too.",
        (_, Some((true, Luck::Even))) => "Smart choices! That was skill.",
        (_, Some((true, Luck::Bad))) => "You chose well, and the misses were just bad luck.",
        (_, Some((false, Luck::Good))) => "You took some chances, and they worked!",
        (_, Some((false, Luck::Even))) => "The best bets can help you next time.",
        (_, Some((false, Luck::Bad))) => "You had bad luck. The best bets can help you next time.",
    }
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
        ("Wins by misses, and losses", chart(record, bar)),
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

pub fn progress(entries: &[Entry], progress: &Progress, style: Style) -> Page {
    let title = format!(
        "{} of {} known",
        progress.count_known(entries),
        counted(entries.len(), "word")
    );
    let rows = entries
        .iter()
        .map(|entry| progress_row(entry, progress, ", ").into());
    table(
        &title,
        &["Word", "Progress", "Rounds", "Wrong spellings"],
        rows.collect(),
        style,
    )
}

pub fn progress_row(entry: &Entry, progress: &Progress, comma: &str) -> [String; 4] {
    let standing = progress.of_word(&entry.text);
    let need = match standing.need() {
        Need::Learning => "learning",
        Need::New => "new",
        Need::Known => "known",
    };
    let misspellings: Vec<String> = standing
        .misspellings
        .iter()
        .map(|typed| typed.replace(',', ""))
        .collect();
    [
        entry.text.clone(),
        need.into(),
        standing.rounds.len().to_string(),
        misspellings.join(comma),
    ]
}

/// Lined up in columns, or for a screen reader with each cell named. Empty columns are left out.
pub fn table(title: &str, names: &[&str], rows: Vec<Vec<String>>, style: Style) -> Page {
    let width = |place: usize| {
        rows.iter()
            .map(|row| width_of(&row[place]))
            .max()
            .unwrap_or(0)
    };
    let filled = (0..names.len())
        .map(|place| (place, width(place)))
        .filter(|(_, width)| *width > 0);
    let columns: Vec<(usize, usize)> = filled
        .map(|(place, width)| (place, width.max(names[place].len())))
        .collect();
    let lined_up = |cells: &[String]| {
        let cells = columns.iter().map(|&(place, width)| {
            cells[place].clone() + &" ".repeat(width + 2 - width_of(&cells[place]))
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    let spoken = |cells: &[String]| {
        let named = names
            .iter()
            .zip(cells)
            .skip(1)
            .filter(|(_, cell)| !cell.is_empty());
        named.fold(cells[0].clone(), |line, (name, cell)| {
            format!("{line}. {name}: {cell}")
        })
    };
    let names: Vec<String> = names.iter().map(|&name| name.into()).collect();
    Page {
        header: if style.screen_reader {
            String::new()
        } else {
            lined_up(&names)
        },
        rows: rows
            .iter()
            .map(|row| {
                if style.screen_reader {
                    spoken(row)
                } else {
                    lined_up(row)
                }
            })
            .collect(),
        ..Page::titled(title)
    }
}

fn share_won(tally: Tally) -> String {
    match tally.played {
        0 => String::new(),
        played => format!(" ({})", percent(tally.won as f64 / played as f64)),
    }
}

fn chart(record: &Record, bar: &str) -> Vec<String> {
    let wins = (0..)
        .map(|misses| counted(misses, "miss"))
        .zip(record.wins_by_misses.iter().copied());
    let losses = ("Lost".into(), record.total.played - record.total.won);
    let rows: Vec<(String, usize)> = wins
        .chain([losses])
        .filter(|(_, count)| *count > 0)
        .collect();
    let most = rows.iter().map(|(_, count)| *count).max().unwrap_or(1);
    let row = |(name, count): (String, usize)| {
        let bar = bar.repeat((count * LONGEST_BAR).div_ceil(most));
        format!(
            "{name:>10}: {}",
            format!("{bar} {}", thousands(count)).trim_start()
        )
    };
    rows.into_iter().map(row).collect()
}

fn results(tallies: &[(String, Tally)]) -> Vec<String> {
    let played = tallies.iter().filter(|(_, tally)| tally.played > 0);
    played
        .map(|(name, tally)| format!("  {name}: {} of {}", tally.won, tally.played))
        .collect()
}
