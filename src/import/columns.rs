//! Which row of a table is its header, and which columns hold the word, the clue and the category.

use std::collections::HashSet;

use super::Problem;
use super::imported::is_a_label;
use super::line::{self, word_count};
use super::names::{self, Role};
use super::options::{Column, Options};
use super::sheet::{Row, mostly};
use crate::language::tr;
use crate::rules::text::{excerpt, identity};

/// How far down a header may stand, under titles.
const HEADER_DEPTH: usize = 10;
/// Columns further right are not weighed, though `--column` can name them.
pub const MOST_COLUMNS: usize = 64;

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

impl Fields {
    pub fn clue_in(&self, row: &Row) -> Option<usize> {
        self.clues
            .iter()
            .copied()
            .find(|&at| !row.cell(at).is_empty())
    }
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
            Column::Named(name) if grid.position_named(name).is_some() => true,
            Column::All => place == first_wide && grid.names().all(names::names_a_column),
            // Rows that are like it are not dropped on the strength of "word" alone.
            _ if place > first_wide => {
                grid.names()
                    .filter(|name| names::names_a_column(name))
                    .count()
                    > 1
                    && grid.is_named_well()
            }
            Column::Categories => true,
            _ => {
                grid.is_named_well()
                    || grid.has_capitals_only_on_top()
                    || grid.has_names_unlike_its_cells()
                    || grid.has_category_columns()
            }
        }
    };
    (first_wide..rows.len().min(HEADER_DEPTH))
        .find(|&place| !is_a_title(&rows[place]) && is_header(place))
}

/// The place of the header, if it has a name that columns are known to have.
pub fn find_named_header(rows: &[Row], column: Column<'_>) -> Option<usize> {
    find_header(rows, column).filter(|&place| rows[place].filled().any(names::names_a_column))
}

