//! Which row of a table is its header, and which columns hold the word, the clue and the category.

use std::collections::HashSet;

use super::error::ListError;
use super::line::{self, word_count};
use super::names::{self, Role};
use super::sheet::{Column, Columns, Row, mostly};
use crate::rules::text::{excerpt, identity};

/// How far down a header may stand, under titles.
const HEADER_DEPTH: usize = 10;
/// Columns further right are not weighed, though `--column` can name them.
const MOST_COLUMNS: usize = 64;

/// The top of a table: its header, which may be empty, and the first rows under it.
pub struct Grid<'a> {
    pub header: &'a [String],
    pub body: &'a [Row],
}

pub struct Fields {
    pub word: usize,
    /// The first of these that is filled gives a row its clue.
    pub clues: Vec<usize>,
    pub category: Option<usize>,
}

/// The place of the row that names the columns.
pub fn find_header(rows: &[Row], column: Column<'_>) -> Option<usize> {
    let is_a_title = |row: &Row| row.lone().is_some() || row.is_to_fill_in();
    let first_wide = rows.iter().position(|row| !is_a_title(row))?;
    let is_header = |place: usize| {
        let grid = Grid {
            header: &rows[place].cells,
            body: &rows[place + 1..],
        };
        match column {
            _ if is_a_title(&rows[place]) => false,
            Column::Named(name) if grid.position_named(name).is_some() => true,
            Column::All => place == first_wide && grid.is_named_well(),
            _ if grid.may_be_a_translation() && column != Column::Categories => false,
            _ if place > first_wide => {
                // Rows that are like it are not dropped on the strength of "word" alone.
                let is_wider = rows[..place]
                    .iter()
                    .all(|above| above.filled().count() < rows[place].filled().count());
                let is_plain =
                    is_wider || grid.named().any(|each| grid.role(each) != Some(Role::Word));
                grid.is_named_well() && grid.has(Role::Word) && is_plain
            }
            Column::Categories => true,
            _ => grid.is_named_well() || grid.has_odd_top() || grid.has_category_columns(),
        }
    };
    (0..rows.len().min(HEADER_DEPTH)).find(|&place| is_header(place))
}

