//! The page of a player's record.

use std::fmt::Display;

use crate::environment::Environment;
use crate::language::{labeled, thousands, tr, trn};
use crate::store::record::{Record, Tally};
use crate::ui::sentences::percent;
use crate::ui::{Page, width_of};

const LONGEST_BAR: usize = 20;

pub fn page(record: &Record, name: Option<&str>, environment: &Environment) -> Page {
    Page {
        rows: rows(record, name, chart(record, environment)),
        spoken: Some(rows(record, name, chart_in_words(record))),
        ..Page::titled(tr!("Your record"))
    }
}

fn rows(record: &Record, name: Option<&str>, chart: Vec<String>) -> Vec<String> {
    let (total, streak, daily) = (record.total, record.streak, record.daily_streak);
    let mut rows = vec![
        tr!("Rounds played: {number}", number = thousands(total.played)),
        tr!(
            "Rounds won: {number}",
            number = thousands(total.won) + &share_won(total)
        ),
        tr!(
            "Helped by a clue or hint: {number}",
            number = thousands(record.helped)
        ),
        trn!(
            "Current streak: {count} win",
            "Current streak: {count} wins",
            streak.current
        ),
        trn!(
            "Best streak: {count} win",
            "Best streak: {count} wins",
            streak.best
        ),
        trn!(
            "Daily streak: {count} day (best {best})",
            "Daily streak: {count} days (best {best})",
            daily.current,
            best = daily.best
        ),
    ];
    if let Some(name) = name {
        rows.insert(0, tr!("Player: {name}", name));
    }
    for (name, section) in [
        (tr!("Wins by misses, and losses"), chart),
        (
            tr!("Won by difficulty"),
            results(record.by_difficulty.clone()),
        ),
        (tr!("Won by category"), results(record.by_category.clone())),
    ] {
        if !section.is_empty() {
            rows.extend([String::new(), name]);
            rows.extend(section);
        }
    }
    rows
}

fn share_won(tally: Tally) -> String {
    match tally.played {
        0 => String::new(),
        played => format!(" ({})", percent(tally.won as f64 / played as f64)),
    }
}

fn chart(record: &Record, environment: &Environment) -> Vec<String> {
    let mark = if environment.has_a_person && environment.has_utf8 {
        "█"
    } else {
        "#"
    };
    let names = (0..).map(|misses| trn!("{count} miss", "{count} misses", misses));
    let mut rows: Vec<_> = names
        .zip(record.by_misses.iter().map(|tally| tally.won))
        .collect();
    rows.push((
        tr!("rounds" => "Lost"),
        record.total.played - record.total.won,
    ));
    rows.retain(|(_, count)| *count > 0);
    let most = rows.iter().map(|(_, count)| *count).max().unwrap_or(1);
    let name_width = rows
        .iter()
        .map(|(name, _)| width_of(name))
        .fold(10, usize::max);
    let row = |(name, count): (String, usize)| {
        let bar = mark.repeat((count * LONGEST_BAR).div_ceil(most)) + " " + &thousands(count);
        labeled(&format!("{name:>name_width$}"), &bar)
    };
    rows.into_iter().map(row).collect()
}

fn chart_in_words(record: &Record) -> Vec<String> {
    let mut rows = Vec::new();
    for (misses, tally) in record
        .by_misses
        .iter()
        .enumerate()
        .filter(|(_, tally)| tally.won > 0)
    {
        let misses = trn!("{count} miss", "{count} misses", misses);
        rows.push(trn!(
            "{count} round was won with {misses}.",
            "{count} rounds were won with {misses}.",
            tally.won,
            misses
        ));
    }
    if let lost @ 1.. = record.total.played - record.total.won {
        rows.push(trn!(
            "{count} round was lost.",
            "{count} rounds were lost.",
            lost
        ));
    }
    rows
}

fn results(tallies: impl IntoIterator<Item = (impl Display, Tally)>) -> Vec<String> {
    let mut rows = Vec::new();
    for (name, Tally { won, played }) in tallies {
        let result = tr!("{name}: {won} of {played}", name, won, played);
        rows.extend((played > 0).then(|| format!("  {result}")));
    }
    rows
}