impl Grid<'_> {
    pub fn name(&self, place: usize) -> &str {
        line::undecorated(self.header.get(place).map_or("", String::as_str))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        let names = self.places().map(|place| self.name(place));
        names.filter(|name| name.contains(char::is_alphabetic))
    }

    /// What `--column` calls it.
    pub fn label(&self, place: usize) -> String {
        match self.name(place) {
            name if self.position_named(name) == Some(place) && is_a_label(name) => name.into(),
            _ => (place + 1).to_string(),
        }
    }

    pub fn position_named(&self, name: &str) -> Option<usize> {
        let simple = |name: &str| identity(&excerpt(name, 60));
        let is_a_name = name.contains(char::is_alphabetic);
        (0..self.header.len().min(MOST_COLUMNS))
            .find(|&place| is_a_name && simple(self.name(place)) == simple(name))
    }

    fn width(&self) -> usize {
        let widths = self.body.iter().map(|row| row.cells.len());
        widths.fold(self.header.len(), usize::max)
    }

    pub fn places(&self) -> std::ops::Range<usize> {
        0..self.width().min(MOST_COLUMNS)
    }

    /// The first line of each.
    pub fn cells(&self, place: usize) -> impl Iterator<Item = &str> {
        let first_line = move |row| line::start(Row::cell(row, place)).lines().next();
        self.body.iter().filter_map(first_line)
    }

    pub fn has_any_letter(&self, place: usize) -> bool {
        self.cells(place)
            .any(|cell| cell.contains(char::is_alphabetic))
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

    /// The columns that have letters in them, and so could be played.
    pub fn lettered(&self) -> impl Iterator<Item = usize> {
        // "a)" is a marker only where something follows it.
        let has_letters =
            |cell: &str| line::unmarked(&format!("{cell}\t")).contains(char::is_alphabetic);
        self.places()
            .filter(move |&place| self.mostly(place, has_letters))
    }

    /// The same, without tick boxes, ids such as "k3Jd9", and columns whose names rule them out.
    fn unclaimed(&self) -> impl Iterator<Item = usize> {
        let is_an_id = |cell: &str| {
            !cell.contains(' ') && line::unmarked(cell).contains(|each: char| each.is_ascii_digit())
        };
        let is_free = |place| matches!(self.role(place), None | Some(Role::Label | Role::Word));
        self.lettered()
            .filter(move |&place| is_free(place) && !self.mostly(place, is_an_id))
            .filter(|&place| !self.cells(place).all(names::is_a_tick))
    }

    /// Holds words or short phrases, and not sentences.
    pub fn is_terse(&self, place: usize) -> bool {
        let length = |cell: &str| word_count(&line::without_notes(line::unmarked(cell)).0);
        self.mostly(place, |cell| length(cell) <= 3)
    }

    /// Has the same few values again and again, or stands beside only a few rows, as categories do.
    fn repeats(&self, place: usize) -> bool {
        let wide = self.body.iter().filter(|row| row.lone().is_none());
        let rows: HashSet<&[String]> = wide.map(|row| &row.cells[..]).collect();
        let distinct: HashSet<&str> = self.cells(place).collect();
        distinct.len() * 2 <= rows.len()
    }

    /// Half of it is names that columns have. Failing that, one name for the words or the clues
    /// will do, unless it stands in a grid of words, where it is only another.
    fn is_named_well(&self) -> bool {
        let known = self
            .names()
            .filter(|name| names::names_a_column(name))
            .count();
        let says_what_matters = |name: &str| {
            matches!(names::role_of(name), Some(Role::Word | Role::Clue))
                && !names::is_everyday(name)
        };
        let is_like_the_body =
            |at| is_capitalized(self.name(at)) == self.mostly(at, is_capitalized);
        let is_in_a_grid = self.is_all_words() && self.lettered().all(is_like_the_body);
        // "palabra, word" is only an entry and its translation.
        if self
            .names()
            .all(|name| names::is_for(name, Role::Word) && !is_capitalized(name))
            && known == 2
        {
            return false;
        }
        known >= 2 && known * 2 >= self.names().count() + usize::from(is_in_a_grid)
            || self.names().any(says_what_matters)
                && self.names().all(|name| word_count(name) <= 3)
                && !self.body.is_empty()
                && !is_in_a_grid
    }

    /// A header in words that are not known starts with capitals, over a column that has none.
    fn has_capitals_only_on_top(&self) -> bool {
        let is_a_name = |name: &str| is_capitalized(name) && word_count(name) <= 3;
        let is_a_capital_word = |cell: &str| is_capitalized(cell) && !line::is_sentence(cell);
        let has_none = |place| self.is_terse(place) && !self.cells(place).any(is_a_capital_word);
        self.body.len() > 1
            && self.lettered().all(|place| is_a_name(self.name(place)))
            && self.lettered().any(has_none)
    }

    /// Such as a language over words that are none, or several names over numbers or nothing.
    fn has_names_unlike_its_cells(&self) -> bool {
        let is_over_no_words = |&place: &usize| {
            self.name(place).contains(char::is_alphabetic) && !self.has_any_letter(place)
        };
        let is_in_one_case = self.names().all(is_capitalized) || !self.names().any(is_capitalized);
        let names_a_language = is_in_one_case
            && self.names().any(names::is_a_language)
            && !self
                .body
                .iter()
                .flat_map(Row::filled)
                .any(names::is_a_language);
        self.body.len() > 2
            && self
                .names()
                .all(|name| word_count(name) <= 3 && !name.starts_with(' '))
            && (names_a_language
                || self.places().filter(is_over_no_words).count() > 1
                    && self.lettered().count() > 1)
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
        let columns: Vec<usize> = self.lettered().collect();
        let has_capitals = |place| self.mostly(place, is_capitalized);
        let is_numbered = |&place: &usize| self.mostly(place, line::is_marked);
        let is_one_word = |cell: &str| {
            line::is_one_word(&line::without_notes(line::unmarked(cell)).0.replace('-', ""))
        };
        let is_alike = |&place: &usize| {
            has_capitals(place) == has_capitals(columns[0])
                && self.mostly(place, is_one_word)
                && !self.repeats(place)
        };
        let is_wide = columns.len() > 2 || columns.len() == 2 && columns.iter().all(is_numbered);
        is_wide && columns.iter().all(is_alike)
    }

    /// One for each block of columns, where the same header stands over several side by side.
    pub fn fields(&self, options: &Options) -> Result<Vec<Fields>, Problem> {
        let asked_for = options
            .clue_column
            .as_ref()
            .map(|name| self.find(name, "--clue-column"))
            .transpose()?;
        let word = match &options.column {
            Some(name) => self.find(name, "--column")?,
            None => self
                .named_word()
                .unwrap_or_else(|| self.leftmost_words(asked_for)),
        };
        let is_free = |place: &usize| *place != word && Some(*place) != asked_for;
        let named = self
            .lettered()
            .filter(|&place| self.role(place) == Some(Role::Category));
        let repeating = self
            .unclaimed()
            .filter(|&place| self.role(place).is_none() && self.is_a_category(place));
        let category = named.chain(repeating).find(is_free);
        let clues = asked_for.map_or_else(|| self.clues_beside(word), |place| vec![place]);
        let is_another_block =
            |&place: &usize| self.position_named(self.name(place)) == Some(word) && place > word;
        let starts = [word]
            .into_iter()
            .chain(self.places().filter(is_another_block));
        let block = |start: usize| Fields {
            word: start,
            clues: clues.iter().map(|place| place + start - word).collect(),
            category: category.map(|place| place + start - word),
        };
        Ok(starts.map(block).collect())
    }

    /// A category that is written only once stands beside the first of its rows.
    fn is_a_category(&self, place: usize) -> bool {
        let first = self.body.iter().find(|row| row.lone().is_none());
        self.repeats(place)
            && self.is_terse(place)
            && first.is_some_and(|row| !row.cell(place).is_empty())
    }

    /// Those named as clues, then a translation, then notes or examples, and last a form of the
    /// word. A column that is mostly empty comes after the full ones.
    fn clues_beside(&self, word: usize) -> Vec<usize> {
        let spare = Vec::from_iter(self.unclaimed().filter(|&place| !self.is_a_category(place)));
        let is_spare = |place| spare.contains(&place);
        let rank = |place| match self.role(place) {
            _ if place == word
                || self
                    .position_named(self.name(place))
                    .is_some_and(|first| first < place) =>
            {
                None
            }
            Some(Role::Clue) => Some(0),
            Some(Role::Label | Role::Word) if is_spare(place) => Some(1),
            Some(Role::Detail) => Some(2),
            None if is_spare(place) => Some(3 + u8::from(self.is_terse(place))),
            Some(Role::Form) => Some(5),
            _ => None,
        };
        let mut places: Vec<usize> = self.places().filter(|&at| rank(at).is_some()).collect();
        let is_sparse = |at| self.cells(at).count() * 2 < self.cells(word).count();
        places.sort_by_cached_key(|&at| (is_sparse(at) && rank(at) > Some(0), rank(at)));
        // Only a column that says what it is can fill a gap in the first.
        let first = places.first().copied();
        places.retain(|&place| Some(place) == first || matches!(rank(place), Some(0 | 2)));
        places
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
    fn find(&self, name: &str, flag: &'static str) -> Result<usize, Problem> {
        let numbered = name.parse::<usize>().unwrap_or(0).checked_sub(1);
        let numbered = numbered.filter(|&place| place < self.width());
        self.position_named(name).or(numbered).ok_or_else(|| {
            let labels: Vec<String> = self.places().take(12).map(|at| self.label(at)).collect();
            tr!(
                "it has no column \"{name}\". Give {flag} one of: {columns}.",
                flag,
                name = excerpt(name, 30),
                columns = labels.join(", ")
            )
        })
    }
}

fn is_capitalized(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}
