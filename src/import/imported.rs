//! A list as it was read: its entries, where they were taken from, and what was left out.

use std::collections::{BTreeMap, HashSet};

use super::remark::Remark;
use crate::language::{tr, trn};
use crate::rules::Entry;
use crate::rules::text::clean;

#[derive(Clone, Debug, Default)]
pub struct Imported {
    /// Never empty, until the store takes them.
    pub entries: Vec<Entry>,
    /// How many there were.
    pub count: usize,
    pub reading: Reading,
    pub other_readings: Vec<ReadingChoice>,
    pub remarks: Vec<Remark>,
    /// How many lines or cells were left out.
    pub skipped: usize,
    /// The first of them, as they would be if a person brought them back.
    pub left_out: Vec<Entry>,
    pub duplicates: usize,
    /// Only a list that the game itself saved has any.
    pub choices: BTreeMap<String, String>,
}

/// Where the words were taken from. Columns go by the labels that `--column` takes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    #[default]
    WholeLines,
    OneOnALine {
        has_clues: bool,
    },
    ManyOnALine {
        has_clues: bool,
    },
    Pairs,
    EveryCell,
    CategoryColumns,
    Columns {
        words: String,
        clues: Option<String>,
        categories: Option<String>,
    },
}

/// A way to read a list, other than the game's own choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadingChoice {
    Lines,
    All,
    Pairs,
    Column {
        /// Its name, or else its number.
        label: String,
        /// Its first few cells.
        sample: String,
    },
}

impl ReadingChoice {
    /// What `--column` takes for it.
    pub fn flag(&self) -> &str {
        match self {
            Self::Lines => "lines",
            Self::All => "all",
            Self::Pairs => "pairs",
            Self::Column { label, .. } => label,
        }
    }
}

impl Imported {
    pub fn has_columns(&self) -> bool {
        matches!(
            self.other_readings[..],
            [ReadingChoice::Column { .. }, _, ..]
        )
    }

    /// One line that says what was read.
    pub fn summary(&self) -> String {
        let mut parts = vec![self.reading.of_words(self.count)];
        parts.extend(self.reading.details());
        let summary = clean(&parts.join(", "));
        match self.duplicates {
            0 => format!("{summary}."),
            count => trn!(
                "{summary}; {count} duplicate left out.",
                "{summary}; {count} duplicates left out.",
                count,
                summary
            ),
        }
    }

    /// For the command line: each other reading is named once, at the first remark that it settles.
    pub fn remarks_with_advice(&self) -> Vec<String> {
        let mut advised = HashSet::new();
        let mut lines = Vec::new();
        for remark in &self.remarks {
            if advised.insert(remark.other_reading()) {
                lines.push(remark.with_advice());
            } else {
                lines.push(remark.to_string());
            }
        }
        lines
    }
}

impl Reading {
    fn of_words(&self, count: usize) -> String {
        match self {
            // Translators: a summary such as "9 words from column A, clues from B". Its period is added later.
            Self::WholeLines => trn!(
                "{count} word from whole lines",
                "{count} words from whole lines",
                count
            ),
            Self::OneOnALine { .. } => trn!(
                "{count} word from a plain list",
                "{count} words from a plain list",
                count
            ),
            Self::ManyOnALine { .. } => trn!(
                "{count} word from many on a line",
                "{count} words from many on a line",
                count
            ),
            Self::Pairs => trn!(
                "{count} word from lines in pairs",
                "{count} words from lines in pairs",
                count
            ),
            Self::EveryCell => trn!(
                "{count} word from every cell",
                "{count} words from every cell",
                count
            ),
            Self::CategoryColumns => trn!(
                "{count} word from one category a column",
                "{count} words from one category a column",
                count
            ),
            Self::Columns { words, .. } => trn!(
                "{count} word from column {name}",
                "{count} words from column {name}",
                count,
                name = words
            ),
        }
    }

    fn details(&self) -> Vec<String> {
        let is_a_number = |label: &str| label.parse::<usize>().is_ok();
        let mut details = Vec::new();
        if let Self::OneOnALine { has_clues: true } | Self::ManyOnALine { has_clues: true } = self {
            details.push(tr!("with clues"));
        }
        if let Self::Columns {
            clues, categories, ..
        } = self
        {
            match clues {
                Some(number) if is_a_number(number) => {
                    details.push(tr!("clues from column {number}", number))
                }
                Some(name) => details.push(tr!("clues from {name}", name)),
                None => {}
            }
            match categories {
                Some(number) if is_a_number(number) => {
                    details.push(tr!("categories from column {number}", number))
                }
                Some(name) => details.push(tr!("categories from {name}", name)),
                None => {}
            }
        }
        details
    }

    /// For the menu.
    pub fn name(&self) -> String {
        match self {
            Self::WholeLines => tr!("whole lines"),
            Self::OneOnALine { .. } => tr!("a plain list"),
            Self::ManyOnALine { .. } => tr!("many on a line"),
            Self::Pairs => tr!("lines in pairs"),
            Self::EveryCell => tr!("every cell"),
            Self::CategoryColumns => tr!("one category a column"),
            Self::Columns { words, .. } => tr!("column {name}", name = clean(words)),
        }
    }
}
