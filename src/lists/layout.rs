//! Decides what a table's columns mean, and reads its rows that way.

use super::anki::{self, Preamble};
use super::collector::{Collector, Place};
use super::grid::{self, Grid};
use super::names::Role;
use super::table::Row;
use super::{Column, line};

const EVERY_CELL: &str = "If one column holds the words, add --column and its number. \
                          If the top row names categories, add --column categories.";
const ONE_COLUMN: &str = "For another column, add --column and its number; for all, --column all.";

pub struct Layout {
    pub header_line: Option<usize>,
    pub first_line: usize,
    pub description: String,
    shape: Shape,
}

enum Shape {
    /// One entry a row.
    Records(Fields),
    /// Every cell is an entry, in its column's category if the columns have names.
    Cells(Vec<String>),
    /// A category, and then its entries.
    Rows,
}

struct Fields {
    word: usize,
    clue: Option<usize>,
    category: Option<usize>,
    /// How many cells a row should have.
    width: usize,
    /// The word's cell is a list of words.
    is_many: bool,
}

impl Layout {
    pub fn of(
        rows: &[Row],
        column: Column<'_>,
        preamble: &Preamble,
        found: &mut Collector,
    ) -> Result<Self, String> {
        let grid = choose_header(rows, column, preamble);
        let is_open = column == Column::Unsaid && !preamble.is_from_anki;
        let (shape, description) =
            if column == Column::Categories || (is_open && grid.has_category_columns()) {
                let names = grid.header.map(|row| row.cells.clone()).unwrap_or_default();
                (
                    Shape::Cells(names),
                    "from one category a column (--column all plays the top row too)".into(),
                )
            } else if is_open && grid.has_category_rows() {
                (
                    Shape::Rows,
                    "from one category a row (--column all plays their names too)".into(),
                )
            } else if column == Column::All || (is_open && grid.is_all_words()) {
                if is_open && grid.is_even() {
                    found.doubt(EVERY_CELL);
                }
                (Shape::Cells(Vec::new()), "from every cell".into())
            } else {
                let fields = Fields::of(&grid, column, preamble, found)?;
                let description = fields.description(&grid);
                (Shape::Records(fields), description)
            };
        Ok(Self {
            header_line: grid.header.map(|row| row.line),
            first_line: grid.body.first().map_or(usize::MAX, |row| row.line),
            description,
            shape,
        })
    }

    /// `heading` is the category of a row that names none.
    pub fn read(&self, row: &Row, heading: &str, separator: char, found: &mut Collector) {
        let place = Place::Line(row.line);
        match &self.shape {
            Shape::Cells(names) => {
                for (column, cell) in row
                    .cells
                    .iter()
                    .enumerate()
                    .filter(|(_, cell)| !cell.is_empty())
                {
                    let category = names.get(column).map_or(heading, String::as_str);
                    found.add(place, line::unmarked(cell), category, "");
                }
            }
            Shape::Rows => {
                let words = row.cells.iter().skip(1).filter(|cell| !cell.is_empty());
                words.for_each(|word| found.add(place, word, row.cell(0), ""));
            }
            Shape::Records(fields) if row.cell(fields.word).is_empty() => {
                found.skip(place, &row.cells.join(" "), "its word is missing");
            }
            Shape::Records(fields) => {
                let word = line::undecorated(line::unmarked(row.cell(fields.word)));
                let category = fields
                    .category
                    .map_or(heading, |category| row.cell(category));
                match anki::cloze(word) {
                    Some((hidden, sentence)) => found.add(place, hidden, category, &sentence),
                    None if fields.is_many => {
                        line::pieces(word).for_each(|word| found.add(place, word, category, ""))
                    }
                    None => found.add(place, word, category, &fields.clue_in(row, separator)),
                }
            }
        }
    }
}

