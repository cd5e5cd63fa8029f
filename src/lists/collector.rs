//! Gathers what a reader finds: checks each entry, counts duplicates once, and notes what was
//! skipped, so that nothing is misread in silence.

use std::collections::HashSet;
use std::fmt;

use super::List;
use crate::english::{counted, thousands};
use crate::rules::text::{self};
use crate::rules::{Entry, Unplayable};

pub const MAX_ENTRIES: usize = 2_000_000;
const UNREADABLE: char = char::REPLACEMENT_CHARACTER;
/// With the summary and a doubt or two, this many fill a screen.
const MOST_SKIPS_NAMED: usize = 12;

/// Where something stood in the file.
#[derive(Clone, Copy)]
pub enum Place {
    Line(usize),
    Item(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(out, "line {number}"),
            Self::Item(number) => write!(out, "item {number}"),
        }
    }
}

#[derive(Default)]
pub struct Collector {
    entries: Vec<Entry>,
    seen: HashSet<String>,
    duplicates: usize,
    skips: Vec<String>,
    skipped: usize,
    doubts: Vec<String>,
}

impl Collector {
    pub fn add(&mut self, place: Place, secret: &str, category: &str, clue: &str) {
        if self.entries.len() > MAX_ENTRIES {
            return;
        }
        match Entry::new(secret, category, clue) {
            Ok(entry) if self.seen.insert(identity(&entry.text)) => self.entries.push(entry),
            Ok(_) => self.duplicates += 1,
            Err(Unplayable::Garbled) if secret.trim_matches(UNREADABLE) != secret => {
                // At either end of a word, this was most often a space that an editor lost.
                let rest = secret.trim_matches(UNREADABLE);
                let shown = text::excerpt(rest, 24);
                self.doubt(&format!(
                    "Dropped an unreadable character beside \"{shown}\" ({place})."
                ));
                self.add(place, rest, category, clue);
            }
            Err(why) => self.skip(place, secret, crate::english::why_unplayable(why)),
        }
    }

    pub fn skip(&mut self, place: Place, content: &str, why: impl fmt::Display) {
        self.skipped += 1;
        if self.skips.len() < MOST_SKIPS_NAMED {
            let content = match text::excerpt(content, 24) {
                shown if shown.is_empty() => shown,
                shown => format!(" (\"{shown}\")"),
            };
            self.skips.push(format!("Skipped {place}{content}: {why}."));
        }
    }

    /// Notes a reading that could have gone another way, and how to get the other.
    pub fn doubt(&mut self, doubt: &str) {
        if self.doubts.len() < MOST_SKIPS_NAMED && !self.doubts.iter().any(|said| said == doubt) {
            self.doubts.push(text::clean(doubt));
        }
    }

    pub fn finish(self, how: &str) -> Result<List, String> {
        if self.entries.len() > MAX_ENTRIES {
            return Err(too_many());
        }
        if self.entries.is_empty() {
            let cause = self.skips.first().map_or("It is empty.", String::as_str);
            return Err(format!(
                "there is no word to play. {cause} Put one word on each line."
            ));
        }
        let mut summary = format!(
            "{} {}",
            counted(self.entries.len(), "word"),
            text::clean(how)
        );
        if self.duplicates > 0 {
            summary += &format!("; {} left out", counted(self.duplicates, "duplicate"));
        }
        let unnamed = self.skipped - self.skips.len();
        let more = (unnamed > 0).then(|| format!("Skipped {} more.", thousands(unnamed)));
        Ok(List {
            entries: self.entries,
            summary: summary + ".",
            warnings: self
                .doubts
                .into_iter()
                .chain(self.skips)
                .chain(more)
                .collect(),
        })
    }
}

pub fn too_many() -> String {
    let limit = thousands(MAX_ENTRIES);
    format!("it has more than {limit} entries. Split it into smaller lists.")
}

/// The same for entries that differ only in case or in the kind of apostrophe.
fn identity(secret: &str) -> String {
    let lower = secret.to_lowercase();
    if lower.is_ascii() {
        return lower;
    }
    lower.replace(['’', '‘', 'ʼ'], "'").replace("i\u{307}", "i")
}
