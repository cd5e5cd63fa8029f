//! Reads a sheet of several columns, once `columns` has said what they are.

use super::collector::Collector;
use super::columns::{Fields, Grid, find_header};
use super::sheet::{Column, Row, Sheet, Top};
use super::{line, names};

pub fn read(mut sheet: Sheet, column: Column<'_>, collector: &mut Collector) -> Result<(), String> {
    let header = take_header(&mut sheet, column, collector);
    let grid = Grid {
        header: &header,
        body: sheet.sample(),
    };
    let is_open = column == Column::Unsaid && sheet.top == Top::Unknown;
    let mut others: Vec<String> = grid.lettered().map(|place| grid.label(place)).collect();
    others.extend((others.len() > 1).then(|| "all".into()));
    match column {
        Column::Lines => {
            Err("it is not made of lines. Leave out --column, or name a column.".into())
        }
        Column::Categories if header.is_empty() => {
            Err("it has no top row of categories. Leave out --column.".into())
        }
        _ if column == Column::Categories || is_open && grid.has_category_columns() => {
            collector.describe("one category a column", "", others);
            read_cells(&sheet, &header, collector)
        }
        _ if column == Column::All || column == Column::Unsaid && grid.is_all_words() => {
            collector.describe("every cell", "", others);
            if column == Column::Unsaid {
                collector.doubt("Every cell was read as a word.", "1");
            }
            read_cells(&sheet, &[], collector)
        }
        _ => {
            let fields = grid.fields(column)?;
            describe(&grid, &fields, others, collector);
            if column == Column::Unsaid {
                doubt_the_word(&grid, &fields, collector);
            }
            read_records(&sheet, &grid, &fields, collector)
        }
    }
}

/// Removes the header, and the titles above it.
fn take_header(sheet: &mut Sheet, column: Column<'_>, collector: &mut Collector) -> Vec<String> {
    if let Top::Known(header) = &sheet.top {
        return header.clone();
    }
    let Some(place) = find_header(sheet.sample(), column) else {
        return Vec::new();
    };
    let mut top: Vec<Row> = sheet.rows.drain(..=place).collect();
    let header = top.pop().map(|row| row.cells).unwrap_or_default();
    let unnumbered = header
        .iter()
        .filter(|name| !name.ends_with(char::is_numeric));
    if column == Column::Unsaid && unnumbered.filter_map(|name| names::role_of(name)).count() < 2 {
        collector.doubt("The top row was read as the names of the columns.", "all");
    }
    for row in top {
        match row.lone().and_then(line::heading) {
            Some(heading) if sheet.name.is_empty() => sheet.name = heading.into(),
            _ => collector.skip(row.number, &row.text(), "it is a title", ""),
        }
    }
    header
}

fn describe(grid: &Grid<'_>, fields: &Fields, others: Vec<String>, collector: &mut Collector) {
    let mut details = String::new();
    let clues = fields.clues.first().copied();
    for (what, place) in [("clues", clues), ("categories", fields.category)] {
        if let Some(place) = place.filter(|&place| grid.cells(place).next().is_some()) {
            let label = grid.label(place);
            let column = label.parse::<usize>().map_or("", |_| "column ");
            details += &format!(", {what} from {column}{label}");
        }
    }
    let reading = format!("column {}", grid.label(fields.word));
    collector.describe(&reading, &details, others);
}

/// Unless a header settles it, any other column of words, or any to the left, might be the one.
fn doubt_the_word(grid: &Grid<'_>, fields: &Fields, collector: &mut Collector) {
    let is_rival = |&place: &usize| match grid.named_word() {
        _ if place == fields.word => false,
        Some(_) => names::is_for(grid.name(place), names::Role::Word),
        None => place < fields.word || grid.is_terse(place),
    };
    let rivals = grid.lettered().filter(is_rival);
    if let Some(rival) = rivals.min_by_key(|&place| Some(place) == fields.category) {
        let label = grid.label(rival);
        let quote = if label.contains(' ') { "\"" } else { "" };
        let label = format!("{quote}{label}{quote}");
        collector.doubt("Another column could be the words.", &label);
    }
}

/// The category that a row on its own starts, if it is a heading and not a word without a clue.
fn heading<'a>(row: &'a Row, sheet: &Sheet, collector: &mut Collector) -> Option<&'a str> {
    let lone = row.lone().filter(|_| sheet.top == Top::Unknown)?;
    line::heading(lone).or_else(|| {
        let is_a_note = names::is_note(lone) && !line::is_marked(lone);
        is_a_note.then(|| collector.skip(row.number, lone, "it is a title", ""))?;
        let is_a_category = row.number != sheet.rows[0].number && !line::is_sentence(lone);
        Some(if is_a_category { lone } else { "" })
    })
}

/// Each row that is not a heading, with its category.
fn each_row<'a>(
    sheet: &'a Sheet,
    collector: &mut Collector,
    mut read: impl FnMut(&'a Row, &str, &mut Collector) -> Result<(), String>,
) -> Result<(), String> {
    let mut category = sheet.name.as_str();
    for row in &sheet.rows {
        match heading(row, sheet, collector) {
            Some("") => {}
            Some(heading) => category = heading,
            None => read(row, category, collector)?,
        }
    }
    Ok(())
}

fn read_cells(sheet: &Sheet, names: &[String], collector: &mut Collector) -> Result<(), String> {
    collector.make_room(sheet.rows.iter().map(|row| row.filled().count()).sum())?;
    each_row(sheet, collector, |row, category, collector| {
        for place in (0..row.cells.len()).filter(|&place| !row.cell(place).is_empty()) {
            let category = names.get(place).map_or(category, String::as_str);
            collector.add(row.number, row.cell(place), category, "");
        }
        Ok(())
    })
}

fn read_records(
    sheet: &Sheet,
    grid: &Grid<'_>,
    fields: &Fields,
    collector: &mut Collector,
) -> Result<(), String> {
    let holds_lists = sheet.top == Top::Unknown && grid.mostly(fields.word, line::looks_like_many);
    let widths = grid.body.iter().map(|row| row.cells.len());
    let widths = widths.chain([grid.header.len()]).filter(|&width| width > 1);
    let (width, mut last_named) = (widths.min().unwrap_or(0), None);
    each_row(sheet, collector, |row, heading, collector| {
        // A merged cell names its category once, beside the first of its rows.
        let named = fields.category.map(|place| row.cell(place));
        last_named = named
            .filter(|name| name.contains(char::is_alphanumeric))
            .or(last_named);
        let (category, clue) = (last_named.unwrap_or(heading), clue_in(row, fields, width));
        match row.cell(fields.word) {
            "" => collector.skip(row.number, &row.text(), "its word is missing", ""),
            _ if row.cells == grid.header => {}
            words if holds_lists => {
                collector.make_room(line::pieces(words).count())?;
                collector.doubt("A cell with commas was read as several words.", "all");
                line::pieces(words)
                    .for_each(|word| collector.add(row.number, word, category, &clue));
            }
            word => collector.add(row.number, word, category, &clue),
        }
        Ok(())
    })
}

fn clue_in(row: &Row, fields: &Fields, width: usize) -> String {
    let is_filled = |place: &usize| !row.cell(*place).is_empty();
    match fields.clues.iter().copied().find(is_filled) {
        // A clue with commas that nobody quoted spills over into further cells, after a space.
        Some(last) if last + 1 == width => {
            let further = row.cells[width..].iter();
            let spilled = further.take_while(|cell| cell.starts_with(' ')).count();
            row.cells[last..width + spilled].join(",")
        }
        place => place.map_or("", |place| row.cell(place)).into(),
    }
}
