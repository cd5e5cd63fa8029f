//! The longer things to read: the review of a round, the player's record, and tables.

use super::screen::color::width_of;
use super::sentences::{capital, percent, the_word_was};
use super::{Page, Style, Tone, supports_utf8};
use crate::language::{counted, thousands};
use crate::rules::{Entry, Guess};
use crate::solver::review::{Luck, Step, Verdict, verdict};
use crate::store::progress::{Knowledge, Progress};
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
    let header = review_row(["Guess", "Words fit", "Chance", "Best bet"]);
    let verdict = kind_word(verdict(steps), judged);
    Page {
        title: "Your guesses and their chances".into(),
        header: steps.first().map(|_| header).unwrap_or_default(),
        rows: steps.iter().map(step_row).collect(),
        notes: vec![Tone::Advice.note(format!("{} {verdict}", the_word_was(answer)))],
    }
}

fn step_row(Step { turn, chance, best }: &Step) -> String {
    let result = if turn.is_miss() { "miss" } else { "hit" };
    let guess = match turn.guess {
        Guess::Letter(key) => format!("{} {result}", capital(key)),
        Guess::Whole(_) => format!("word {result}"),
    };
    let fitted = best.map(|best| thousands(best.basis.words_that_fit()));
    let best = best.map(|best| format!("{} {:>4}", capital(best.key), percent(best.chance)));
    let cells = [Some(guess), fitted, chance.map(percent), best];
    review_row(cells.each_ref().map(|cell| cell.as_deref().unwrap_or("-")))
}

fn review_row([guess, fitted, chance, best]: [&str; 4]) -> String {
    format!("{guess:9}{fitted:>9}{chance:>8}{best:>10}")
}

fn kind_word(verdict: Option<Verdict>, judged: Judged) -> &'static str {
    let verdict = verdict.map(|verdict| (verdict.well_chosen, verdict.luck));
    match (judged, verdict) {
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
    let (total, streak, daily) = (record.total, record.streak, record.daily_streak);
    let days = counted(daily.current, "day");
    let mut page = Page::titled("Your record");
    page.rows = vec![
        format!("Rounds played: {}", thousands(total.played)),
        format!("Rounds won: {}{}", thousands(total.won), share_won(total)),
        format!("Helped by a clue or hint: {}", thousands(record.helped)),
        format!("Current streak: {}", counted(streak.current, "win")),
        format!("Best streak: {}", counted(streak.best, "win")),
        format!("Daily streak: {days} (best {})", daily.best),
    ];
    for (name, section) in [
        ("Wins by misses, and losses", chart(record, style)),
        ("Won by difficulty", results(&record.by_difficulty)),
        ("Won by category", results(&record.by_category)),
    ] {
        if !section.is_empty() {
            page.rows.extend([String::new(), name.into()]);
            page.rows.extend(section);
        }
    }
    page
}

pub fn progress(entries: &[Entry], progress: &Progress, style: Style) -> Page {
    let known = progress.count_known(entries);
    let title = format!("{known} of {} known", counted(entries.len(), "word"));
    let names = ["Word", "Progress", "Rounds", "Wrong spellings"];
    let row = |entry| progress_row(entry, progress, ", ").into();
    table(&title, &names, entries.iter().map(row).collect(), style)
}

pub fn progress_row(entry: &Entry, progress: &Progress, comma: &str) -> [String; 4] {
    let standing = progress.of_word(&entry.text);
    let need = match standing.knowledge() {
        Knowledge::Learning => "learning",
        Knowledge::New => "new",
        Knowledge::Known => "known",
    };
    let wrong = standing.misspellings.iter();
    let wrong = Vec::from_iter(wrong.map(|typed| typed.replace(',', ""))).join(comma);
    let rounds = standing.rounds.len().to_string();
    [entry.text.clone(), need.into(), rounds, wrong]
}

/// Lined up in columns, or for a screen reader with each cell named. Empty columns are left out.
pub fn table(title: &str, names: &[&str], rows: Vec<Vec<String>>, style: Style) -> Page {
    let mut page = Page::titled(title);
    if style.screen_reader {
        page.rows = rows.iter().map(|cells| spoken(names, cells)).collect();
        return page;
    }
    let width = |place: usize| {
        let widest = rows.iter().map(|cells| width_of(&cells[place])).max();
        Some(widest.filter(|&width| width > 0)?.max(names[place].len()))
    };
    let widths: Vec<Option<usize>> = (0..names.len()).map(width).collect();
    page.header = lined_up(names, &widths);
    page.rows = rows.iter().map(|cells| lined_up(cells, &widths)).collect();
    page
}

fn lined_up(cells: &[impl AsRef<str>], widths: &[Option<usize>]) -> String {
    let padded = |(cell, width): (&str, &Option<usize>)| {
        Some(cell.to_owned() + &" ".repeat((*width)? + 2 - width_of(cell)))
    };
    let cells = cells.iter().map(AsRef::as_ref).zip(widths);
    String::from_iter(cells.filter_map(padded))
        .trim_end()
        .into()
}

fn spoken(names: &[&str], cells: &[String]) -> String {
    let named = names.iter().zip(cells).skip(1);
    let filled = named.filter(|(_, cell)| !cell.is_empty());
    cells[0].clone() + &String::from_iter(filled.map(|(name, cell)| format!(". {name}: {cell}")))
}

fn share_won(tally: Tally) -> String {
    match tally.played {
        0 => String::new(),
        played => format!(" ({})", percent(tally.won as f64 / played as f64)),
    }
}

fn chart(record: &Record, style: Style) -> Vec<String> {
    let mark = match style.screen_reader {
        true => "",
        false if style.is_full_screen() && supports_utf8() => "█",
        false => "#",
    };
    let names = (0..).map(|misses| counted(misses, "miss"));
    let mut rows = Vec::from_iter(names.zip(record.wins_by_misses.iter().copied()));
    rows.push(("Lost".into(), record.total.played - record.total.won));
    rows.retain(|(_, count)| *count > 0);
    let most = rows.iter().map(|(_, count)| *count).max().unwrap_or(1);
    let row = |(name, count): (String, usize)| {
        let bar = mark.repeat((count * LONGEST_BAR).div_ceil(most)) + " " + &thousands(count);
        format!("{name:>10}: {}", bar.trim_start())
    };
    rows.into_iter().map(row).collect()
}

fn results(tallies: &[(String, Tally)]) -> Vec<String> {
    let played = tallies.iter().filter(|(_, tally)| tally.played > 0);
    played
        .map(|(name, tally)| format!("  {name}: {} of {}", tally.won, tally.played))
        .collect()
}
