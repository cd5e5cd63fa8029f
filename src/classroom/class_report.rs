//! The class report, as pages to read: pupils by words, their scores, and the hardest words.

use chrono::NaiveDate;
use console::Term;

use crate::language::{listed, tr, trn};
use crate::store::class::{Class, Pupil};
use crate::store::progress::{Knowledge, WordProgress};
use crate::store::record::Tally;
use crate::ui::pages::{self, spellings, table};
use crate::ui::shortened;
use crate::ui::{Note, Page, Style, Tone, supports_utf8, width_of};

/// A longer word or cell is cut short in the grid, and whole on the pupil's own page.
const WIDEST_CELL: usize = 18;
const HARDEST_NAMED: usize = 5;

pub struct Report<'a> {
    pub class: &'a Class,
    pub list_name: &'a str,
    pub today: NaiveDate,
    pub style: Style,
}

/// As many pupils as fit side by side.
pub struct Grid {
    /// Such as "Ada to Eve".
    pub name: String,
    pub page: Page,
}

impl Report<'_> {
    pub fn title(&self) -> String {
        tr!("{list}: the class", list = self.list_name)
    }

    pub fn summary(&self) -> Vec<Note> {
        let (pupils, entries) = (&self.class.pupils, &self.class.entries);
        let tested = pupils
            .iter()
            .filter(|pupil| pupil.progress.test_score(entries).played > 0);
        let mut lines = vec![trn!(
            "{tested} of {count} pupil took the test.",
            "{tested} of {count} pupils took the test.",
            pupils.len(),
            tested = tested.count()
        )];
        let hardest = self.class.hard_words().into_iter().take(HARDEST_NAMED);
        let hardest: Vec<String> = hardest.map(|hard| hard.word.into()).collect();
        if !hardest.is_empty() {
            lines.push(tr!("Hardest: {words}.", words = listed(&hardest)));
        }
        vec![Tone::Plain.note(lines.join(" "))]
    }

    pub fn scores(&self) -> Page {
        let entries = &self.class.entries;
        let names = [
            tr!("Pupil"),
            tr!("Test"),
            tr!("Found in play"),
            tr!("Last played"),
        ];
        let row = |pupil: &Pupil| {
            let found = out_of(pupil.progress.count_known(entries), entries.len());
            vec![
                pupil.name.clone(),
                test_score(pupil, self.class),
                found,
                self.last_played(pupil),
            ]
        };
        table(
            &self.title(),
            &names,
            self.class.pupils.iter().map(row).collect(),
            self.style,
        )
    }

    pub fn hard_words(&self) -> Page {
        let names = [tr!("Word"), tr!("Hard for"), tr!("Wrong spellings")];
        let mut rows = Vec::new();
        for hard in self.class.hard_words() {
            let pupils = trn!("{count} pupil", "{count} pupils", hard.pupils);
            rows.push(vec![
                hard.word.into(),
                pupils,
                spellings(&hard.misspellings, self.style),
            ]);
        }
        if rows.is_empty() {
            return Page::saying(
                tr!("The hardest words"),
                tr!("No word is giving anyone trouble."),
            );
        }
        table(&tr!("The hardest words"), &names, rows, self.style)
    }

    pub fn pupil(&self, pupil: &Pupil) -> Page {
        pages::progress(
            &self.class.entries,
            &pupil.progress,
            Some(&pupil.name),
            self.style,
        )
    }

    /// A row for each word, and a column for each pupil.
    pub fn grids(&self) -> Vec<Grid> {
        let room = usize::from(Term::stdout().size().1)
            .min(80)
            .saturating_sub(2);
        let words = self.class.entries.iter().map(|entry| entry.text.clone());
        let words = column(tr!("Word"), words.chain([tr!("Test"), tr!("Last played")]));
        let mut groups: Vec<Vec<Vec<String>>> = Vec::new();
        for pupil in &self.class.pupils {
            let cells = self
                .class
                .entries
                .iter()
                .map(|entry| cell(pupil.progress.of_word(&entry.text)));
            let own = column(
                pupil.name.clone(),
                cells.chain([test_score(pupil, self.class), self.last_played(pupil)]),
            );
            match groups.last_mut() {
                Some(group)
                    if group.iter().map(|each| width(each)).sum::<usize>() + width(&own)
                        <= room + 2 =>
                {
                    group.push(own)
                }
                _ => groups.push(vec![words.clone(), own]),
            }
        }
        groups.iter().map(|columns| self.grid(columns)).collect()
    }

    fn grid(&self, columns: &[Vec<String>]) -> Grid {
        let row = |place: usize| -> Vec<String> {
            columns.iter().map(|cells| cells[place].clone()).collect()
        };
        let names = row(0);
        let mut page = table(
            &self.title(),
            &names,
            (1..columns[0].len()).map(row).collect(),
            self.style,
        );
        let [right, wrong, found, learning, _] = marks();
        page.notes.push(Tone::Plain.note(tr!(
            "In a test: {right} right, {wrong} wrong. In play: {found} found, {learning} learning.",
            right,
            wrong,
            found,
            learning
        )));
        let name = match &names[1..] {
            [first, .., last] => tr!("{first} to {last}", first, last),
            only => only.concat(),
        };
        Grid { name, page }
    }

    fn last_played(&self, pupil: &Pupil) -> String {
        match pupil.progress.last_day(&self.class.entries) {
            None => tr!("last played" => "never"),
            Some(day) if day == self.today => tr!("last played" => "today"),
            Some(day) => day.to_string(),
        }
    }
}

pub fn test_score(pupil: &Pupil, class: &Class) -> String {
    match pupil.progress.test_score(&class.entries) {
        Tally { played: 0, .. } => tr!("a test" => "not taken"),
        Tally { played, won } => out_of(won, played),
    }
}

fn out_of(number: usize, total: usize) -> String {
    tr!("{number} of {total}", number, total)
}

/// For right, wrong, found, learning and new.
fn marks() -> [&'static str; 5] {
    if supports_utf8() {
        ["✓", "✗", "●", "○", "·"]
    } else {
        ["+", "x", "*", "o", "."]
    }
}

fn cell(word: &WordProgress) -> String {
    let [right, wrong, found, learning, new] = marks();
    match (&word.answer, word.knowledge(), word.misspellings.last()) {
        (Some(answer), ..) if answer.is_right => right.into(),
        (Some(answer), ..) => format!("{wrong} {}", answer.typed),
        (None, Knowledge::Learning, Some(typed)) => format!("{learning} {typed}"),
        (None, Knowledge::Learning, None) => learning.into(),
        (None, Knowledge::Known, _) => found.into(),
        (None, Knowledge::New, _) => new.into(),
    }
}

fn column(name: String, cells: impl Iterator<Item = String>) -> Vec<String> {
    let cells = cells.map(|cell| shortened(&cell, WIDEST_CELL));
    std::iter::once(name).chain(cells).collect()
}

/// With the gap after it.
fn width(column: &[String]) -> usize {
    column.iter().map(|cell| width_of(cell)).max().unwrap_or(0) + 2
}