impl Grid<'_> {
    pub fn name(&self, place: usize) -> &str {
        line::undecorated(self.header.get(place).map_or("", String::as_str))
    }

    /// What `--column` calls it.
    pub fn label(&self, place: usize) -> String {
        match self.name(place) {
            name if self.position_named(name) == Some(place) && excerpt(name, 30) == name => {
                name.into()
            }
            _ => (place + 1).to_string(),
        }
    }

    fn position_named(&self, name: &str) -> Option<usize> {
        let simple = |name: &str| identity(&excerpt(name, 60));
        let is_a_name = name.contains(char::is_alphabetic);
        (0..self.header.len().min(MOST_COLUMNS))
            .find(|&place| is_a_name && simple(self.name(place)) == simple(name))
    }

    fn width(&self) -> usize {
        let widths = self.body.iter().map(|row| row.cells.len());
        widths.fold(self.header.len(), usize::max)
    }

    fn places(&self) -> std::ops::Range<usize> {
        0..self.width().min(MOST_COLUMNS)
    }

    pub fn cells(&self, place: usize) -> impl Iterator<Item = &str> {
        let start = move |row| line::start(Row::cell(row, place), line::LONGEST_READ);
        self.body.iter().map(start).filter(|cell| !cell.is_empty())
    }

    /// Whether most of a column's filled cells pass the test.
    pub fn mostly(&self, place: usize, test: impl Fn(&str) -> bool) -> bool {
        mostly(self.cells(place), test)
    }

    fn role(&self, place: usize) -> Option<Role> {
        names::role_of(self.name(place))
    }

    fn called(&self, role: Role) -> impl Iterator<Item = usize> {
        self.places()
            .filter(move |&place| self.role(place) == Some(role))
    }

    pub fn filled(&self) -> impl Iterator<Item = usize> {
        self.places()
            .filter(|&place| self.cells(place).next().is_some())
    }

    /// The columns that have letters in them, and so could be played.
    pub fn lettered(&self) -> impl Iterator<Item = usize> {
        // "a)" is a marker only where something follows it.
        let has_letters =
            |cell: &str| line::unmarked(&format!("{cell}\t")).contains(char::is_alphabetic);
        self.places()
            .filter(move |&place| self.mostly(place, has_letters))
    }

    /// The same, without ids such as "k3Jd9" and columns whose names rule them out.
    fn unclaimed(&self) -> impl Iterator<Item = usize> {
        let is_an_id = |cell: &str| {
            !cell.contains(' ') && line::unmarked(cell).contains(|each: char| each.is_ascii_digit())
        };
        let is_free = |place| matches!(self.role(place), None | Some(Role::Label | Role::Word));
        self.lettered()
            .filter(move |&place| is_free(place) && !self.mostly(place, is_an_id))
    }

    /// Holds words or short phrases, and not sentences.
    pub fn is_terse(&self, place: usize) -> bool {
        let length = |cell: &str| {
            let first_line = cell.lines().next().unwrap_or(cell);
            word_count(&line::without_notes(line::unmarked(first_line)).0)
        };
        self.mostly(place, |cell| length(cell) <= 3)
    }

    /// Has the same few values again and again, or stands beside only a few rows, as categories do.
    fn repeats(&self, place: usize) -> bool {
        let wide = self.body.iter().filter(|row| row.lone().is_none());
        let rows: HashSet<&[String]> = wide.map(|row| &row.cells[..]).collect();
        let distinct: HashSet<&str> = self.cells(place).collect();
        let filled = rows
            .iter()
            .filter(|cells| cells.get(place).is_some_and(|cell| !cell.is_empty()));
        distinct.len() * 4 <= filled.count() * 3 || distinct.len() * 2 <= rows.len()
    }

    fn is_sparse(&self, place: usize) -> bool {
        self.cells(place).count() * 2 < self.body.iter().filter(|row| row.lone().is_none()).count()
    }

    fn wordlike(&self) -> impl Iterator<Item = usize> {
        self.unclaimed()
            .filter(|&place| self.is_terse(place) && !self.repeats(place))
    }

    fn is_capitalized(&self, place: usize) -> bool {
        self.mostly(place, starts_with_a_capital)
    }

    fn has(&self, role: Role) -> bool {
        self.called(role).next().is_some()
    }

    fn named(&self) -> impl Iterator<Item = usize> {
        self.places().filter(|&place| self.role(place).is_some())
    }

    /// In "respuesta, answer" or "palabra, word", what looks like a header is only the first entry.
    fn may_be_a_translation(&self) -> bool {
        let is_ordinary = |place: usize| {
            let name = self.name(place);
            !starts_with_a_capital(name) || (names::is_everyday(name) && self.is_capitalized(place))
        };
        let says_little = match self.named().collect::<Vec<_>>()[..] {
            [0] => names::is_everyday(self.name(0)),
            [1] => self.has(Role::Word),
            [0, 1] => {
                self.role(0) == self.role(1) && (self.has(Role::Word) || self.has(Role::Clue))
            }
            _ => false,
        };
        says_little
            && self.header.len() == 2
            && self.named().all(is_ordinary)
            && self.lettered().count() == 2
            && !self.repeats(0)
    }

    /// A row of words may well have "name" or "type" in it, but not in half of its cells.
    fn is_named_well(&self) -> bool {
        let mut names: Vec<_> = self.places().map(|place| self.name(place)).collect();
        names.retain(|name| !name.is_empty());
        let known = self.named().count();
        let says_what_matters = self.has(Role::Word) || self.has(Role::Clue);
        let is_even = self.body.len() > 1 && self.width() == self.header.len() && known > 2;
        let share = if is_even { 5 } else { 2 };
        let is_short =
            names.iter().all(|name| word_count(name) <= 2) && names.len() <= self.body.len().max(4);
        known >= 2 && known * share >= names.len()
            || says_what_matters && is_short && !self.body.is_empty()
    }

    /// A header in words that are not known still looks unlike the rows under it.
    fn has_odd_top(&self) -> bool {
        let is_a_name =
            |place| starts_with_a_capital(self.name(place)) && word_count(self.name(place)) <= 3;
        let is_lower = |place| !self.cells(place).any(starts_with_a_capital);
        let names_numbers = |place| {
            self.name(place).contains(char::is_alphabetic)
                && self.cells(place).count() > 1
                && self.mostly(place, |cell| cell.parse::<f64>().is_ok())
        };
        let heads_blanks =
            self.header.len() > 2 && self.body.iter().all(|row| row.lone().is_some());
        let has_capitals_only_on_top =
            self.lettered().all(is_a_name) && self.wordlike().any(is_lower);
        self.body.len() > 1
            && (self.places().any(names_numbers) || heads_blanks || has_capitals_only_on_top)
    }

    /// "Animals, Fruits" or "Week 1, Week 2", each over a column of words.
    pub fn has_category_columns(&self) -> bool {
        let heads_words = |place| {
            let is_numbered = self.name(place).ends_with(char::is_numeric);
            let is_a_field = self.role(place).is_some() && !is_numbered;
            names::sounds_like_a_category(self.name(place))
                && !is_a_field
                && self.is_terse(place)
                && !self.mostly(place, names::sounds_like_a_category)
        };
        self.lettered().count() > 1 && mostly(self.lettered(), heads_words)
    }

    /// Words set out side by side to fill a page. Just two columns are more often a translation.
    pub fn is_all_words(&self) -> bool {
        let columns: Vec<usize> = self.wordlike().collect();
        let is_numbered = |&place: &usize| self.mostly(place, line::is_marked);
        let is_one_word = |cell: &str| word_count(line::unmarked(cell)) == 1;
        let is_alike = |&place: &usize| {
            self.is_capitalized(place) == self.is_capitalized(columns[0])
                && self.mostly(place, is_one_word)
        };
        let is_wide = columns.len() > 2 || columns.len() == 2 && columns.iter().all(is_numbered);
        self.header.is_empty()
            && is_wide
            && columns.len() == self.lettered().count()
            && columns.iter().all(is_alike)
    }

    pub fn fields(&self, columns: Columns<'_>) -> Result<Fields, ListError> {
        let asked_for = columns
            .clues
            .map(|name| self.find(name, "--clue-column"))
            .transpose()?;
        let word = match columns.words {
            Column::Named(name) => self.find(name, "--column")?,
            _ => self
                .named_word()
                .unwrap_or_else(|| self.leftmost_words(asked_for)),
        };
        let is_free = |place: &usize| *place != word && Some(*place) != asked_for;
        let others: Vec<usize> = self.unclaimed().filter(is_free).collect();
        let named = self
            .called(Role::Category)
            .filter(is_free)
            .find(|&place| self.lettered().any(|each| each == place));
        let repeating = others
            .iter()
            .copied()
            .find(|&place| self.role(place).is_none() && self.is_a_category(place));
        let clues = match asked_for {
            Some(place) => vec![place],
            None => self.clues_beside(word, &others),
        };
        Ok(Fields {
            word,
            clues,
            category: named.or(repeating),
        })
    }

    /// A category that is written only once stands beside the first of its rows.
    fn is_a_category(&self, place: usize) -> bool {
        let first = self.body.iter().find(|row| row.lone().is_none());
        self.repeats(place)
            && self.is_terse(place)
            && first.is_some_and(|row| !row.cell(place).is_empty())
    }

    /// Those named as clues, then a translation, and then notes or examples.
    fn clues_beside(&self, word: usize, others: &[usize]) -> Vec<usize> {
        let called = |role| self.called(role).filter(move |&place| place != word);
        let spare = others
            .iter()
            .copied()
            .filter(|&place| !self.is_a_category(place));
        let spare = spare.min_by_key(|&place| {
            (
                self.is_sparse(place),
                self.role(place).is_none(),
                self.is_terse(place),
            )
        });
        let mut clues: Vec<usize> = called(Role::Clue).collect();
        let has_details = called(Role::Detail).any(|place| !self.is_sparse(place));
        let is_unrivaled = clues.is_empty() && !has_details;
        clues.extend(spare.filter(|&place| self.role(place).is_some() || is_unrivaled));
        let mut details: Vec<usize> = called(Role::Detail).collect();
        details.sort_by_key(|&place| self.is_sparse(place));
        [clues, details].concat()
    }

    pub fn named_word(&self) -> Option<usize> {
        self.called(Role::Word)
            .min_by_key(|&place| (self.cells(place).next().is_none(), self.repeats(place)))
    }

    fn leftmost_words(&self, clues: Option<usize>) -> usize {
        // Beside sentences with a gap in each, a word repeats and is still the word.
        let has_a_gap = |cell: &str| cell.contains("__");
        let has_gaps = self.places().any(|place| self.mostly(place, has_a_gap));
        let faults = |&place: &usize| (self.repeats(place) && !has_gaps, !self.is_terse(place));
        let best = self
            .unclaimed()
            .filter(|&place| Some(place) != clues)
            .min_by_key(faults);
        best.or(self.lettered().next()).unwrap_or(0)
    }

    /// The column that a flag's value means.
    fn find(&self, name: &str, flag: &'static str) -> Result<usize, ListError> {
        let numbered = name.parse::<usize>().unwrap_or(0).checked_sub(1);
        let numbered = numbered.filter(|&place| place < self.width());
        self.position_named(name).or(numbered).ok_or_else(|| {
            let labels = self.places().take(12).map(|place| self.label(place));
            ListError::NoSuchColumn {
                flag,
                name: name.into(),
                columns: labels.collect(),
            }
        })
    }
}

fn starts_with_a_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}
