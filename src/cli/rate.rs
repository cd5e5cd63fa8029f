//! `snowman rate`: the computer plays a list.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::flags::Flag;
use super::printer::Printer;
use crate::failure::Failure;
use crate::import::Options;
use crate::language::{thousands, tr, trn};
use crate::solver::Dictionary;
use crate::solver::rate::{Rater, Rating, Strategy};

pub fn rate(printer: &mut Printer<'_>) -> Result<(), Failure> {
    let entries = printer.list()?.1.entries;
    let bank = printer.bank();
    let dictionary = match printer.call.path(Flag::Dictionary) {
        Some(file) => {
            let known = printer.read(&file, &Options::default())?.into_iter();
            &Dictionary::new(known.map(|entry| entry.text), bank.letter_rules())
        }
        None => bank.dictionary(),
    };
    let rater = Rater {
        entries: &entries,
        dictionary,
        settings: printer.flags.settings(printer.flags.difficulty(), bank),
        strategy: if printer.call.has(Flag::Greedy) {
            Strategy::Greedy
        } else {
            Strategy::LookAhead
        },
        progress: &progress_meter(entries.len()),
    };
    let ratings = rater.rate();
    printer.print(entries.iter().zip(&ratings).map(|(entry, rating)| {
        let Rating { won, misses, tried } = rating;
        let result = if *won { "won" } else { "lost" };
        format!("{}\t{result}\t{misses}\t{tried}", entry.text)
    }))?;
    printer.remark(summary(&ratings, rater.settings.lives));
    Ok(())
}

/// Counts finished games on one line of a terminal, which the last game wipes.
fn progress_meter(total: usize) -> impl Fn(usize) + Sync {
    let done = AtomicUsize::new(0);
    let is_watched = io::stderr().is_terminal();
    move |more| {
        let before = done.fetch_add(more, Ordering::Relaxed);
        let percent = (before + more) * 100 / total;
        let has_moved = before == 0 || percent != before * 100 / total;
        if is_watched && has_moved {
            let line = tr!("Playing: {percent}%", percent);
            let line = if percent == 100 {
                " ".repeat(console::measure_text_width(&line))
            } else {
                line
            };
            let _only_for_show = write!(io::stderr(), "{line}\r");
        }
    }
}

fn summary(ratings: &[Rating], lives: u8) -> String {
    let won = ratings.iter().filter(|rating| rating.won).count();
    let misses = ratings.iter().map(|rating| usize::from(rating.misses));
    let each = |count: usize| count as f64 / ratings.len() as f64;
    trn!(
        "Won {won} of {count} word ({percent}%) with --lives {lives}, and {misses} misses a word.",
        "Won {won} of {count} words ({percent}%) with --lives {lives}, and {misses} misses a word.",
        ratings.len(),
        won = thousands(won),
        percent = format!("{:.2}", 100.0 * each(won)),
        lives,
        misses = format!("{:.2}", each(misses.sum()))
    )
}