/// Parts the sample into titles, perhaps a header, and the body.
fn choose_header<'a>(rows: &'a [Row], column: Column<'_>, preamble: &Preamble) -> Grid<'a> {
    let known = match preamble.is_from_anki {
        true => preamble.columns.as_ref().map(|_| 0),
        false => grid::find_header(rows, column),
    };
    let top = known.unwrap_or_else(|| grid::count_titles(rows));
    let headed = rows
        .get(top)
        .map(|header| Grid::new(Some(header), &rows[top + 1..], &preamble.bookkeeping));
    let is_right = |headed: &Grid<'_>| match column {
        _ if known.is_some() || column == Column::Categories => true,
        _ if preamble.is_from_anki || column == Column::All => false,
        _ => headed.has_odd_first_row() || headed.has_category_columns(),
    };
    headed
        .filter(is_right)
        .unwrap_or_else(|| Grid::new(None, &rows[top..], &preamble.bookkeeping))
}

impl Fields {
    fn of(
        grid: &Grid<'_>,
        column: Column<'_>,
        preamble: &Preamble,
        found: &mut Collector,
    ) -> Result<Self, String> {
        let surely = grid
            .called(Role::Word)
            .min_by_key(|&place| grid.repeats(place));
        let named = surely.or_else(|| grid.called(Role::MaybeWord).next());
        // Failing a name, the first column that is not a category, and for choice not sentences.
        let likeliest = grid
            .unnamed()
            .min_by_key(|&place| (grid.repeats(place), !grid.is_terse(place)));
        let word = match column {
            Column::Named(name) => grid.find(name)?,
            _ => named.or(likeliest).unwrap_or(0),
        };
        let called = |role| grid.called(role).find(|&place| place != word);
        let others = || grid.unnamed().filter(move |&place| place != word);
        let repeating =
            others().find(|&place| named.is_none() && grid.repeats(place) && grid.is_terse(place));
        let category = called(Role::Category)
            .or(preamble.deck_column)
            .or(repeating);
        let spare: Vec<usize> = others()
            .filter(|&place| !grid.repeats(place) && Some(place) != category)
            .collect();
        let named_clue = [Role::Clue, Role::MaybeClue, Role::MaybeWord]
            .into_iter()
            .find_map(called);
        let clue = named_clue.or(spare
            .iter()
            .copied()
            .min_by_key(|&place| grid.is_terse(place)));
        let is_in_doubt = match surely {
            Some(_) => called(Role::Word).is_some_and(|other| !grid.repeats(other)),
            None => clue.is_some_and(|clue| clue < word || grid.is_terse(clue)),
        };
        if column == Column::Unsaid && is_in_doubt {
            found.doubt(ONE_COLUMN);
        }
        let widths = grid.body.iter().map(|row| row.cells.len());
        let width = grid
            .header
            .map(|row| row.cells.len())
            .or(widths.filter(|&width| width > 1).min());
        Ok(Self {
            word,
            clue,
            category,
            // Anki quotes what needs it, so nothing of its own spills over.
            width: width.filter(|_| !preamble.is_from_anki).unwrap_or(0),
            is_many: grid.holds_lists(word),
        })
    }

    fn clue_in(&self, row: &Row, separator: char) -> String {
        match self.clue {
            // A clue with commas that nobody quoted spills over into further cells.
            Some(last) if last + 1 == self.width && row.cells.len() > self.width => {
                row.cells[last..].join(&format!("{separator} "))
            }
            clue => clue.map_or("", |clue| row.cell(clue)).to_owned(),
        }
    }

    fn description(&self, grid: &Grid<'_>) -> String {
        let also = |what: &str, place: Option<usize>| {
            place.map_or(String::new(), |place| {
                format!(", {what} from {}", grid.label(place, "column "))
            })
        };
        let (clues, categories) = (also("clues", self.clue), also("categories", self.category));
        format!(
            "from column {}{clues}{categories}",
            grid.label(self.word, "")
        )
    }
}
